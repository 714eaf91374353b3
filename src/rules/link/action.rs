//! What a record holds, and what comes of it.

use serde::{Deserialize, Serialize};

use super::{Attack, Board, Impact, Item, Kind, Pair, SetupError, Tool};
use crate::rules::{Cell, Millis};

/// Each carries its result, so that a record replays without the dealer or the solver.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Pair(Pair),
    Hint(Pair),
    Bomb(Pair),
    Refresh(Board),
    /// Of a timed game in which no pair can be joined.
    FreeRefresh(Board),
    NextStage(Board),
    Undo,
    Redo,
    /// This many undos at once.
    Rewind(u32),
    /// Help that leaves the board alone, such as the light that shows if it can be cleared.
    Assist,
    /// At or after the deadline.
    TimeUp,
    /// After that, the game goes on for a while as practice.
    MoreTime,
    /// The pair that a handicap's helping hand clears.
    Help(Pair),
    Shield,
    /// `target` and `by` are seats of the match, counted from 0.
    Throw {
        attack: Attack,
        target: u8,
    },
    Hit {
        attack: Attack,
        by: u8,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// `combo` is 1 in a mode without combos.
    Matched {
        path: Vec<Cell>,
        kind: Kind,
        points: u32,
        combo: u8,
        bombed: bool,
    },
    Hinted,
    Gained(Item),
    /// From a gift.
    GainedTime(Millis),
    Thawed,
    /// The last key has gone.
    Unlocked,
    ShieldRaised,
    Thrown {
        attack: Attack,
        target: u8,
    },
    Hit {
        attack: Attack,
        by: u8,
        impact: Impact,
    },
    Refreshed {
        free: bool,
    },
    /// The game has just become an assisted one.
    Assisted,
    /// An undo, a redo or a rewind.
    Stepped,
    StageCleared,
    StageStarted,
    Won {
        bonus: u32,
    },
    Lost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Playing,
    BetweenStages,
    Won,
    Lost,
}

/// Why an action is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IllegalMove {
    GameOver,
    /// Its time is before the last action's.
    BackInTime,
    BetweenStages,
    /// [`Action::TimeUp`] before the deadline.
    TimeLeft,
    TooLate,
    StageNotCleared,
    NextStage(SetupError),
    NotJoinable(Pair),
    NoneLeft(Tool),
    RefreshChangesTiles,
    RefreshNotFree,
    /// The rules have none.
    NoUndo,
    NothingToUndo,
    NothingToRedo,
    Frozen,
    /// A shield or an attack that is not held, or a second shield.
    NoItem,
    NoHelpDue,
}
