//! One game of the sliding puzzle, which only [`Game::apply`] changes.

use serde::{Deserialize, Serialize};

use super::{Board, Deal, Grids, Rules, Tile, Unsolvable};
use crate::rules::{Cell, Millis};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// This tile, and every one between it and the gap.
    Slide(Tile),
    /// A slide that the solver makes. A game that ends with one is no win.
    Solve(Tile),
    Hint(Tile),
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
    /// One board of several is solved, and the next has taken its place.
    NextBoard,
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
    OutOfLine(Tile),
    NothingToUndo,
    NothingToRedo,
}

#[derive(Clone, Debug)]
pub struct Game {
    start: Board,
    rules: Rules,
    /// The gap's route through each board that came before this one.
    routes: Vec<Vec<Cell>>,
    board: Board,
    /// Where the gap stood before each slide that can be undone.
    past: Vec<Cell>,
    /// Where it stood before each undo that can be redone.
    future: Vec<Cell>,
    moves: u32,
    ms: Millis,
    grids: Grids,
    /// The time of the first slide, and the time at which each board was done.
    started_at: Option<Millis>,
    done_at: Vec<Millis>,
    hint: Option<Tile>,
    assisted: bool,
    /// Whether the solver made the last slide of any board.
    solver_finished: bool,
    is_finished: bool,
}

impl Game {
    pub fn new(start: Board) -> Result<Self, SetupError> {
        Self::dealt(Deal::plain(start))
    }

    pub fn dealt(Deal { board: start, rules }: Deal) -> Result<Self, SetupError> {
        if let Some(why) = start.unsolvable() {
            return Err(SetupError::Unsolvable(why));
        }
        if start.is_solved() {
            return Err(SetupError::Solved);
        }
        Ok(Self {
            board: start.clone(),
            grids: Grids::new(start.size()),
            started_at: None,
            done_at: Vec::new(),
            start,
            rules,
            routes: Vec::new(),
            past: Vec::new(),
            future: Vec::new(),
            moves: 0,
            ms: 0,
            hint: None,
            assisted: false,
            solver_finished: false,
            is_finished: false,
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
        let mut events = vec![self.perform(*action)?];
        self.ms = at;
        self.started_at = self.started_at.or(self.has_started().then_some(at));
        self.grids.follow(&self.board);
        let is_help = match action {
            Action::Slide(_) => false,
            Action::Undo | Action::Redo => !self.rules.has_free_undo,
            Action::Solve(_) | Action::Hint(_) => true,
        };
        if is_help && !self.assisted {
            self.assisted = true;
            events.push(Event::Assisted);
        }
        if self.rules.is_met_by(&self.board) {
            self.solver_finished |= matches!(action, Action::Solve(_));
            events.push(self.leave_board());
        }
        Ok(events)
    }

    fn perform(&mut self, action: Action) -> Result<Event, IllegalMove> {
        match action {
            Action::Slide(tile) | Action::Solve(tile) | Action::Hint(tile)
                if !self.can_slide(tile) =>
            {
                Err(IllegalMove::OutOfLine(tile))
            }
            Action::Slide(tile) | Action::Solve(tile) => {
                self.future.clear();
                Ok(self.advance(self.board.cell_of(tile)))
            }
            Action::Redo => {
                let gap = self.future.pop().ok_or(IllegalMove::NothingToRedo)?;
                Ok(self.advance(gap))
            }
            Action::Undo => {
                let gap = self.past.pop().ok_or(IllegalMove::NothingToUndo)?;
                Ok(self.retreat(gap))
            }
            Action::Hint(tile) => {
                self.hint = Some(tile);
                Ok(Event::Hinted)
            }
        }
    }

    fn leave_board(&mut self) -> Event {
        self.done_at.push(self.ms);
        let Some(next) = self.rules.later.get(self.stage()) else {
            self.is_finished = true;
            return Event::Solved { won: self.is_won() };
        };
        self.routes.push(self.route());
        self.grids = Grids::new(next.size());
        self.board = next.clone();
        self.past.clear();
        Event::NextBoard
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

    /// The scramble of the board in hand.
    pub fn start(&self) -> &Board {
        self.stage().checked_sub(1).map_or(&self.start, |earlier| &self.rules.later[earlier])
    }

    pub fn grids(&self) -> &Grids {
        &self.grids
    }

    /// How long a blindfolded player looked at the board, once the first slide is made.
    pub fn memorising(&self) -> Option<Millis> {
        self.started_at.filter(|_| self.rules.is_blind)
    }

    /// How long each board took, of those that are done.
    pub fn board_times(&self) -> impl Iterator<Item = Millis> {
        self.done_at
            .iter()
            .zip([&0].into_iter().chain(&self.done_at))
            .map(|(end, start)| end - start)
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The board in hand, from 0.
    pub fn stage(&self) -> usize {
        self.routes.len()
    }

    /// Each scramble so far, with the cells where its gap has stood. What was undone is left out.
    pub fn routes(&self) -> impl Iterator<Item = (&Board, Vec<Cell>)> {
        let routes = self.routes.iter().cloned().chain([self.route()]);
        [&self.start].into_iter().chain(&self.rules.later).zip(routes)
    }

    fn route(&self) -> Vec<Cell> {
        [&self.past[..], &[self.board.gap()]].concat()
    }

    pub fn boards(&self) -> usize {
        self.rules.later.len() + 1
    }

    /// Whether the tiles hide their faces just now. Any help takes the blindfold off.
    pub fn is_veiled(&self) -> bool {
        self.rules.is_blind && self.has_started() && !self.assisted && !self.is_finished
    }

    /// Whether the clock runs.
    pub fn takes_time(&self) -> bool {
        (self.has_started() || self.rules.is_blind) && !self.is_finished
    }

    /// A move is one tile going one cell.
    pub fn moves(&self) -> u32 {
        self.moves
    }

    /// The time of the last action.
    pub fn ms(&self) -> Millis {
        self.ms
    }

    /// From the first slide on, even if that is undone.
    pub fn has_started(&self) -> bool {
        self.stage() > 0 || !(self.past.is_empty() && self.future.is_empty())
    }

    pub fn assisted(&self) -> bool {
        self.assisted
    }

    pub fn is_finished(&self) -> bool {
        self.is_finished
    }

    pub fn is_won(&self) -> bool {
        self.is_finished() && !self.solver_finished && !(self.rules.is_exercise && self.assisted)
    }

    /// The share of the tiles' first distance from home that is gone, from 0 to 1.
    pub fn progress(&self) -> f32 {
        let share = 1.0 - self.board.distance() as f32 / self.start().distance() as f32;
        (self.stage() as f32 + share.max(0.0)) / self.boards() as f32
    }

    /// The tile that is marked, until the board changes.
    pub fn hint(&self) -> Option<Tile> {
        self.hint
    }

    pub fn can_slide(&self, tile: Tile) -> bool {
        !self.is_finished() && self.board.can_slide(tile)
    }

    pub fn can_undo(&self) -> bool {
        !self.is_finished() && !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }
}
