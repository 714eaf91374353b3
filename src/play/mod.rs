//! What both games share: the grid, the clock, seeded randomness and timed steps.

mod clock;
mod dice;
mod grid;

pub use clock::Clock;
pub use dice::Dice;
pub use grid::{Cell, Direction, Size};

use serde::{Deserialize, Serialize};

/// Whole milliseconds of unpaused play.
pub type Millis = u64;

/// One line of a game's log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step<A> {
    pub at: Millis,
    pub action: A,
}
