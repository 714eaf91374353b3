//! Versus in the window: the lobby, joining a room, playing a match and watching one.

mod arena;
pub mod courses;
pub mod joining;
pub mod lobby;
pub mod play;
mod room_list;
mod screening;
mod venue;
pub mod watching;

pub use arena::{Arena, Bout};
pub use room_list::RoomList;
pub use screening::Screening;
pub use venue::{Stake, Venue};
