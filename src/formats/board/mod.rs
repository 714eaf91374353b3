//! Board text of both games, as people type and paste it.

mod cells;
pub mod chat;
mod error;
mod judge;
mod likeness;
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
pub use likeness::{is_like_link, is_like_sliding};
pub use link::{Doubt, doubts, link};
pub use slide::slide;
