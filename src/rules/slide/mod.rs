//! The sliding puzzle: its board, its rules and its solvers.

mod board;
mod game;
mod guide;
mod notation;
mod solve;
#[cfg(test)]
mod tests;

pub use board::{Board, SIDES, scramble};
pub use game::{Action, Event, Game};
pub use guide::Guide;
pub use solve::{BUDGET, Progress, Solution, Solver};
