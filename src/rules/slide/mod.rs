//! The sliding puzzle: its board, its rules and its solvers.

mod board;
mod deal;
mod game;
mod grids;
mod guide;
mod head_start;
mod lessons;
pub mod method;
mod solve;
#[cfg(test)]
pub(crate) mod tests;

pub use board::{Board, GAP, NotABoard, SIDES, Tile, Unsolvable, scramble, size};
pub use deal::{Deal, MARATHONS, Rules};
pub use game::{Action, Event, Game, IllegalMove, SetupError};
pub use grids::Grids;
pub use guide::Guide;
pub use head_start::head_start;
pub use lessons::LESSONS;
#[cfg(feature = "internals")]
pub use solve::fitting;
pub use solve::{BUDGET, Progress, Solution, Solver, TableStore};
