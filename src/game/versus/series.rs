//! A match of one or more rounds, and whether its record is true.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};

use crate::game::{Record, Replay, ReplayError};
use crate::rules::link::ItemSet;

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
    /// A seat holds three items in all. In records that do not say so, it holds nine of each.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub holds_few: bool,
    /// The handicaps follow from the players' speeds.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_even: bool,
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
    /// Of the last round that has been played, or of the last giving up.
    pub finished_at: DateTime<Utc>,
    /// The seats whose players left before their place was sure.
    pub given_up: Vec<usize>,
    /// It could not go on, as when its host went, and ended as it stood.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_cut_short: bool,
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
        Self {
            items: true,
            teams: false,
            rounds: 1,
            plays_all: false,
            holds_few: true,
            is_even: false,
        }
    }
}

impl MatchRules {
    pub fn item_set(self) -> Option<ItemSet> {
        self.items.then_some(if self.holds_few { ItemSet::Few } else { ItemSet::All })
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
        Round::new(map, self.rules.item_set(), self.sides().into_iter().zip(handicaps))
    }

    pub fn are_rivals(&self, seats: impl Iterator<Item = usize>) -> bool {
        let mut sides = seats.map(|seat| self.side(seat));
        let first = sides.next();
        sides.any(|side| Some(side) != first)
    }
}

impl Match {
    pub fn new(lineup: Lineup, now: DateTime<Utc>) -> Self {
        Self {
            lineup,
            finished_at: now,
            given_up: Vec::new(),
            is_cut_short: false,
            rounds: Vec::new(),
        }
    }

    /// Adds a round, if playing it again gives the same places.
    pub fn add(&mut self, record: RoundRecord) -> Result<(), MatchError> {
        let (number, seats) = (self.rounds.len() + 1, self.lineup.entrants.len());
        if self.is_played_out() || self.rounds.last().is_some_and(|round| round.is_void) {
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
            ..round.map.record(self.lineup.rules.item_set(), entrant.handicap)
        };
        Ok(Replay {
            profile: entrant.name.clone(),
            finished_at: self.finished_at,
            outcome: record.replay()?.outcome(),
            record,
            is_challenge: false,
        })
    }
}
