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
}

impl Handicap {
    pub const ALL: [Self; 4] = [Self::None, Self::Small, Self::Medium, Self::Large];

    pub fn is_none(&self) -> bool {
        *self == Self::None
    }
}
