//! Both games: boards, moves, dealers and solvers. No files, no clock, no sentences.

mod dice;
mod grid;
pub mod link;
pub mod slide;
mod step;

pub use dice::Dice;
pub use grid::{Cell, Direction, Size};
pub use step::{Millis, Step};
