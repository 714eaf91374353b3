//! A round of Versus, played or watched, as the window is to show it.

use super::Live;
use crate::art::Scene;
use crate::game::versus::{self, Match};
use crate::i18n::Message;
use crate::session::Session;

#[derive(Clone, Copy)]
pub struct LiveRound<'a> {
    pub session: &'a Session,
    pub live: &'a Live,
    pub played: &'a Match,
    /// Counted from 0.
    pub number: usize,
    /// For a sliding race on someone's own photo, once that has been read.
    pub photo: Option<&'a Scene>,
}

impl LiveRound<'_> {
    pub(in crate::app) fn names(played: &Match) -> Vec<Message> {
        let entrants = &played.lineup.entrants;
        let name = |seat| versus::label(entrants, seat);
        (0..entrants.len()).map(name).collect()
    }

    /// The seats of the people at this screen, from left to right.
    pub fn people(&self) -> Vec<usize> {
        let seats = self.session.seats();
        let is_person = |&number: &usize| seats[number].person().is_some();
        (0..seats.len()).filter(is_person).collect()
    }

    pub fn name(&self, seat: usize) -> Message {
        versus::label(&self.played.lineup.entrants, seat)
    }

    /// Whether it has been played to its end, and its places are to be shown.
    pub fn is_over(&self) -> bool {
        self.session.viewer().is_none() && self.number < self.played.rounds.len()
    }

    /// Who has just attacked this seat, and how.
    pub fn attack_on(&self, seat: usize) -> Option<&Message> {
        let attack = self.live.attack_on(seat, self.session.match_time());
        attack.filter(|_| !self.is_over())
    }
}
