//! How much help a seat gets in a match.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Handicap {
    #[default]
    None,
    Small,
    Medium,
    Large,
    /// In hundredths: of a pair for each of the player's own, or of a sliding tile that starts at home.
    Even(u16),
}

impl Handicap {
    /// Those that are chosen by hand.
    pub const ALL: [Self; 4] = [Self::None, Self::Small, Self::Medium, Self::Large];

    /// Its place among [`Self::ALL`].
    pub fn step(self) -> Option<usize> {
        Self::ALL.iter().position(|&it| it == self)
    }

    pub fn is_none(&self) -> bool {
        *self == Self::None
    }
}
