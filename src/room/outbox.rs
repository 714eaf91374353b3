//! What a client has to tell the host, and when.

use super::message::{HEARTBEAT, Move, RoundId, ToHost};
use crate::rules::Millis;

/// Moves that come quicker share a message, so that no pace is a flood.
const TIME_BETWEEN_MESSAGES: Millis = 10;
/// Even the largest boards' refreshes then fit one message.
const MOST_MOVES: usize = 16;

#[derive(Default)]
pub(super) struct Outbox {
    /// All the moves that were made here in this round, in order.
    made: Vec<Move>,
    sent: usize,
    sent_at: Option<Millis>,
    /// Something other than a move cannot wait for the heartbeat.
    is_urgent: bool,
}

impl Outbox {
    pub fn add(&mut self, one: Move) {
        self.made.push(one);
    }

    pub fn hurry(&mut self) {
        self.is_urgent = true;
    }

    /// Nothing waits for the time between messages.
    pub fn flush(&mut self) {
        (self.sent_at, self.is_urgent) = (None, true);
    }

    /// Any of them may have been lost with the last connection.
    pub fn send_all_again(&mut self) {
        (self.sent, self.sent_at) = (0, None);
    }

    /// When it has something to send. Heartbeats are left to the connection's own ticks.
    pub fn due_at(&self) -> Option<Millis> {
        let has_news = self.is_urgent || self.sent < self.made.len();
        has_news.then(|| self.sent_at.map_or(0, |at| at + TIME_BETWEEN_MESSAGES))
    }

    /// `running` is the round that is being played, with its time.
    pub fn take(
        &mut self,
        now: Millis,
        running: Option<(RoundId, Millis)>,
        noted: Option<RoundId>,
    ) -> Vec<ToHost> {
        let heartbeat = self.sent_at.map_or(0, |at| at + HEARTBEAT);
        if now < self.due_at().unwrap_or(heartbeat) {
            return Vec::new();
        }
        let unsent = &self.made[std::mem::replace(&mut self.sent, self.made.len())..];
        (self.sent_at, self.is_urgent) = (Some(now), false);
        let Some((round, time)) = running else {
            return vec![ToHost::Alive(noted)];
        };
        let (most, last) =
            unsent.split_at(unsent.len().saturating_sub(1) / MOST_MOVES * MOST_MOVES);
        let message = |moves: &[Move], until| ToHost::Moves { round, moves: moves.to_vec(), until };
        // Only the last message can say that no steps before `time` are still to come.
        most.chunks(MOST_MOVES)
            .map(|moves| message(moves, 0))
            .chain([message(last, time)])
            .collect()
    }
}
