//! What the host does when a machine drops out or leaves, its own included.

use super::Host;
use crate::room::members::OWN;
use crate::room::message::{Activity, Refusal, Ticket};

impl Host {
    pub(super) fn disconnect(&mut self, ticket: Ticket) {
        self.members.disconnect(ticket, self.now.steady);
        self.tell_of(ticket, Activity::Dropped);
    }

    /// If the fault is this machine's, the others have long gone on without it.
    pub(super) fn go_on_without(&mut self, ticket: Ticket) {
        if self.members.is_excused(ticket) && !self.seats_of(ticket).is_empty() {
            self.give_up(&self.at_risk(OWN), true);
        }
        self.dismiss(ticket, Refusal::TooLate);
    }

    /// The host leaves a match that it shares. One whose program has ended left first.
    pub(super) fn walk_out(&mut self) {
        let ended = self.members.list.iter().filter(|it| it.has_ended).map(|it| it.ticket);
        let ended: Vec<_> = ended.collect();
        let is_shared = self.seats_of(OWN).len() < self.chairs.len();
        ended.into_iter().for_each(|it| self.dismiss(it, Refusal::Closed));
        if is_shared {
            self.give_up(&self.at_risk(OWN), true);
        }
    }

    pub(super) fn concede(&mut self, seat: usize) {
        let gone = self.referee.as_ref().map_or(&[][..], |it| &it.played.given_up);
        let mut people = (0..self.chairs.len()).filter(|&it| self.chairs[it].0.bot.is_none());
        let is_last = people.all(|person| person == seat || gone.contains(&person));
        self.give_up(&[seat], is_last);
    }

    /// A member's seats that would lose by its leaving.
    fn at_risk(&self, ticket: Ticket) -> Vec<usize> {
        let is_safe = |seat| self.referee.as_ref().is_some_and(|it| it.is_safe(seat));
        self.seats_of(ticket).into_iter().filter(|&seat| !is_safe(seat)).collect()
    }

    pub(super) fn give_up(&mut self, seats: &[usize], cuts_short: bool) {
        let news = self.referee.as_mut().map(|it| it.give_up(self.now.steady, seats, cuts_short));
        news.into_iter().flatten().for_each(|it| self.members.send_to_all(it, None));
    }

    pub(super) fn dismiss(&mut self, ticket: Ticket, why: Refusal) {
        self.tell_of(ticket, Activity::Left);
        self.members.remove(ticket, why);
        self.vacate(ticket);
    }

    pub(super) fn vacate(&mut self, ticket: Ticket) {
        self.give_up(&self.at_risk(ticket), false);
        self.seats_of(ticket).into_iter().for_each(|seat| self.chairs[seat].1 = None);
        if !self.is_playing() {
            self.chairs.retain(|chair| chair.1.is_some());
        }
    }
}
