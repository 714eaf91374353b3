//! One game of the sliding puzzle, which only [`Game::apply`] changes.

use serde::{Deserialize, Serialize};

use super::{Board, Unsolvable};
use crate::rules::{Cell, Millis};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// This tile, and every one between it and the gap.
    Slide(u8),
    /// A slide that the solver makes. A game that ends with one is no win.
    Solve(u8),
    Hint(u8),
    /// Takes back one whole slide, and its moves from the count.
    Undo,
    Redo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// By a slide, an undo or a redo.
    Slid {
        tiles: u8,
    },
    Hinted,
    /// Comes once, at the moment when the game stops being clean.
    Assisted,
    Solved {
        won: bool,
    },
}

/// Why a board cannot open a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetupError {
    Unsolvable(Unsolvable),
    Solved,
}

/// Why an action is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IllegalMove {
    GameOver,
    /// Its time is before the last action's.
    BackInTime,
    /// This tile is not in the gap's row or column.
    OutOfLine(u8),
    NothingToUndo,
    NothingToRedo,
}

#[derive(Clone, Debug)]
pub struct Game {
    start: Board,
    board: Board,
    /// Where the gap stood before each slide that can be undone.
    past: Vec<Cell>,
    /// Where it stood before each undo that can be redone.
    future: Vec<Cell>,
    moves: u32,
    ms: Millis,
    hint: Option<u8>,
    assisted: bool,
    solver_moved_last: bool,
}

impl Game {
    pub fn new(start: Board) -> Result<Self, SetupError> {
        if let Some(why) = start.unsolvable() {
            return Err(SetupError::Unsolvable(why));
        }
        if start.is_solved() {
            return Err(SetupError::Solved);
        }
        Ok(Self {
            board: start.clone(),
            start,
            past: Vec::new(),
            future: Vec::new(),
            moves: 0,
            ms: 0,
            hint: None,
            assisted: false,
            solver_moved_last: false,
        })
    }

    /// A refused action changes nothing.
    pub fn apply(&mut self, at: Millis, action: &Action) -> Result<Vec<Event>, IllegalMove> {
        if self.is_finished() {
            return Err(IllegalMove::GameOver);
        }
        if at < self.ms {
            return Err(IllegalMove::BackInTime);
        }
        let mut events = Vec::new();
        match *action {
            Action::Slide(tile) | Action::Solve(tile) => {
                let cell = self.slidable(tile)?;
                self.future.clear();
                events.push(self.advance(cell));
                self.solver_moved_last = matches!(action, Action::Solve(_));
            }
            Action::Redo => {
                let cell = self.future.pop();
                events.push(self.advance(cell.ok_or(IllegalMove::NothingToRedo)?));
            }
            Action::Undo => {
                let cell = self.past.pop();
                events.push(self.retreat(cell.ok_or(IllegalMove::NothingToUndo)?));
            }
            Action::Hint(tile) => {
                self.slidable(tile)?;
                self.hint = Some(tile);
                events.push(Event::Hinted);
            }
        }
        self.ms = at;
        if !self.assisted && !matches!(action, Action::Slide(_)) {
            self.assisted = true;
            events.push(Event::Assisted);
        }
        if self.is_finished() {
            events.push(Event::Solved { won: self.is_won() });
        }
        Ok(events)
    }

    fn slidable(&self, tile: u8) -> Result<Cell, IllegalMove> {
        if self.can_slide(tile) {
            Ok(self.board.cell_of(tile))
        } else {
            Err(IllegalMove::OutOfLine(tile))
        }
    }

    fn advance(&mut self, gap: Cell) -> Event {
        self.past.push(self.board.gap());
        let tiles = self.board.move_gap(gap);
        self.moves += u32::from(tiles);
        self.hint = None;
        Event::Slid { tiles }
    }

    fn retreat(&mut self, gap: Cell) -> Event {
        self.future.push(self.board.gap());
        let tiles = self.board.move_gap(gap);
        self.moves -= u32::from(tiles);
        self.hint = None;
        Event::Slid { tiles }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn start(&self) -> &Board {
        &self.start
    }

    /// A move is one tile going one cell.
    pub fn moves(&self) -> u32 {
        self.moves
    }

    /// The time of the last action.
    pub fn ms(&self) -> Millis {
        self.ms
    }

    /// The clock runs from the first slide on, even if that is undone.
    pub fn has_started(&self) -> bool {
        !(self.past.is_empty() && self.future.is_empty())
    }

    pub fn assisted(&self) -> bool {
        self.assisted
    }

    pub fn is_finished(&self) -> bool {
        self.board.is_solved()
    }

    pub fn is_won(&self) -> bool {
        self.is_finished() && !self.solver_moved_last
    }

    /// The share of the tiles' first distance from home that is gone, from 0 to 1.
    pub fn progress(&self) -> f32 {
        (1.0 - self.board.distance() as f32 / self.start.distance() as f32).max(0.0)
    }

    /// The tile that is marked, until the board changes.
    pub fn hint(&self) -> Option<u8> {
        self.hint
    }

    pub fn can_slide(&self, tile: u8) -> bool {
        !self.is_finished() && self.board.can_slide(tile)
    }

    pub fn can_undo(&self) -> bool {
        !self.is_finished() && !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }
}
