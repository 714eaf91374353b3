//! What everyone in a room sees of it: the game, the rules and who sits where.

use serde::{Deserialize, Serialize};

use crate::game::versus::{Entrant, Lineup, Map, MatchRules, SEATS};
use crate::game::{Code, MAPS, MAX_SEED, Mode, progress};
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
    Map(Map),
    /// This very deal, and then those of the following seeds.
    Deal(Map),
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
        self.chairs.get(chair).is_some_and(|it| it.presence == Presence::Away)
    }

    pub fn unready(&self) -> Option<Unready> {
        let staying = self.chairs.iter().filter(|it| it.presence != Presence::Gone);
        let lineup = Lineup {
            id: 0,
            rules: self.rules,
            entrants: staying.map(|chair| chair.entrant.clone()).collect(),
        };
        if lineup.entrants.len() < *SEATS.start() {
            Some(Unready::TooFew)
        } else {
            (!lineup.is_playable()).then_some(Unready::OneTeam)
        }
    }
}

impl Choice {
    pub fn map(&self) -> Option<&Map> {
        match self {
            Self::AnyMap => None,
            Self::Map(map) | Self::Deal(map) => Some(map),
        }
    }

    /// For the round after the one on `last`.
    pub(super) fn draw(&self, last: Option<&Map>, dice: &mut Dice) -> Map {
        loop {
            let map = match self {
                Self::Deal(map) => {
                    let seed = last.map_or(map.code().seed, |last| last.code().seed + 1);
                    return map.clone().with_seed(seed % (MAX_SEED + 1));
                }
                Self::Map(map) => map.clone().with_seed(Code::random(map.code().mode, dice).seed),
                Self::AnyMap => {
                    let mode = Mode::versus(1 + dice.below(MAPS.into()) as u8);
                    let is_new = last.is_none_or(|last| last.code().mode != mode);
                    match Map::of(Code::random(mode, dice)).filter(|_| is_new) {
                        Some(map) => map,
                        None => continue,
                    }
                }
            };
            let is_trivial = map.plan().is_none()
                && progress::is_trivial(map.code(), &map.record(false, Handicap::None).setup);
            if !is_trivial {
                return map;
            }
        }
    }
}
