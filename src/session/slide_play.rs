//! A person at a sliding puzzle, and the coach that knows the way.

use std::iter::successors;

use super::effect::Notice;
use super::input::{Extent, Intent};
use super::search::{Answer, Search};
use super::turn::{Purpose, Turn};
use crate::formats::settings::{Speed, Way};
use crate::game;
use crate::game::Help;
use crate::game::lessons::{self, Mistake};
use crate::rules::Millis;
use crate::rules::link::Tool;
use crate::rules::slide::method::{self, Advice};
use crate::rules::slide::{self, Action, Board, Guide, Solver, Tile};

/// The solution is played in about this time, within the limits of `PACE`.
const SHOW_TIME: Millis = 30_000;
const PACE: (Millis, Millis) = (40, 260);
/// A learner follows each move.
const LESSON_PACE: (Millis, Millis) = (400, 1000);
/// The method takes about this many moves for each cell that a tile is from home.
const MOVES_A_CELL: u32 = 4;

pub struct SlidePlay {
    pub game: slide::Game,
    /// The fewest moves that solve the scramble, once that is proved.
    pub best: Option<u32>,
    /// Whether the finished picture is shown on the board.
    pub peeking: bool,
    /// The one that has brought back help in a lesson.
    pub mistake: Option<Mistake>,
    /// What a learner's moves are held against. Only an exercise has it.
    coachs_moves: Option<u32>,
    guide: Guide,
    solution: Option<Solving>,
    /// The way that the last hint or solution took, and how much of a solution was asked for.
    way: Way,
    extent: Extent,
    /// Hover play waits for this, so that the pointer's way to the board moves nothing.
    has_reached_gap: bool,
}

/// The solution, while it plays itself.
#[derive(Clone, Copy)]
struct Solving {
    next_move_at: Millis,
    pace: Millis,
    /// Where it began: the board, and the rows and columns that were left.
    stage: usize,
    lines: usize,
}

impl SlidePlay {
    pub(super) fn new(game: slide::Game) -> Self {
        Self {
            coachs_moves: game.rules().is_exercise.then(|| lessons::coachs_moves(&game)),
            game,
            best: None,
            peeking: false,
            mistake: None,
            guide: Guide::default(),
            solution: None,
            way: Way::Rows,
            extent: Extent::Board,
            has_reached_gap: false,
        }
    }

    pub fn is_solving(&self) -> bool {
        self.solution.is_some()
    }

    /// The method's advice, if the coach is on, or a hint or the solution is following it.
    pub fn advice(&self, is_coached: bool) -> Option<Advice> {
        let is_wanted = (is_coached || self.is_showing(Way::Rows)) && !self.game.is_finished();
        is_wanted.then(|| method::advice(self.game.board()))?
    }

    /// The length of the short way that is being shown, and whether it is proved the shortest.
    pub fn way_shown(&self) -> Option<(u32, bool)> {
        self.is_showing(Way::Shortest).then(|| self.guide.remaining(self.game.board()))?
    }

    fn is_showing(&self, way: Way) -> bool {
        self.way == way && (self.is_solving() || self.game.hint().is_some())
    }

    pub(super) fn next_move_at(&self) -> Option<Millis> {
        Some(self.solution?.next_move_at)
    }

    pub(super) fn look_away(&mut self) {
        self.peeking = false;
        self.solution = None;
        self.has_reached_gap = false;
    }

    pub(super) fn arrive(&mut self, turn: &mut Turn) {
        let is_whole = self.game.boards() == 1 && self.game.rules().enough.is_none();
        if is_whole && Solver::can_prove(self.game.board().size()) && !turn.context.is_contest {
            turn.search(Purpose::Best, Search::Proof(self.game.start().clone()));
        }
    }

    pub(super) fn follow(&mut self, intent: Intent, turn: &mut Turn) {
        let (board, preferences) = (self.game.board(), turn.context.preferences);
        self.has_reached_gap |= intent == Intent::Hover(board.gap());
        let may_hover = preferences.hover_play && self.has_reached_gap && !self.is_solving();
        let action = match intent {
            Intent::Hover(_) if !may_hover => None,
            Intent::Peek(_) | Intent::Highlight(_) => None,
            _ if self.is_solving() => return self.solution = None,
            // The picture hides the tile that would move.
            Intent::Click(_) | Intent::Swipe(..) if self.peeking => return self.peeking = false,
            Intent::Click(cell) | Intent::Hover(cell) => board.tile(cell).map(Action::Slide),
            // Toward the gap, it pushes every tile between. Elsewhere it does what an arrow does.
            Intent::Swipe(cell, way) => {
                let mut ahead = successors(Some(cell), |&it| board.size().neighbour(it, way));
                let pushed = board.tile(cell).filter(|_| ahead.any(|it| it == board.gap()));
                pushed.or(board.going(way)).map(Action::Slide)
            }
            Intent::Arrow(way) if preferences.arrows_move_gap => {
                board.going(way.opposite()).map(Action::Slide)
            }
            Intent::Arrow(way) => board.going(way).map(Action::Slide),
            _ if turn.context.is_contest => None,
            Intent::Select => self.game.hint().map(Action::Slide),
            Intent::Undo => Some(Action::Undo),
            Intent::Redo => Some(Action::Redo),
            Intent::Use(Tool::Hint) => return self.hint(turn),
            Intent::Solve => return self.solve(Extent::Board, turn),
            Intent::Show(extent) => return self.solve(extent, turn),
            Intent::Use(Tool::Bomb | Tool::Refresh)
            | Intent::UseItem(_)
            | Intent::Aim(_)
            | Intent::AnyKey
            | Intent::Escape
            | Intent::Rewind
            | Intent::ToggleLight => None,
        };
        let Some(action) = action else { return };
        if matches!(action, Action::Slide(tile) if self.game.can_slide(tile)) {
            self.admit_coach(turn);
        }
        let is_judged = action != Action::Undo && turn.record.code.mode.help() >= Some(Help::Aim);
        let before = is_judged.then(|| self.game.board().clone());
        self.move_tiles(action, turn);
        if let Some(before) = before {
            self.mind_mistakes(&before, turn);
        }
        // A click leaves the pointer on the gap.
        self.has_reached_gap |= intent == Intent::Click(self.game.board().gap());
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

    pub(super) fn pass_time(&mut self, turn: &mut Turn) {
        if self.game.takes_time() {
            self.admit_coach(turn);
        }
        self.go_on_solving(turn);
    }

    /// The coach is help, and the record shows it as a hint. Until the clock starts, it can still be
    /// turned off for a clean game.
    fn admit_coach(&mut self, turn: &mut Turn) {
        let is_own_choice = !turn.context.is_contest && !self.game.rules().is_exercise;
        let is_coached = turn.context.preferences.coach && is_own_choice;
        if is_coached
            && !self.game.assisted()
            && let Some(tile) = self.next_by(Way::Rows)
        {
            self.way = Way::Rows;
            self.apply(Action::Hint(tile), turn);
        }
    }

    /// In a lesson, a mistake brings back a step of help. The record shows that as a hint.
    fn mind_mistakes(&mut self, before: &Board, turn: &mut Turn) {
        let game = &self.game;
        if let Some(coach) = self.coachs_moves.filter(|_| !game.assisted() && !game.is_finished())
            && let Some(mistake) = Mistake::find(before, game.board(), game.moves(), coach)
        {
            self.way = Way::Rows;
            self.mark_next(turn);
            self.mistake = Some(mistake);
            turn.notify(Notice::Mistake(mistake));
        }
    }

    fn next_by(&self, way: Way) -> Option<Tile> {
        let board = self.game.board();
        match way {
            Way::Rows => method::advice(board)?.first(board),
            Way::Shortest => self.guide.next(board),
        }
    }

    /// The way that the player has chosen in the options. A lesson always goes row by row, and a
    /// child's puzzle is only a few moves from home.
    fn chosen_way(turn: &Turn) -> Way {
        match turn.record.code.mode.lesson() {
            Some(_) => Way::Rows,
            None if turn.record.code.mode.step().is_some() => Way::Shortest,
            None => turn.context.preferences.way,
        }
    }

    fn hint(&mut self, turn: &mut Turn) {
        self.way = Self::chosen_way(turn);
        match self.way {
            Way::Rows => self.mark_next(turn),
            Way::Shortest => self.find_way(Purpose::Tool(Tool::Hint), turn),
        }
    }

    fn mark_next(&mut self, turn: &mut Turn) {
        let tile = self.next_by(self.way).filter(|&tile| self.game.hint() != Some(tile));
        if let Some(tile) = tile
            && self.apply(Action::Hint(tile), turn)
        {
            turn.notify(Notice::HintedTile(tile));
        }
    }

    fn solve(&mut self, extent: Extent, turn: &mut Turn) {
        self.extent = extent;
        self.way = if extent == Extent::Line { Way::Rows } else { Self::chosen_way(turn) };
        match self.way {
            Way::Rows => self.start_solving(self.game.board().distance() * MOVES_A_CELL, turn),
            Way::Shortest => self.find_way(Purpose::Solution, turn),
        }
    }

    fn start_solving(&mut self, moves: u32, turn: &mut Turn) {
        let (least, most) = if self.game.rules().is_exercise { LESSON_PACE } else { PACE };
        self.solution = Some(Solving {
            next_move_at: turn.context.now,
            pace: (SHOW_TIME / Millis::from(moves.max(1))).clamp(least, most),
            stage: self.game.stage(),
            lines: method::lines_left(self.game.board()),
        });
        self.go_on_solving(turn);
    }

    /// Makes the solution's next move, if one is due.
    fn go_on_solving(&mut self, turn: &mut Turn) {
        let now = turn.context.now;
        let due = self.solution.take_if(|due| due.next_move_at <= now);
        let Some((solving, tile)) = due.and_then(|due| Some((due, self.next_by(self.way)?))) else {
            return;
        };
        self.move_tiles(Action::Solve(tile), turn);
        let goes_on = match self.extent {
            _ if self.game.is_finished() || self.game.stage() != solving.stage => false,
            Extent::Move => false,
            Extent::Line => method::lines_left(self.game.board()) >= solving.lines,
            Extent::Board => true,
        };
        let pause = match turn.context.preferences.solve_speed {
            Speed::Slow => solving.pace * 3,
            Speed::Normal => solving.pace,
            Speed::Fast => solving.pace / 3,
        };
        self.solution = goes_on.then_some(Solving { next_move_at: now + pause, ..solving });
    }

    /// Makes sure that the guide knows a good enough way from here, then uses it.
    fn find_way(&mut self, purpose: Purpose, turn: &mut Turn) {
        // Until the scramble's best is known, a proof could have to wait for the tables.
        let is_patient = purpose == Purpose::Solution && self.extent == Extent::Board;
        let can_prove = self.best.is_some();
        let known = self.guide.remaining(self.game.board());
        if known.is_some_and(|(_, optimal)| optimal || !is_patient && !can_prove) {
            return self.use_way(purpose, turn);
        }
        let search = Search::Way { board: self.game.board().clone(), is_patient, can_prove };
        turn.search(purpose, search);
    }

    fn use_way(&mut self, purpose: Purpose, turn: &mut Turn) {
        let board = self.game.board().clone();
        // A proof may come after the player has asked for the other way.
        let known = self.guide.remaining(&board).filter(|_| self.way == Way::Shortest);
        let Some((moves, is_proved)) = known else {
            return;
        };
        if purpose == Purpose::Solution {
            return self.start_solving(moves, turn);
        }
        self.mark_next(turn);
        // A proof may yet find a better tile to mark.
        if !is_proved && purpose != Purpose::BetterHint && Solver::can_prove(board.size()) {
            turn.search(Purpose::BetterHint, Search::Proof(board));
        }
    }

    fn move_tiles(&mut self, action: Action, turn: &mut Turn) {
        let stage = self.game.stage();
        if self.apply(action, turn) {
            self.peeking = false;
            turn.leave_position();
        }
        self.has_reached_gap &= self.game.stage() == stage;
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
