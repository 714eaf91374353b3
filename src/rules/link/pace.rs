//! How much time a player likes to have. It changes a game's clocks, and never its board.

use serde::{Deserialize, Serialize};

use crate::rules::Millis;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Pace {
    #[default]
    Standard,
    /// The same game at half the speed, so the same play earns the same score.
    Easygoing,
    Untimed,
}

impl Pace {
    pub const ALL: [Self; 3] = [Self::Standard, Self::Easygoing, Self::Untimed];

    /// As files and commands have it.
    pub fn key(self) -> &'static str {
        match self {
            Self::Standard => "standard",
            Self::Easygoing => "easygoing",
            Self::Untimed => "untimed",
        }
    }

    pub fn is_standard(&self) -> bool {
        *self == Self::Standard
    }

    pub fn easier(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }

    /// What a clock of this length becomes.
    pub fn clock(self, ms: Millis) -> Option<Millis> {
        (self != Self::Untimed).then_some(ms * self.stretch())
    }

    /// How many times as long things last. With no clock, that is still so for a combo.
    pub(super) fn stretch(self) -> Millis {
        if self.is_standard() { 1 } else { 2 }
    }
}
