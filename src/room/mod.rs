//! Matches of several players.

mod traffic;

pub use traffic::{Connection, Incoming, MOST_TO_GUEST, MOST_TO_HOST, Outgoing};

/// Of the messages. Programs that differ in it cannot share a room.
pub const PROTOCOL: u32 = 1;
