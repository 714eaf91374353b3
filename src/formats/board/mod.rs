//! Board text of both games, as people type and paste it.

mod cells;
mod error;
mod judge;
mod link;
mod list;
pub mod notation;
mod rows;
mod sheet;
mod slide;
mod table;
#[cfg(test)]
mod tests;

pub use error::{BoardFlaw, BoardTextError, MovesFlaw};
pub use link::{Doubt, doubts, link};
pub use slide::slide;
