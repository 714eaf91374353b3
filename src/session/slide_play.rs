//! A person at a sliding puzzle, and the coach that knows the way.

use super::effect::Notice;
use super::input::Intent;
use super::search::{Answer, Search};
use super::turn::{Purpose, Turn};
use crate::game;
use crate::rules::Millis;
use crate::rules::link::Tool;
use crate::rules::slide::{self, Action, Guide, Solver};

/// The solution is played in about this time, within the limits of `PACE`.
const SHOW_TIME: Millis = 30_000;
const PACE: (Millis, Millis) = (40, 260);

pub struct SlidePlay {
    pub game: slide::Game,
    /// The fewest moves that solve the scramble, once that is proved.
    pub best: Option<u32>,
    /// Whether the finished picture is shown on the board.
    pub peeking: bool,
    guide: Guide,
    solution: Option<Solving>,
}

/// The solution, while it plays itself.
#[derive(Clone, Copy)]
struct Solving {
    next_move_at: Millis,
    pace: Millis,
}

impl SlidePlay {
    pub(super) fn new(game: slide::Game) -> Self {
        Self {
            game,
            best: None,
            peeking: false,
            guide: Guide::default(),
            solution: None,
        }
    }

    pub fn is_solving(&self) -> bool {
        self.solution.is_some()
    }

    /// The length of the way that the coach is showing, and whether it is proved the shortest.
    pub fn way_shown(&self) -> Option<(u32, bool)> {
        let is_coaching = self.is_solving() || self.game.hint().is_some();
        is_coaching.then(|| self.guide.remaining(self.game.board()))?
    }

    pub(super) fn next_move_at(&self) -> Option<Millis> {
        Some(self.solution?.next_move_at)
    }

    pub(super) fn stop_solving(&mut self) {
        self.solution = None;
    }

    pub(super) fn arrive(&mut self, turn: &mut Turn) {
        if Solver::can_prove(self.game.board().size()) && !turn.context.is_contest {
            turn.search(Purpose::Best, Search::Proof(self.game.start().clone()));
        }
    }

    pub(super) fn follow(&mut self, intent: Intent, turn: &mut Turn) {
        let (board, preferences) = (self.game.board(), turn.context.preferences);
        let action = match intent {
            Intent::Hover(_) if self.is_solving() || !preferences.hover_play => None,
            Intent::Peek(_) | Intent::Highlight(_) => None,
            _ if self.is_solving() => return self.stop_solving(),
            Intent::Click(cell) | Intent::Hover(cell) => board.tile(cell).map(Action::Slide),
            Intent::Arrow(direction) => {
                let side = match preferences.arrows_move_gap {
                    true => direction,
                    false => direction.opposite(),
                };
                let cell = board.size().neighbour(board.gap(), side);
                cell.and_then(|cell| board.tile(cell)).map(Action::Slide)
            }
            _ if turn.context.is_contest => None,
            Intent::Select => self.game.hint().map(Action::Slide),
            Intent::Undo => Some(Action::Undo),
            Intent::Redo => Some(Action::Redo),
            Intent::Use(Tool::Hint) => return self.find_way(Purpose::Tool(Tool::Hint), turn),
            Intent::Solve => return self.find_way(Purpose::Solution, turn),
            Intent::Use(Tool::Bomb | Tool::Refresh)
            | Intent::UseItem(_)
            | Intent::Aim(_)
            | Intent::AnyKey
            | Intent::Escape
            | Intent::Rewind
            | Intent::ToggleLight => None,
        };
        if let Some(action) = action {
            self.move_tiles(action, turn);
        }
    }

    pub(super) fn hear(&mut self, purpose: Purpose, answer: Answer, turn: &mut Turn) {
        let Answer::Way(solution) = answer else {
            return;
        };
        if purpose == Purpose::Best {
            self.best = Some(solution.tiles.len() as u32);
            self.guide.learn(self.game.start(), &solution);
        } else {
            self.guide.learn(self.game.board(), &solution);
            self.use_way(purpose, turn);
        }
    }

    /// Makes the solution's next move, if one is due.
    pub(super) fn go_on_solving(&mut self, turn: &mut Turn) {
        let now = turn.context.now;
        let Some(Solving { pace, .. }) = self.solution.take_if(|due| due.next_move_at <= now)
        else {
            return;
        };
        if let Some(tile) = self.guide.next(self.game.board()) {
            self.move_tiles(Action::Solve(tile), turn);
            let next_move_at = now + pace;
            self.solution = (!self.game.is_finished()).then_some(Solving { next_move_at, pace });
        }
    }

    /// Makes sure that the guide knows a good enough way from here, then uses it.
    fn find_way(&mut self, purpose: Purpose, turn: &mut Turn) {
        // Until the scramble's best is known, a proof could have to wait for the tables.
        let (is_patient, can_prove) = (purpose == Purpose::Solution, self.best.is_some());
        let known = self.guide.remaining(self.game.board());
        if known.is_some_and(|(_, optimal)| optimal || !is_patient && !can_prove) {
            return self.use_way(purpose, turn);
        }
        let search = Search::Way {
            board: self.game.board().clone(),
            is_patient,
            can_prove,
        };
        turn.search(purpose, search);
    }

    fn use_way(&mut self, purpose: Purpose, turn: &mut Turn) {
        let board = self.game.board().clone();
        let Some((moves, is_proved)) = self.guide.remaining(&board) else {
            return;
        };
        if purpose == Purpose::Solution {
            self.solution = Some(Solving {
                next_move_at: turn.context.now,
                pace: (SHOW_TIME / Millis::from(moves.max(1))).clamp(PACE.0, PACE.1),
            });
            return self.go_on_solving(turn);
        }
        let tile = self.guide.next(&board);
        if let Some(tile) = tile.filter(|&tile| self.game.hint() != Some(tile))
            && self.apply(Action::Hint(tile), turn)
        {
            turn.notify(Notice::HintedTile(tile));
        }
        // A proof may yet find a better tile to mark.
        if !is_proved && purpose != Purpose::BetterHint && Solver::can_prove(board.size()) {
            turn.search(Purpose::BetterHint, Search::Proof(board));
        }
    }

    fn move_tiles(&mut self, action: Action, turn: &mut Turn) {
        if self.apply(action, turn) {
            turn.leave_position();
        }
    }

    /// Plays and logs an action, unless the rules refuse it.
    fn apply(&mut self, action: Action, turn: &mut Turn) -> bool {
        let Ok(events) = self.game.apply(turn.context.at, &action) else {
            return false;
        };
        let events = events.into_iter().map(game::Event::Slide);
        turn.log(game::Action::Slide(action), events, self.game.is_finished());
        true
    }
}
