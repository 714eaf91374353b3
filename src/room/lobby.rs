//! What everyone in a room sees of it: the game, the rules and who sits where.

use serde::{Deserialize, Serialize};

use crate::game::versus::{Course, Entrant, Lineup, MatchRules, SEATS};
use crate::game::{Code, MAPS, MAX_SEED, Mode, Setup, progress};
use crate::rules::{Dice, Handicap};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lobby {
    pub choice: Choice,
    pub rules: MatchRules,
    /// During a match, these are its seats.
    pub chairs: Vec<Chair>,
    pub most_chairs: usize,
    pub spectators: usize,
    /// A match is being played, or its podium is showing.
    pub is_playing: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Choice {
    /// Another for each round.
    AnyMap,
    /// With a new deal for each round.
    Course(Course),
    /// This very deal, and then those of the following seeds.
    Deal(Course),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chair {
    pub entrant: Entrant,
    pub presence: Presence,
    /// Played on the machine that this was sent to.
    pub is_yours: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Presence {
    Here,
    /// The connection has dropped, and may yet come back.
    Away,
    Gone,
}

/// Why a match cannot start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unready {
    TooFew,
    OneTeam,
}

impl Lobby {
    pub fn entrants(&self) -> Vec<Entrant> {
        self.chairs.iter().map(|it| it.entrant.clone()).collect()
    }

    pub fn is_away(&self, chair: usize) -> bool {
        (self.chairs.get(chair)).is_some_and(|it| it.presence == Presence::Away)
    }

    pub fn unready(&self) -> Option<Unready> {
        let staying = self
            .chairs
            .iter()
            .filter(|it| it.presence != Presence::Gone);
        let lineup = Lineup {
            id: 0,
            rules: self.rules,
            entrants: staying.map(|chair| chair.entrant.clone()).collect(),
        };
        match lineup.entrants.len() < *SEATS.start() {
            true => Some(Unready::TooFew),
            false => (!lineup.is_playable()).then_some(Unready::OneTeam),
        }
    }
}

impl Choice {
    pub fn course(&self) -> Option<&Course> {
        match self {
            Self::AnyMap => None,
            Self::Course(course) | Self::Deal(course) => Some(course),
        }
    }

    /// For the round after the one on `last`.
    pub(super) fn draw(&self, last: Option<&Course>, dice: &mut Dice) -> Course {
        loop {
            let course = match self {
                Self::Deal(course) => {
                    let seed = last.map_or(course.code().seed, |last| last.code().seed + 1);
                    return course.clone().with_seed(seed % (MAX_SEED + 1));
                }
                Self::Course(course) => {
                    (course.clone()).with_seed(Code::random(course.code().mode, dice).seed)
                }
                Self::AnyMap => {
                    let mode = Mode::versus(1 + dice.below(MAPS.into()) as u8);
                    let is_new = last.is_none_or(|last| last.code().mode != mode);
                    match Course::of(Code::random(mode, dice)).filter(|_| is_new) {
                        Some(course) => course,
                        None => continue,
                    }
                }
            };
            let scramble = || course.record(false, Handicap::None).setup;
            let scramble: Option<Setup> = course.plan().is_none().then(scramble);
            if !scramble.is_some_and(|setup| progress::is_trivial(course.code(), &setup)) {
                return course;
            }
        }
    }
}
