//! All that hosts and clients say to each other. Each message is one JSON value.

use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::lobby::Lobby;
use crate::game::together::Reach;
use crate::game::versus::even::Speeds;
use crate::game::versus::{Entrant, Lineup, Log, Map, Match, RoundRecord};
use crate::game::{Action, Code, json};
use crate::rules::{Cell, Millis, Step};

/// Programs that differ in it cannot share a room. It must go up with any change to a message, to
/// the rules of Versus or to the maps.
pub const PROTOCOL: u32 = 4;

/// Each side sends something at least this often.
pub(super) const HEARTBEAT: Millis = 1_000;
/// A connection that has brought nothing for this long is dropped.
pub(super) const SILENCE: Millis = 5_000;
/// How long a seat is kept for a player whose connection has dropped.
pub(super) const TIME_TO_RETURN: Millis = 30_000;

/// It proves who a returning client is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ticket {
    pub number: u64,
    pub secret: u64,
}

/// A client's first message on each connection.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Hello {
    pub entrant: Entrant,
    /// For one whose program was started again.
    pub former: Option<Ticket>,
    /// The checksum of the photo that it has already.
    pub photo: Option<u32>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum ToHost {
    /// With the last round whose result it has.
    Alive(Option<RoundId>),
    /// Its seats have no other steps before `until`.
    Moves {
        round: RoundId,
        moves: Vec<Move>,
        until: Millis,
    },
    Say(Phrase),
    /// For the next match. On a podium, it asks for a rematch.
    Ready(bool),
    /// Of each person at its screen.
    Speeds(Vec<Speeds>),
    /// On the shared board with this id, of which it has seen so many steps.
    Reach {
        table: u32,
        seat: usize,
        seen: usize,
        reach: Reach,
    },
    /// The tile that a seat has selected on the shared board.
    Hold {
        seat: usize,
        cell: Option<Cell>,
    },
    /// It hears nothing, and will call again. A connection that closes without this is a program's end.
    HangUp,
    /// `is_safe` if it was told so, and has not kept the match as lost.
    Leave {
        is_safe: bool,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum ToClient {
    Welcome {
        ticket: Ticket,
    },
    /// The last message before the host closes the connection.
    Refused(Refusal),
    Alive,
    Lobby(Box<Lobby>),
    News(News),
    Photo(Photo),
    Match {
        lineup: Lineup,
        yours: Vec<usize>,
        hosts: Vec<usize>,
    },
    /// A round begins, or is under way. `elapsed` is below 0 during the countdown.
    Round {
        round: RoundId,
        map: Box<Map>,
        elapsed: i64,
        logs: Vec<Log>,
    },
    /// Also to whoever made them, so that all have heard the same if the host goes.
    Moves {
        round: RoundId,
        moves: Vec<Move>,
    },
    /// These seats may leave without giving up.
    Safe {
        round: RoundId,
        seats: Vec<usize>,
    },
    Result {
        round: RoundId,
        record: Box<RoundRecord>,
    },
    /// A shared board begins, or is under way.
    Table(Box<Laid>),
    /// Its next steps, and whose turn it then is.
    TableSteps {
        steps: Log,
        turn: Option<usize>,
    },
    Hold {
        seat: usize,
        cell: Option<Cell>,
    },
    /// All who have so far. It follows the result of a round that this ends.
    GivenUp {
        lineup: u32,
        seats: Vec<usize>,
        is_cut_short: bool,
    },
}

/// A shared board as it stands.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Laid {
    pub id: u32,
    pub code: Code,
    pub look: String,
    pub steps: Log,
    pub elapsed: Millis,
    /// The player of the record that each seat is.
    pub players: Vec<usize>,
    pub yours: Vec<usize>,
    /// A seat. `None` where all play at once.
    pub turn: Option<usize>,
}

/// The match's id, and the round's number in it from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct RoundId(pub u32, pub usize);

impl RoundId {
    /// The round that is being played, or else the one to come.
    pub fn next_in(played: &Match) -> Self {
        Self(played.lineup.id, played.rounds.len())
    }

    /// The latest round that has its result.
    pub fn last_in(played: &Match) -> Option<Self> {
        Some(Self(played.lineup.id, played.rounds.len().checked_sub(1)?))
    }
}

/// With its place in the seat's log, so that sending one again does no harm.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Move {
    pub seat: usize,
    pub index: usize,
    pub step: Step<Action>,
}

/// A JPEG file.
#[derive(Clone, Debug)]
pub(super) struct Photo(pub Arc<[u8]>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    WrongCode,
    /// Seconds, after too many wrong codes.
    Wait(u32),
    /// Even for spectators.
    Full,
    Removed,
    /// The seat was not kept so long.
    TooLate,
    IllegalMove,
    Closed,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct News {
    pub who: Entrant,
    /// `None` for a spectator.
    pub seat: Option<usize>,
    pub activity: Activity,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Activity {
    Joined,
    Dropped,
    Returned,
    Left,
    Said(Phrase),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phrase {
    Hello,
    GoodLuck,
    WellPlayed,
    Oops,
    OneMoment,
    Again,
}

impl Phrase {
    pub const ALL: [Self; 6] =
        [Self::Hello, Self::GoodLuck, Self::WellPlayed, Self::Oops, Self::OneMoment, Self::Again];
}

impl Photo {
    pub fn checksum(&self) -> u32 {
        crc32fast::hash(&self.0)
    }
}

impl Serialize for Photo {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&BASE64_STANDARD.encode(&self.0))
    }
}

impl<'de> Deserialize<'de> for Photo {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let bytes = BASE64_STANDARD.decode(String::deserialize(deserializer)?);
        Ok(Self(bytes.map_err(de::Error::custom)?.into()))
    }
}

pub(super) fn write(message: &impl Serialize) -> Arc<[u8]> {
    json(message).into_bytes().into()
}

pub(super) fn read<T: de::DeserializeOwned>(bytes: &[u8]) -> Option<T> {
    serde_json::from_slice(bytes).ok()
}
