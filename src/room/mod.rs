//! Rooms, in which matches are played. Nothing here reads a clock or a socket, or starts a thread.
//!
//! Every [`Room`] has a *client*, which plays this machine's seats in a session and shows the others.
//! One of them also has the *host*, which replays every step and decides the places. A match on one
//! machine is a room that nobody else can enter, so all matches run the same code.

mod admission;
mod client;
mod code;
mod driver;
mod event;
mod host;
mod lobby;
mod members;
mod message;
mod outage;
mod outbox;
mod referee;
mod shared_board;
mod table;
mod throttle;
mod traffic;
mod uplink;

pub use client::Client;
pub use code::RoomCode;
pub use driver::{Input, Room};
pub use event::{Effect, Event, Parting};
pub use host::Order;
pub use lobby::{Chair, Choice, Lobby, Presence, Sharing, Unready};
pub use message::{Activity, News, PROTOCOL, Phrase, Refusal, Ticket};
pub use shared_board::SharedBoard;
pub use traffic::{
    Connection, Incoming, MOST_TO_CLIENT, MOST_TO_HOST, Outgoing, Secret, Unanswered,
};
