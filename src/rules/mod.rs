//! Both games: boards, moves, dealers and solvers. No files, no clock, no sentences.

mod dice;
mod grid;
mod handicap;
pub mod link;
pub mod slide;
mod step;

pub use dice::Dice;
pub use grid::{Cell, Direction, Size};
pub use handicap::Handicap;
pub use step::{Millis, Step};
