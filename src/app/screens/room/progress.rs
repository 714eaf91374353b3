//! How much of a round the store has been told.

use crate::game::versus::Match;
use crate::rules::Millis;
use crate::session::Session;
use crate::store::Sitting;
use crate::store::saved_matches::SeatStep;

pub(super) struct Progress {
    pub sitting: Sitting,
    /// The match's id, the rounds that are over, and the seats that have given up.
    stage: (u32, usize, usize),
    /// Of each seat. It is empty between rounds.
    steps: Vec<usize>,
    ms: Millis,
}

impl Progress {
    /// `session` is the round that is being played.
    pub fn new(sitting: Sitting, played: &Match, session: Option<&Session>) -> Self {
        let seats = session.into_iter().flat_map(Session::seats);
        Self {
            sitting,
            stage: stage(played),
            steps: seats.map(|seat| seat.record().steps.len()).collect(),
            ms: session.map_or(0, Session::match_time),
        }
    }

    pub fn is_of(&self, played: &Match, session: Option<&Session>) -> bool {
        self.stage == stage(played) && self.steps.is_empty() == session.is_none()
    }

    /// The new steps and the clock, if there is a step or another second has begun.
    pub fn catch_up(&mut self, session: Option<&Session>) -> Option<(Vec<SeatStep>, Millis)> {
        let (ms, mut new) = (session?.match_time(), Vec::new());
        for (number, (seat, told)) in session?.seats().iter().zip(&mut self.steps).enumerate() {
            let steps = &seat.record().steps;
            new.extend((*told..steps.len()).map(|place| (number, place, steps[place].clone())));
            *told = steps.len();
        }
        let before = std::mem::replace(&mut self.ms, ms);
        (!new.is_empty() || ms / 1000 != before / 1000).then_some((new, ms))
    }
}

fn stage(played: &Match) -> (u32, usize, usize) {
    (played.lineup.id, played.rounds.len(), played.given_up.len())
}
