//! All that can happen to a session.

use super::search::{Answer, SearchId};
use crate::formats::settings::{Speed, Way};
use crate::game::Action;
use crate::rules::link::{Item, Tool};
use crate::rules::{Cell, Direction, Millis, Step};

/// The most time between the two clicks of a double-click. It is the usual setting of desktops.
pub const DOUBLE_CLICK: Millis = 500;

#[derive(Clone, Debug)]
pub enum Input {
    /// Nothing but the passing of time.
    Tick,
    /// From the person in this seat.
    Intent(usize, Intent),
    Answer(SearchId, Answer),
    /// Whether the boards have the screen. No clock starts before they first do.
    OnScreen(bool),
    /// Something that the player opened hides the boards. Unlike a wait for the disk, it is a pause.
    Covered,
    TogglePause,
    /// The player has turned to something else, so a game that takes time pauses.
    Away,
    Control(Control),
    Prefer(Preferences),
    /// In a contest, a step of a seat that is played elsewhere.
    Step(usize, Step<Action>),
    /// In a contest, this seat's player has gone for good.
    Left(usize),
    /// A contest has gone on for at least this long.
    Elapsed(i64),
    /// The session is about to be dropped.
    Leave,
}

/// What a person does at a board. It may or may not come to a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Click(Cell),
    /// The pointer has come over a cell, which may lie off the board.
    Hover(Cell),
    Arrow(Direction),
    /// A finger is drawn this way, from this cell.
    Swipe(Cell, Direction),
    /// Space or Enter.
    Select,
    /// A key with no meaning of its own.
    AnyKey,
    /// Stops the solution, else clears the selection, else pauses.
    Escape,
    Use(Tool),
    UseItem(Item),
    /// Attacks go to this seat from now on. Chosen again, they go to the leader.
    Aim(usize),
    Undo,
    Redo,
    Solve,
    /// Plays a part of the solution.
    Show(Extent),
    /// Back to the last position that could be won.
    Rewind,
    ToggleLight,
    /// While held, shows the finished picture, or lights up the kind under the cursor.
    Peek(bool),
    /// The right button: clears the selection, and lights up the kind of this cell's tile. Row 0
    /// lets go.
    Highlight(Cell),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    Move,
    /// The row or column in hand, which is always solved by the method.
    Line,
    Board,
}

/// For a match that is watched.
#[derive(Clone, Copy, Debug)]
pub enum Control {
    PlayOrPause,
    StepBack,
    StepForward,
    NextSpeed,
    /// To this share of the match's time.
    Seek(f32),
    /// Of a single game: stops after this many steps of its record.
    GoToStep(usize),
}

/// The options that decide what an intent means.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Preferences {
    pub hover_play: bool,
    pub arrows_move_gap: bool,
    pub coach: bool,
    pub way: Way,
    pub solve_speed: Speed,
}
