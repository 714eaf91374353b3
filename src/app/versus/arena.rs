//! What surrounds a round that is played or watched, but is no part of it.

use std::collections::HashMap;

use crate::art::Scene;
use crate::game::versus::{self, Match};
use crate::i18n::Message;
use crate::rules::Millis;
use crate::session::Session;

/// How long a player is shown who attacked. It outlasts a blindfold.
const BLOW_SHOWN: Millis = 5_500;

#[derive(Default)]
pub struct Arena {
    /// Differs from that of every other round and table.
    pub serial: u64,
    /// For a sliding race on someone's own photo, once that has been read.
    pub photo: Option<Scene>,
    /// The last attack on each seat, and the round's time at it.
    pub(super) blows: HashMap<usize, (Message, Millis)>,
}

/// A round as the window is to show it.
pub struct Bout<'a> {
    pub session: &'a Session,
    pub played: &'a Match,
    /// Counted from 0.
    pub round: usize,
    pub arena: &'a Arena,
}

impl Bout<'_> {
    /// The seats of the people at this screen, from left to right.
    pub fn people(&self) -> Vec<usize> {
        let seats = self.session.seats().iter().enumerate();
        (seats.filter_map(|(number, seat)| seat.person().map(|_| number))).collect()
    }

    pub fn name(&self, seat: usize) -> Message {
        versus::label(&self.played.lineup.entrants, seat)
    }

    /// Whether it has been played to its end, and its places are to be shown.
    pub fn is_over(&self) -> bool {
        self.session.viewer().is_none() && self.round < self.played.rounds.len()
    }

    pub fn blow(&self, seat: usize) -> Option<&Message> {
        let (blow, at) = self.arena.blows.get(&seat)?;
        (self.session.match_time() < at + BLOW_SHOWN && !self.is_over()).then_some(blow)
    }
}
