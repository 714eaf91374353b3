//! Both games: boards, moves, dealers and solvers. No files, no clock, no sentences.

mod dice;
mod grid;
pub mod link;
pub mod slide;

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
