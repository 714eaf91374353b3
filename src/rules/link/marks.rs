//! Special tiles: the marks that they bear, how many a level scatters, and the goals they allow.

use std::fmt;

use serde::{Deserialize, Serialize};

/// More pairs than any board that can be played has.
const LONGEST_FUSE: u16 = 999;

/// A tile has at most one, which travels with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Mark {
    /// Of a cell with no tile. It never moves or goes, blocks paths, and splits its lane.
    Stone,
    /// Cannot be picked, until a tile beside it is cleared.
    Ice,
    /// Cannot be picked while any key is on the board.
    Lock,
    Key,
    /// Must be cleared within this many pairs, its own included. At 0 the game is lost.
    Fuse(u16),
    /// Lies face down, except while it is selected.
    Veil,
    /// Clearing it gives a tool or time.
    Gift,
}

/// How many tiles get each mark by the seed, beside those that the shape marks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scatter {
    pub ice: u16,
    pub locks: u16,
    pub fuses: u16,
    pub veils: u16,
    pub gifts: u16,
}

/// What must be gone from the board for a win.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Goal {
    #[default]
    Clear,
    Ice,
    /// Every tile of the first kind.
    Kind,
    Gifts,
}

impl Mark {
    /// The word after the `/` in board text, in lower case.
    pub fn parse(word: &str) -> Option<Self> {
        let plain = [Self::Stone, Self::Ice, Self::Lock, Self::Key, Self::Veil, Self::Gift];
        let Some(digits) = word.strip_prefix("fuse") else {
            return plain.into_iter().find(|mark| mark.to_string() == word);
        };
        let pairs = digits.parse().ok().filter(|_| !digits.starts_with('+'))?;
        (1..=LONGEST_FUSE).contains(&pairs).then_some(Self::Fuse(pairs))
    }

    pub fn fuse(self) -> Option<u16> {
        match self {
            Self::Fuse(pairs) => Some(pairs),
            _ => None,
        }
    }

    /// Another for each mark, above 0 and below 2^16.
    pub(super) fn number(self) -> u64 {
        match self {
            Self::Stone => 1,
            Self::Ice => 2,
            Self::Lock => 3,
            Self::Key => 4,
            Self::Veil => 5,
            Self::Gift => 6,
            Self::Fuse(pairs) => 7 + u64::from(pairs),
        }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stone => f.write_str("stone"),
            Self::Ice => f.write_str("ice"),
            Self::Lock => f.write_str("lock"),
            Self::Key => f.write_str("key"),
            Self::Fuse(pairs) => write!(f, "fuse{pairs}"),
            Self::Veil => f.write_str("veil"),
            Self::Gift => f.write_str("gift"),
        }
    }
}

impl Scatter {
    /// As level files name them, in the order of [`Self::counts`].
    pub const KEYS: [&str; 5] = ["ice", "locks", "fuses", "veils", "gifts"];

    pub fn counts(self) -> [u16; 5] {
        [self.ice, self.locks, self.fuses, self.veils, self.gifts]
    }

    pub fn from_counts([ice, locks, fuses, veils, gifts]: [u16; 5]) -> Self {
        Self { ice, locks, fuses, veils, gifts }
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

impl Goal {
    pub const ALL: [Self; 4] = [Self::Clear, Self::Ice, Self::Kind, Self::Gifts];

    pub fn name(self) -> &'static str {
        match self {
            Self::Clear => "clear",
            Self::Ice => "ice",
            Self::Kind => "kind",
            Self::Gifts => "gifts",
        }
    }

    pub fn is_clear(&self) -> bool {
        *self == Self::Clear
    }

    /// Whether such a tile is still to go.
    pub fn counts(self, kind: u16, mark: Option<Mark>) -> bool {
        match self {
            Self::Clear => true,
            Self::Ice => mark == Some(Mark::Ice),
            Self::Kind => kind == 1,
            Self::Gifts => mark == Some(Mark::Gift),
        }
    }
}
