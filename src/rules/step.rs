//! Time, as a record counts it.

use serde::{Deserialize, Serialize};

/// Whole milliseconds of unpaused play.
pub type Millis = u64;

/// One line of a game's log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step<A> {
    pub at: Millis,
    pub action: A,
}
