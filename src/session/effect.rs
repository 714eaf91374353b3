//! All that a session asks of the world. It waits for none of it but the answers to searches.

use super::search::{Search, SearchId};
use crate::game::Action;
use crate::rules::link::{Kind, Pair};
use crate::rules::{Cell, Millis, Step};
use crate::sound::Sound;

/// A number is a seat's.
#[derive(Clone, Debug)]
pub enum Effect {
    SaveStep(usize, Step<Action>),
    SaveClock(usize, Millis),
    /// The game is over. Its last step is in its record, and in no `SaveStep`.
    SaveResult(usize),
    Sound(Sound),
    Animate(usize, Animation),
    Notify(Notice),
    Search(SearchId, Search),
    /// The search's answer would be ignored.
    Cancel(SearchId),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Animation {
    Matched {
        path: Vec<Cell>,
        kind: Kind,
        points: u32,
        bombed: bool,
    },
    Missed {
        cells: [Cell; 2],
        /// The way between them that has too many bends.
        detour: Option<Vec<Cell>>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    DifferentKinds,
    TooManyBends,
    NoWay,
    FreeRefresh,
    HintedPair(Pair),
    HintedTile(u8),
    NowAssisted,
    NothingWinnable,
    /// The recording in this seat has come to its end while a person still plays.
    RivalFinished(usize),
}
