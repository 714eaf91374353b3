//! What passes between a room and the sockets that serve it: whole messages, as bytes.

use core::net::IpAddr;
use std::sync::Arc;

/// The longest message that a host takes, in bytes.
pub const MOST_TO_HOST: usize = 64 << 10;
/// The longest that a guest takes: a photo, or a whole round for one who comes late.
pub const MOST_TO_GUEST: usize = 4 << 20;

/// Never used twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Connection(pub u64);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Incoming {
    /// Someone has called the host, or the host has answered the guest's call.
    Opened(Connection, IpAddr),
    Message(Connection, Vec<u8>),
    /// It has ended for any reason but [`Outgoing::Close`].
    Closed(Connection),
    /// The guest's call came to nothing.
    NoAnswer {
        /// The machine is there, and nothing listens on the port.
        is_refused: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outgoing {
    /// Call the host. One `Opened` or `NoAnswer` follows.
    Call,
    Send(Connection, Arc<[u8]>),
    /// After what has been sent on it.
    Close(Connection),
}
