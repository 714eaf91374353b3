//! Who has left when a connection stays lost: this machine, if it was asleep or off the network.

use super::message::{HEARTBEAT, SILENCE};
use super::traffic::Outgoing;
use crate::rules::Millis;

/// A drop is noticed only after a silence, and the system takes as long to give up a network.
const LAG: Millis = 2 * SILENCE;

#[derive(Default)]
pub(super) struct Outage {
    /// The first and the last moment at which this machine was known to be out of reach.
    span: Option<(Millis, Millis)>,
    next_check: Millis,
}

impl Outage {
    pub fn note(&mut self, now: Millis) {
        let going_on = self.span.filter(|&(_, last)| now <= last + LAG);
        self.span = Some((going_on.map_or(now, |(first, _)| first), now));
    }

    /// Everyone is back.
    pub fn end(&mut self) {
        self.span = None;
    }

    pub fn explains(&self, dropped_at: Millis) -> bool {
        self.span.is_some_and(|(first, last)| first <= dropped_at + LAG && dropped_at <= last + LAG)
    }

    /// For as long as someone is missing.
    pub fn check(&mut self, now: Millis) -> Option<Outgoing> {
        (now >= self.next_check).then(|| {
            self.next_check = now + HEARTBEAT;
            Outgoing::CheckNetwork
        })
    }
}
