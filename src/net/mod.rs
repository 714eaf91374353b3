//! Sockets, their encryption, and discovery for rooms.

mod adapters;
mod address;
mod calling;
mod deadline;
mod discovery;
mod frame;
mod gate;
mod handshake;
mod inbox;
mod limits;
mod line;
mod listener;
mod listing;
mod records;
mod route;
mod sockets;
#[cfg(test)]
mod tests;
mod threads;

pub use address::{DEFAULT_PORT, is_cut_off, resolve, to_read_out};
#[cfg(feature = "internals")]
pub use discovery::SERVICE;
pub use discovery::{Announcement, Browser};
pub use listing::{Found, Listing};
pub use sockets::Sockets;
