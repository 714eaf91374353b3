//! Level files: the campaign's, and a player's own.

mod drawn;
mod file;
pub mod line;
mod shape;
mod sketch;
#[cfg(test)]
mod tests;

pub use file::{Level, LevelError};
pub use shape::ShapeError;
pub use sketch::Sketch;
