//! What passes between a room and the sockets that serve it: whole messages, as bytes.
//! The sockets encrypt them, and open no connection until both ends have proved a [`Secret`].

use std::sync::Arc;

use super::code::RoomCode;
use super::message::{Refusal, Ticket};

/// The longest message that a host takes, in bytes.
pub const MOST_TO_HOST: usize = 64 << 10;
/// The longest that a client takes: a photo, or a whole round for one who comes late.
pub const MOST_TO_CLIENT: usize = 4 << 20;

/// Never used twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Connection(pub u64);

/// What a connection's keys are agreed from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Secret {
    Code(RoomCode),
    /// For one who comes back, whatever the code is by then.
    Ticket(Ticket),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Incoming {
    /// Someone has called the host, or the host has answered the client's call.
    Opened(Connection, Secret),
    Message(Connection, Vec<u8>),
    /// It has ended for any reason but [`Outgoing::Close`].
    Closed(Connection),
    /// The client's call came to nothing.
    NoAnswer(Unanswered),
    /// The client's call was turned down before there were keys, so anyone may have said this.
    Refused(Refusal),
    /// The client has called a host with this other version of the protocol.
    OtherVersion(u32),
    /// This machine is on no network by which it could reach the others.
    Offline,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unanswered {
    /// The machine is there, and nothing listens on the port.
    Refused,
    /// Nothing came back, as when a firewall drops the call.
    Silent,
    /// This machine is on no network that leads there.
    NoRoute,
    /// Something answered, but not as a room does.
    BrokenOff,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outgoing {
    /// Call the host. One `Opened`, `NoAnswer`, `Refused` or `OtherVersion` follows.
    Call(Secret),
    /// From now on, a caller must prove one of these to the host.
    Accept(Vec<Secret>),
    Send(Connection, Arc<[u8]>),
    /// After what has been sent on it.
    Close(Connection),
    /// Someone is missing. [`Incoming::Offline`] follows if the cause is here.
    CheckNetwork,
}

impl Secret {
    /// Which ticket it is, if it is one. That much may be said in clear.
    pub fn ticket_number(&self) -> Option<u64> {
        match self {
            Self::Code(_) => None,
            Self::Ticket(ticket) => Some(ticket.number),
        }
    }
}
