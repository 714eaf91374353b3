//! A finished match that is being watched, a round at a time.

use super::{Arena, Bout};
use crate::game::ReplayError;
use crate::game::versus::Match;
use crate::session::{Moment, Seat, Session};

pub struct Screening {
    pub played: Match,
    /// Counted from 0.
    pub round: usize,
    pub(super) session: Session,
    pub(super) arena: Arena,
    pub(super) is_from_history: bool,
}

impl Screening {
    /// The match must have been verified, and have this round.
    pub(super) fn new(now: Moment, played: Match, round: usize) -> Result<Self, ReplayError> {
        let seats = 0..played.lineup.entrants.len();
        let seats = seats.map(|seat| Seat::for_recording(played.replay(round, seat)?));
        let mut seats: Vec<Seat> = seats.collect::<Result<_, _>>()?;
        let (session, _) = Session::start(now, seats.remove(0), seats, 0);
        Ok(Self {
            played,
            round,
            session,
            arena: Arena::default(),
            is_from_history: false,
        })
    }

    pub fn bout(&self) -> Bout<'_> {
        Bout {
            session: &self.session,
            played: &self.played,
            round: self.round,
            arena: &self.arena,
        }
    }
}
