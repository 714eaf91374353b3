//! What everyone in a room sees of it: the game, the rules and who sits where.

use serde::{Deserialize, Serialize};

use crate::game::versus::even::Speeds;
use crate::game::versus::{Entrant, Lineup, Map, MatchRules, SEATS};
use crate::game::{Code, GameKind, LARGE_MAPS, MAX_SEED, Mode, SMALL_MAPS, modes, progress};
use crate::rules::{Dice, Handicap};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lobby {
    pub choice: Choice,
    pub rules: MatchRules,
    /// Present where all play on one board, and not against each other.
    pub sharing: Option<Sharing>,
    /// During a match, these are its seats.
    pub chairs: Vec<Chair>,
    pub most_chairs: usize,
    pub spectators: usize,
    /// A match is being played, or its podium is showing.
    pub is_playing: bool,
}

/// For link-match. A picture has the size that is chosen with it, and is always played in turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sharing {
    pub in_turns: bool,
    /// A place among the sizes of Relax.
    pub size: u8,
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
    /// Only a person on another machine than the host's is ever not.
    pub is_ready: bool,
    pub speeds: Speeds,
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
    /// At a shared board.
    Bot,
}

impl Lobby {
    pub fn entrants(&self) -> Vec<Entrant> {
        self.chairs.iter().map(|it| it.entrant.clone()).collect()
    }

    /// The chairs of those who are here, and have not said that they are ready.
    pub fn awaited(&self) -> Vec<usize> {
        let is_awaited = |it: &Chair| !it.is_ready && it.presence != Presence::Gone;
        (0..self.chairs.len()).filter(|&it| is_awaited(&self.chairs[it])).collect()
    }

    pub fn shared_mode(&self) -> Option<Mode> {
        let (sharing, chosen) = (self.sharing?, self.choice.map().map(|it| it.code().mode));
        Some(match chosen.filter(|it| it.game() == GameKind::Slide) {
            Some(race) => Mode::new(&modes::TURNS, |axis| axis.get(race.variant())),
            None => Mode::new(&modes::TOGETHER, |_| sharing.size),
        })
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
        } else if self.sharing.is_some() {
            lineup.entrants.iter().any(|it| it.bot.is_some()).then_some(Unready::Bot)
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

    /// For the round after the one on `last`. Two who share a screen get small maps.
    pub(super) fn draw(&self, last: Option<&Map>, is_split: bool, dice: &mut Dice) -> Map {
        loop {
            let map = match self {
                Self::Deal(map) => {
                    let seed = last.map_or(map.code().seed, |last| last.code().seed + 1);
                    return map.clone().with_seed(seed % (MAX_SEED + 1));
                }
                Self::Map(map) => map.clone().with_seed(Code::random(map.code().mode, dice).seed),
                Self::AnyMap => {
                    let maps = if is_split { SMALL_MAPS } else { LARGE_MAPS };
                    let mode = Mode::versus(maps.start() + dice.below(maps.len()) as u8);
                    let is_new = last.is_none_or(|last| last.code().mode != mode);
                    match Map::of(Code::random(mode, dice)).filter(|_| is_new) {
                        Some(map) => map,
                        None => continue,
                    }
                }
            };
            let is_trivial = map.plan().is_none()
                && progress::is_trivial(map.code(), &map.record(None, Handicap::None).setup);
            if !is_trivial {
                return map;
            }
        }
    }
}
