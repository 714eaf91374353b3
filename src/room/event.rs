//! What a room asks of the world, and tells it.

use std::sync::Arc;

use super::message::{News, Refusal};
use super::traffic::{Outgoing, Unanswered};
use crate::game::versus::Match;
use crate::game::{Action, Code, Record};
use crate::rules::Step;
use crate::session;

#[derive(Clone, Debug)]
pub enum Effect {
    Net(Outgoing),
    /// Of the round's session: a sound, an animation, a notice or a search.
    Play(session::Effect),
    Event(Event),
}

#[derive(Clone, Debug)]
pub enum Event {
    /// The host has let this client in, or back in.
    Entered,
    /// The connection to the host has dropped, and is being made again.
    Interrupted,
    News(News),
    /// The JPEG file for a map whose picture is the host's own.
    Photo(Arc<[u8]>),
    /// A new session has begun, for the round with this number from 1.
    Round(usize, Code),
    /// A round has ended.
    Played(Box<Match>),
    Decided(Box<Match>),
    /// What is to be stored from now on, with the seats that are played here. While other machines
    /// are in the match, that is what leaving it would come to, since a kill gives no warning.
    Keep(Box<Match>, Vec<usize>),
    /// A shared board has begun.
    Shared,
    /// Any but its last.
    SharedStep(Step<Action>),
    /// With how many of its seats are played here.
    SharedOver(Box<Record>, usize),
    /// It is out of the room for good.
    Parted(Parting),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parting {
    Refused(Refusal),
    /// The host has this other version of the protocol.
    Version(u32),
    /// The first call was not answered, or not by a room.
    NoRoom(Unanswered),
    HostGone,
    /// The host could not be reached again in time.
    Lost,
    /// The host sent what no host would.
    Garbled,
}
