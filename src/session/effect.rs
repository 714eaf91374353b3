//! All that a session asks of the world. It waits for none of it but the answers to searches.

use super::search::{Search, SearchId};
use crate::game::Action;
use crate::game::lessons::Mistake;
use crate::rules::link::{Attack, Impact, Item, Kind, Pair};
use crate::rules::slide::Tile;
use crate::rules::{Cell, Millis, Step};
use crate::sound::Sound;

/// A number is a seat's.
#[derive(Clone, Debug)]
pub enum Effect {
    SaveStep(usize, Step<Action>),
    SaveClock(usize, Millis),
    /// The pauses that the game would have had, if the program were killed now.
    SavePauses(usize, u32),
    /// The game is over. Its last step is in its record, and in no `SaveStep`.
    SaveResult(usize),
    /// A contest has this in place of all of those, for each step that is made here.
    Share(usize, Step<Action>),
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
        combo: u8,
        bombed: bool,
    },
    Missed {
        cells: [Cell; 2],
        /// The way between them that has too many bends.
        detour: Option<Vec<Cell>>,
    },
    /// One that acts on a whole board.
    Used(Item),
    Struck(Attack),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notice {
    DifferentKinds,
    TooManyBends,
    NoWay,
    InIce,
    Locked,
    Unlocked,
    /// The shortest fuse has this many pairs left, and few.
    ShortFuse(u16),
    GainedTime(Millis),
    FreeRefresh,
    LifeLost,
    HintedPair(Pair),
    HintedTile(Tile),
    /// In a lesson.
    Mistake(Mistake),
    NowAssisted,
    /// The game goes on after so many pauses, of which no pause card has told.
    Pauses(u32),
    NothingWinnable,
    /// The rival in this seat has come to its end.
    RivalFinished(usize),
    Gained(usize, Item),
    Hit {
        seat: usize,
        by: usize,
        attack: Attack,
        impact: Impact,
    },
    /// An attack on this seat would not land just now, so it is kept.
    Sheltered(usize),
}

impl Notice {
    pub fn is_attack(self) -> bool {
        matches!(self, Self::Hit { .. })
    }
}
