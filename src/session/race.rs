//! Who won a race, and by how much. It goes by the mode's measure, with or without help.

use std::cmp::Ordering;

use super::seat::Seat;
use crate::game::{Measure, Mode, Outcome};
use crate::rules::Millis;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RaceResult {
    /// The seat of the best rival, and how that game ended.
    pub rival: usize,
    pub theirs: Outcome,
    /// `Greater` is a win.
    pub order: Ordering,
    pub margin: Margin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Margin {
    Points(u32),
    Time(Millis),
    Moves(u32),
    /// Only a win has a time or a count of moves to compare, and not both have won.
    Unfinished,
}

impl RaceResult {
    /// `None` with no rival, and until every game's end is known.
    pub(super) fn of(seat: usize, seats: &[Seat]) -> Option<Self> {
        let (mode, own) = (seats[seat].record().code.mode, ending(&seats[seat])?);
        let rivals = (0..seats.len()).filter(|&rival| rival != seat);
        let against = |rival: usize| {
            let theirs = ending(&seats[rival])?;
            let (order, margin) = Self::compare(mode, own, theirs);
            Some(Self { rival, theirs, order, margin })
        };
        let results: Vec<Self> = rivals.map(against).collect::<Option<_>>()?;
        results.into_iter().max_by(|one, other| Self::compare(mode, one.theirs, other.theirs).0)
    }

    pub fn compare(mode: Mode, own: Outcome, other: Outcome) -> (Ordering, Margin) {
        let measure = mode.measure();
        if measure != Measure::Score && !(own.won && other.won) {
            (own.won.cmp(&other.won), Margin::Unfinished)
        } else if measure == Measure::Score && own.score != other.score {
            (own.score.cmp(&other.score), Margin::Points(own.score.abs_diff(other.score)))
        } else if measure == Measure::Moves && own.moves != other.moves {
            (other.moves.cmp(&own.moves), Margin::Moves(own.moves.abs_diff(other.moves)))
        } else {
            (other.ms.cmp(&own.ms), Margin::Time(own.ms.abs_diff(other.ms)))
        }
    }
}

fn ending(seat: &Seat) -> Option<Outcome> {
    match seat.replay() {
        Some(replay) => Some(replay.outcome),
        None => seat.game().is_over().then(|| seat.game().outcome()),
    }
}
