//! Level files: the campaign's, and a player's own.

mod file;
mod shape;
#[cfg(test)]
mod tests;

pub use file::{Level, LevelError};
pub use shape::ShapeError;
