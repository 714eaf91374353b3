//! The boards of a game or a round, as the data of the board components.

mod board;
pub mod colours;
mod effects;
pub mod falls;
pub mod link;
mod seats;
pub mod slide;

pub use board::{Board, Pointers, Style};
pub use seats::Seats;
