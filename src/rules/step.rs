//! Time, as a record counts it.

use serde::{Deserialize, Serialize, Serializer};

/// Whole milliseconds of unpaused play.
pub type Millis = u64;

/// One line of a game's log. In JSON, `[at, action]`.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(from = "(Millis, A)")]
pub struct Step<A> {
    pub at: Millis,
    pub action: A,
}

impl<A> From<(Millis, A)> for Step<A> {
    fn from((at, action): (Millis, A)) -> Self {
        Self { at, action }
    }
}

impl<A: Serialize> Serialize for Step<A> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.at, &self.action).serialize(serializer)
    }
}
