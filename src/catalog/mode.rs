//! The ways to play, and their names in game codes.

use std::fmt;
use std::str::FromStr;

use crate::link::{self, CAMPAIGN_LEVELS, Difficulty, Plan, RELAX_SIZES};
use crate::play::Size;
use crate::words::{Message, msg};
use crate::{slide, text};

/// Modes that differ only in difficulty, level or size. A profile has one save for each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Family {
    Classic,
    Stages,
    Campaign,
    Relax,
    Numbers,
    Custom,
    Slide,
}

/// One set of rules, and so one leaderboard. It is written as a game code without the seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mode {
    Classic,
    Stages(Difficulty),
    Campaign(u8),
    Relax { size: Size, falling: bool },
    Numbers,
    Custom,
    Slide(Size),
}

impl Family {
    pub const ALL: [Self; 7] = [
        Self::Classic,
        Self::Stages,
        Self::Campaign,
        Self::Relax,
        Self::Numbers,
        Self::Custom,
        Self::Slide,
    ];

    /// The first word of its game codes.
    pub fn key(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Stages => "stages",
            Self::Campaign => "campaign",
            Self::Relax => "relax",
            Self::Numbers => "numbers",
            Self::Custom => "custom",
            Self::Slide => "slide",
        }
    }

    /// The family that the first of a code's words names.
    pub(super) fn from_words(words: &[String]) -> Result<Self, Message> {
        let first = words.first().map_or("", String::as_str);
        let named = Self::ALL.into_iter().find(|family| family.key() == first);
        named.ok_or_else(|| {
            msg!(
                "A game code starts with classic, stages, campaign, relax, numbers or slide, as in classic-481516."
            )
        })
    }

    /// How its codes are written, for a player whose code is not.
    pub(super) fn code_advice(self) -> Message {
        match self {
            Self::Custom => msg!(
                "A Custom game cannot be opened by its code, which does not hold its rules. Share its level file or its replay instead."
            ),
            Self::Classic | Self::Numbers => msg!(
                "This game code should be the mode and a number, as in {}-481516.",
                self.key()
            ),
            Self::Stages => msg!(
                "A Stages code has a difficulty (easy, medium, hard or insane) and a number, as in stages-easy-7."
            ),
            Self::Campaign => msg!(
                "A Campaign code has a level from 1 to {} and a number, as in campaign-07-42.",
                CAMPAIGN_LEVELS
            ),
            Self::Relax => msg!(
                "A Relax code has a size (14x6, 18x8 or 24x12) and a number, as in relax-18x8-9 or relax-18x8-down-9."
            ),
            Self::Slide => msg!(
                "A sliding puzzle's code has a size from 2x2 to 10x10 and a number, as in slide-4x4-2026."
            ),
        }
    }
}

impl Mode {
    pub fn family(self) -> Family {
        match self {
            Self::Classic => Family::Classic,
            Self::Stages(_) => Family::Stages,
            Self::Campaign(_) => Family::Campaign,
            Self::Relax { .. } => Family::Relax,
            Self::Numbers => Family::Numbers,
            Self::Custom => Family::Custom,
            Self::Slide(_) => Family::Slide,
        }
    }

    /// What it deals. The sliding puzzle has no plan, and a Custom game brings its own.
    pub fn plan(self) -> Option<Plan> {
        match self {
            Self::Classic => Some(Plan::classic()),
            Self::Stages(difficulty) => Some(Plan::stages(difficulty)),
            Self::Campaign(level) => Some(link::campaign(level).plan.clone()),
            Self::Relax { size, falling } => Some(Plan::relax(size, falling)),
            Self::Numbers => Some(Plan::numbers()),
            Self::Custom | Self::Slide(_) => None,
        }
    }

    pub fn ranks_by_time(self) -> bool {
        matches!(self, Self::Relax { .. } | Self::Numbers | Self::Slide(_))
    }

    /// The mode of a family that the words between a code's first word and its seed describe.
    pub(super) fn from_details(family: Family, details: &[String]) -> Option<Self> {
        let relax = |word, falling| {
            let size = size(word).filter(|size| RELAX_SIZES.contains(size))?;
            Some(Self::Relax { size, falling })
        };
        match (family, details) {
            (Family::Classic, []) => Some(Self::Classic),
            (Family::Numbers, []) => Some(Self::Numbers),
            (Family::Custom, []) => Some(Self::Custom),
            (Family::Stages, [word]) => Difficulty::ALL
                .into_iter()
                .find(|difficulty| difficulty.name() == word)
                .map(Self::Stages),
            (Family::Campaign, [word]) => number(word)
                .filter(|level| (1..=CAMPAIGN_LEVELS).contains(level))
                .map(Self::Campaign),
            (Family::Relax, [word]) => relax(word, false),
            (Family::Relax, [word, gravity]) if gravity == "down" => relax(word, true),
            (Family::Slide, [word]) => size(word)
                .filter(|size| slide::SIDES.contains(&size.columns))
                .filter(|size| slide::SIDES.contains(&size.rows))
                .map(Self::Slide),
            _ => None,
        }
    }
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.family().key())?;
        match *self {
            Self::Classic | Self::Numbers | Self::Custom => Ok(()),
            Self::Stages(difficulty) => write!(f, "-{}", difficulty.name()),
            Self::Campaign(level) => write!(f, "-{level:02}"),
            Self::Relax { size, falling } if falling => write!(f, "-{size}-down"),
            Self::Relax { size, .. } | Self::Slide(size) => write!(f, "-{size}"),
        }
    }
}

impl FromStr for Mode {
    type Err = Message;

    fn from_str(typed: &str) -> Result<Self, Message> {
        let words = words(typed);
        let family = Family::from_words(&words)?;
        Self::from_details(family, &words[1..]).ok_or_else(|| family.code_advice())
    }
}

/// The words of a code, however a keyboard or a chat program has dressed them. Never empty.
pub(super) fn words(typed: &str) -> Vec<String> {
    text::narrow(typed)
        .to_lowercase()
        .split('-')
        .map(|word| word.trim().to_owned())
        .collect()
}

pub(super) fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

fn number(word: &str) -> Option<u8> {
    word.parse().ok().filter(|_| is_number(word))
}

fn size(word: &str) -> Option<Size> {
    let (columns, rows) = word.split_once(['x', '×'])?;
    Some(Size::new(number(columns.trim())?, number(rows.trim())?))
}
