//! Who has left when a connection stays lost: this machine, if it was asleep or off the network.

use super::message::{HEARTBEAT, SILENCE};
use super::traffic::Outgoing;
use crate::rules::Millis;

#[derive(Default)]
pub(super) struct Outage {
    /// When this machine was last known to be out of reach.
    pub at: Option<Millis>,
    next_check: Millis,
}

impl Outage {
    /// A drop is noticed only after a silence, which may outlast its cause.
    pub fn explains(&self, dropped_at: Millis) -> bool {
        self.at.is_some_and(|at| dropped_at <= at + 2 * SILENCE)
    }

    /// For as long as someone is missing.
    pub fn check(&mut self, now: Millis) -> Option<Outgoing> {
        (now >= self.next_check).then(|| {
            self.next_check = now + HEARTBEAT;
            Outgoing::CheckNetwork
        })
    }
}
