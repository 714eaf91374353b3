//! A match of one or more rounds: who has won it, and whether its record is true.

use std::cmp::Reverse;

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};

use crate::game::{Record, Replay, ReplayError};

use super::entrant::{Entrant, SEATS};
use super::map::Map;
use super::round::{Foul, Round, RoundRecord};

pub const MOST_ROUNDS: u8 = 99;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MatchRules {
    pub items: bool,
    pub teams: bool,
    pub rounds: u8,
    /// Otherwise it ends when a side has won most of them.
    pub plays_all: bool,
}

/// What stays the same through a match.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lineup {
    /// Drawn by the host. It tells one match from another.
    pub id: u32,
    pub rules: MatchRules,
    pub entrants: Vec<Entrant>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Match {
    #[serde(flatten)]
    pub lineup: Lineup,
    /// Of the last round that has been played.
    pub finished_at: DateTime<Utc>,
    /// The seats whose players walked out, and made this record as they went.
    pub given_up: Vec<usize>,
    pub rounds: Vec<RoundRecord>,
}

/// The first thing in a match's record that disagrees. Rounds and steps are counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MatchError {
    Lineup,
    /// None at all, or one after the match was over.
    Rounds,
    Step {
        round: usize,
        seat: usize,
        step: usize,
        foul: Foul,
    },
    Places(usize),
}

impl Default for MatchRules {
    fn default() -> Self {
        Self { items: true, teams: false, rounds: 1, plays_all: false }
    }
}

impl Lineup {
    /// Seats on one side win together, and cannot attack each other.
    pub fn side(&self, seat: usize) -> usize {
        if self.rules.teams { self.entrants[seat].is_second_team.into() } else { seat }
    }

    pub fn sides(&self) -> Vec<usize> {
        (0..self.entrants.len()).map(|it| self.side(it)).collect()
    }

    pub fn is_playable(&self) -> bool {
        SEATS.contains(&self.entrants.len())
            && (1..=MOST_ROUNDS).contains(&self.rules.rounds)
            && self.are_rivals(0..self.entrants.len())
    }

    pub fn round(&self, map: Map) -> Round {
        let handicaps = self.entrants.iter().map(|entrant| entrant.handicap);
        Round::new(map, self.rules.items, self.sides().into_iter().zip(handicaps))
    }

    fn are_rivals(&self, seats: impl Iterator<Item = usize>) -> bool {
        let mut sides = seats.map(|seat| self.side(seat));
        let first = sides.next();
        sides.any(|side| Some(side) != first)
    }
}

impl Match {
    pub fn new(lineup: Lineup, now: DateTime<Utc>) -> Self {
        Self { lineup, finished_at: now, given_up: Vec::new(), rounds: Vec::new() }
    }

    /// The rounds that a seat's side has won.
    pub fn wins(&self, seat: usize) -> usize {
        let is_won = |round: &&RoundRecord| {
            let first = round.places.first().filter(|_| !round.is_void);
            first.is_some_and(|it| self.lineup.side(it.seat) == self.lineup.side(seat))
        };
        self.rounds.iter().filter(is_won).count()
    }

    /// Whether it has a winner. That is also so when only one side is still there.
    pub fn is_decided(&self) -> bool {
        let Some(last) = self.rounds.last().filter(|round| !round.is_void) else {
            return false;
        };
        let rounds = usize::from(self.lineup.rules.rounds);
        let has_most = |seat| !self.lineup.rules.plays_all && 2 * self.wins(seat) > rounds;
        let stayed = last.places.iter().filter(|place| !place.has_left);
        self.rounds.len() >= rounds
            || (0..self.lineup.entrants.len()).any(has_most)
            || !self.lineup.are_rivals(stayed.map(|place| place.seat))
    }

    /// The seats, the winner first: by rounds won, then by the sum of their places, and then by
    /// the last round. Whoever has left comes last.
    pub fn order(&self) -> Vec<usize> {
        let rank = |round: &RoundRecord, seat| round.places.iter().position(|it| it.seat == seat);
        let mut seats: Vec<usize> = (0..self.lineup.entrants.len()).collect();
        seats.sort_by_key(|&seat| {
            let mut ranks = self.rounds.iter().filter_map(|round| rank(round, seat));
            let last = self.rounds.last().and_then(|it| Some(it.places[rank(it, seat)?]));
            let has_left = last.is_some_and(|place| place.has_left);
            (has_left, Reverse(self.wins(seat)), ranks.clone().sum::<usize>(), ranks.next_back())
        });
        seats
    }

    /// `None` if it was broken off, unless by this seat.
    pub fn is_won_by(&self, seat: usize) -> Option<bool> {
        if self.is_decided() {
            Some(self.lineup.side(self.order()[0]) == self.lineup.side(seat))
        } else {
            self.given_up.contains(&seat).then_some(false)
        }
    }

    /// Whether one seat did better than another. `None` for team-mates, and if the match was broken
    /// off, unless by this seat and not by the other.
    pub fn has_beaten(&self, seat: usize, other: usize) -> Option<bool> {
        let is_won = self.is_won_by(seat)?;
        let rank = |seat| self.order().iter().position(|&it| it == seat);
        match self.is_decided() {
            _ if self.lineup.side(seat) == self.lineup.side(other) => None,
            true if !self.lineup.rules.teams => Some(rank(seat) < rank(other)),
            true => Some(is_won),
            false => (!self.given_up.contains(&other)).then_some(false),
        }
    }

    /// Adds a round, if playing it again gives the same places.
    pub fn add(&mut self, record: RoundRecord) -> Result<(), MatchError> {
        let (number, seats) = (self.rounds.len() + 1, self.lineup.entrants.len());
        if self.is_decided() || self.rounds.last().is_some_and(|round| round.is_void) {
            return Err(MatchError::Rounds);
        }
        let mut round = self.lineup.round(record.map.clone());
        if let Err((seat, step, foul)) = round.apply_all(&record.steps) {
            return Err(MatchError::Step { round: number, seat, step, foul });
        }
        let gone = record.places.iter().filter(|it| it.has_left && it.seat < seats);
        gone.for_each(|place| round.leave(place.seat));
        if round.close(record.is_void) != record {
            return Err(MatchError::Places(number));
        }
        self.rounds.push(record);
        Ok(())
    }

    /// Plays every round again. As with a single game, that is no proof against cheating.
    pub fn verify(&self) -> Result<(), MatchError> {
        let is_seat = |&seat: &usize| seat < self.lineup.entrants.len();
        if !self.lineup.is_playable() || !self.given_up.iter().all(is_seat) {
            return Err(MatchError::Lineup);
        }
        if self.rounds.is_empty() {
            return Err(MatchError::Rounds);
        }
        let mut again = Self::new(self.lineup.clone(), self.finished_at);
        self.rounds.iter().try_for_each(|round| again.add(round.clone()))
    }
    /// One seat's game in one round, both counted from 0.
    pub fn replay(&self, round: usize, seat: usize) -> Result<Replay, ReplayError> {
        let (entrant, round) = (&self.lineup.entrants[seat], &self.rounds[round]);
        let record = Record {
            steps: round.steps[seat].clone(),
            ..round.map.record(self.lineup.rules.items, entrant.handicap)
        };
        Ok(Replay {
            profile: entrant.name.clone(),
            finished_at: self.finished_at,
            outcome: record.replay()?.outcome(),
            record,
        })
    }
}
