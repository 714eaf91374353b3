//! What becomes of a match that players leave before its end.

use chrono::{DateTime, Utc};

use super::map::Map;
use super::round::{Log, Round};
use super::series::Match;
use crate::rules::Millis;

/// A match as far as it has got.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unfinished {
    pub played: Match,
    /// `None` between rounds.
    pub round: Option<UnderWay>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnderWay {
    pub map: Map,
    /// A log for each seat.
    pub steps: Vec<Log>,
    pub ms: Millis,
}

impl Unfinished {
    /// Steps that do not fit are left out: they come from a dishonest host or a damaged file.
    pub fn replay_round(&self) -> Option<Round> {
        let UnderWay { map, steps, .. } = self.round.as_ref()?;
        let mut round = self.played.lineup.round(map.clone());
        round.apply_all(steps).ok();
        Some(round)
    }

    /// The match ends as it stands, and these seats have given it up.
    pub fn cut_short(self, seats: &[usize], now: DateTime<Utc>) -> Match {
        let mut played = self.without(seats, now, |_| true);
        played.is_cut_short = true;
        played
    }

    /// The record that these seats take with them, if the others play on.
    pub fn walk_out(self, seats: &[usize], now: DateTime<Utc>) -> Match {
        self.without(seats, now, |round| round.is_cleared())
    }

    fn without(self, seats: &[usize], now: DateTime<Utc>, counts: fn(&Round) -> bool) -> Match {
        let (round, mut played) = (self.replay_round(), self.played);
        played.give_up(seats);
        played.finished_at = now;
        if let Some(round) = round.filter(|it| counts(it) || it.has_steps()) {
            let is_void = !counts(&round);
            played.close_round(round, is_void);
        }
        played
    }
}

impl Match {
    pub fn give_up(&mut self, seats: &[usize]) {
        self.given_up.extend(seats);
        self.given_up.sort_unstable();
        self.given_up.dedup();
    }

    /// Those who have given up come last in it, whatever they had done.
    pub fn close_round(&mut self, mut round: Round, is_void: bool) {
        self.given_up.iter().for_each(|&seat| round.leave(seat));
        self.rounds.push(round.close(is_void));
    }

    /// The seats that have cleared, and whose place in the match nothing can change. They may go
    /// without giving up. All the steps before `known` are in.
    pub fn safe_seats(&self, round: &Round, known: Millis) -> Vec<usize> {
        let is_in = |seat: &usize| !self.given_up.contains(seat);
        let cleared_at = |seat| round.cleared_at(seat).filter(|&ms| ms < known);
        let seats = || (0..self.lineup.entrants.len()).filter(is_in);
        let first = seats().filter_map(cleared_at).min();
        let is_first = |&seat: &usize| cleared_at(seat) == first;
        let wins_round = |seat| {
            seats().filter(is_first).all(|it| self.lineup.side(it) == self.lineup.side(seat))
        };
        let is_safe = |&seat: &usize| {
            self.lineup.rules.rounds == 1
                || wins_round(seat) && self.is_majority(self.wins(seat) + 1)
        };
        seats().filter(|&seat| cleared_at(seat).is_some()).filter(is_safe).collect()
    }
}
