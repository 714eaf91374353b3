//! A room of Versus: its lobby, and then its match. A match on one machine is a private room.

mod career;
mod connection;
mod events;
mod leaving;
mod lobby;
mod maps;
mod progress;
mod saving;
mod screen;
mod sharing;

pub use career::LadderDialog;
pub use connection::Connection;
pub use maps::MapsDialog;
pub use screen::RoomScreen;
