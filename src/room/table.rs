//! A shared board as its host has it. The host's order of moves is everyone's.

use super::message::{Laid, Ticket, ToClient};
use crate::game::together::{Reach, SharedGame};
use crate::rules::Millis;

pub(super) struct Table {
    pub id: u32,
    shared: SharedGame,
    /// When the game would have begun, if it had had no break.
    zero: i64,
    /// Of each seat: its machine, and its player in the record.
    seats: Vec<(Ticket, usize)>,
    turn: Option<usize>,
    /// The steps and the turn that everyone has been told.
    told: (usize, Option<usize>),
}

impl Table {
    /// `played` is the clock of a game that goes on.
    pub fn new(
        id: u32,
        now: Millis,
        (mut shared, played): (SharedGame, Millis),
        seats: Vec<(Ticket, String)>,
        in_turns: bool,
    ) -> Self {
        let (told, played) = (shared.record.steps.len(), played.max(shared.game.outcome().ms));
        let (tickets, names): (Vec<_>, Vec<_>) = seats.into_iter().unzip();
        let seats = tickets.into_iter().zip(shared.seat(played, &names)).collect();
        // The program may have ended between a pair and its refresh.
        shared.mend_dead_end(played);
        let (zero, turn) = (now.cast_signed() - played.cast_signed(), in_turns.then_some(0));
        Self { id, shared, zero, seats, turn, told: (told, turn) }
    }

    pub fn is_over(&self) -> bool {
        self.shared.game.is_over()
    }

    pub fn is_seat_of(&self, seat: usize, ticket: Ticket) -> bool {
        self.seats.get(seat).is_some_and(|it| it.0 == ticket)
    }

    /// In turns, a move counts only if it was made with the board as it is.
    pub fn reach(&mut self, now: Millis, seat: usize, seen: usize, reach: Reach) {
        let is_current = seen == self.shared.record.steps.len();
        let may = self.turn.is_none_or(|turn| turn == seat && is_current);
        if may
            && self.shared.reach(self.time(now), self.seats[seat].1, reach)
            && reach != Reach::Hint
        {
            self.turn = self.turn.map(|turn| (turn + 1) % self.seats.len());
        }
    }

    /// Passes over the turn of anyone who is not there, and gives what is new.
    pub fn news(&mut self, is_there: impl Fn(Ticket) -> bool) -> Option<ToClient> {
        let count = self.seats.len();
        let next = |turn: usize| {
            (turn..turn + count).map(|it| it % count).find(|&it| is_there(self.seats[it].0))
        };
        self.turn = self.turn.map(|turn| next(turn).unwrap_or(turn));
        let now = (self.shared.record.steps.len(), self.turn);
        let told = std::mem::replace(&mut self.told, now);
        let steps = self.shared.record.steps[told.0..].to_vec();
        (told != now).then_some(ToClient::TableSteps { steps, turn: self.turn })
    }

    /// As far as the others have been told, so that the next news fits it too.
    pub fn story(&self, now: Millis, reader: Ticket) -> ToClient {
        let record = &self.shared.record;
        ToClient::Table(Box::new(Laid {
            id: self.id,
            code: record.code,
            look: record.look.clone(),
            steps: record.steps[..self.told.0].to_vec(),
            elapsed: self.time(now),
            players: self.seats.iter().map(|it| it.1).collect(),
            yours: (0..self.seats.len()).filter(|&it| self.is_seat_of(it, reader)).collect(),
            turn: self.told.1,
        }))
    }

    fn time(&self, now: Millis) -> Millis {
        now.saturating_add_signed(-self.zero)
    }
}
