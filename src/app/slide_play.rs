//! Playing the sliding puzzle, and the coach that knows the way.

use std::sync::Arc;

use super::{App, Input, Lane, Table};
use crate::game;
use crate::rules::Millis;
use crate::rules::link::Tool;
use crate::rules::slide::{self, Action, Board, Guide, Solution, Solver};

/// What a hint may spend on a proof before it settles for a short way: about 40 ms.
const HINT_BUDGET: u64 = 800_000;
/// The same for playing the solution: about half a second.
const SOLUTION_BUDGET: u64 = 12_000_000;
/// The solution is played in about this time, within the limits of `PACE`.
const SHOW_TIME: Millis = 30_000;
const PACE: (Millis, Millis) = (40, 260);

#[derive(Default)]
pub struct Coach {
    /// The fewest moves that solve the scramble, once that is proved.
    pub best: Option<u32>,
    /// Whether the finished picture is shown on the board.
    pub peeking: bool,
    pub guide: Guide,
    /// While the solution plays, when its next move is due.
    pub(super) next_move_at: Option<Millis>,
    pace: Millis,
    /// Background proofs stop once this is dropped.
    interest: Arc<()>,
}

impl Coach {
    pub fn is_solving(&self) -> bool {
        self.next_move_at.is_some()
    }

    /// Takes over from the previous scramble's coach, so that tables being built are finished.
    pub(super) fn succeed(&mut self, previous: &Self) {
        self.interest = previous.interest.clone();
    }
}

impl App {
    /// The A key: shows the finished picture, or in Relax the kind under the cursor.
    pub fn peek(&mut self, held: bool) {
        let Some(table) = &mut self.table else { return };
        table.coach.peeking = held;
        let cell = table.hand.cursor.or(table.hand.selected);
        self.highlight(cell.filter(|_| held));
    }

    /// Proves the scramble's best in the background.
    pub(super) fn prepare_slide(&mut self) {
        let Some(serial) = self.table.as_ref().map(|table| table.serial) else {
            return;
        };
        let Some((game, coach)) = parts(&mut self.table) else {
            return;
        };
        if !Solver::can_prove(game.board().size()) {
            return;
        }
        let start = game.start().clone();
        let work = proving(&self.solver, &start, coach);
        self.jobs.run(Lane::Proofs, work, move |app, solution| {
            let table = app.table.as_mut().filter(|table| table.serial == serial);
            if let Some((table, solution)) = table.zip(solution) {
                table.coach.best = Some(solution.tiles.len() as u32);
                table.coach.guide.learn(&start, &solution);
            }
        });
    }

    pub(super) fn slide_input(&mut self, input: Input) {
        let Some((game, coach)) = parts(&mut self.table) else {
            return;
        };
        if coach.is_solving() {
            if !matches!(input, Input::Hover(_)) {
                coach.next_move_at = None;
            }
            return;
        }
        let board = game.board();
        let action = match input {
            Input::Click(cell) => board.tile(cell).map(Action::Slide),
            Input::Hover(cell) if self.settings.hover_play => board.tile(cell).map(Action::Slide),
            Input::Arrow(direction) => {
                let moves_gap = self.settings.arrows_move_gap;
                let side = if moves_gap {
                    direction
                } else {
                    direction.opposite()
                };
                let cell = board.size().neighbour(board.gap(), side);
                cell.and_then(|cell| board.tile(cell)).map(Action::Slide)
            }
            Input::Select => game.hint().map(Action::Slide),
            Input::Undo => Some(Action::Undo),
            Input::Redo => Some(Action::Redo),
            Input::Use(Tool::Hint) => return self.find_way(false, Self::give_hint),
            Input::Solve => return self.find_way(true, Self::start_solution),
            _ => None,
        };
        if let Some(action) = action {
            self.move_tiles(action);
        }
    }

    fn move_tiles(&mut self, action: Action) {
        if self.apply(catalog::Action::Slide(action)) {
            self.next_position();
            // The clock starts with the first move, even if more of them are waiting.
            self.run_or_stop_clock();
        }
    }

    /// Makes sure that the guide knows a way from here, then goes on.
    fn find_way(&mut self, is_patient: bool, then: fn(&mut Self)) {
        let Some((game, coach)) = parts(&mut self.table) else {
            return;
        };
        let board = game.board().clone();
        let known = coach.guide.remaining(&board);
        if known.is_some_and(|(_, optimal)| optimal || !is_patient && coach.best.is_none()) {
            return then(self);
        }
        // Until the scramble's best is known, a proof could have to wait for the tables.
        let (solver, can_prove) = (self.solver.clone(), coach.best.is_some());
        let work = move || {
            let budget = if is_patient {
                SOLUTION_BUDGET
            } else {
                HINT_BUDGET
            };
            let proved = can_prove.then(|| solver.shortest(&board, budget, &mut |_| true));
            proved.flatten().unwrap_or_else(|| match is_patient {
                true => solver.shorter(&board),
                false => solver.short(&board),
            })
        };
        self.search(work, move |app, solution| {
            app.learn_way(&solution);
            then(app);
        });
    }

    fn learn_way(&mut self, solution: &Solution) {
        if let Some((game, coach)) = parts(&mut self.table) {
            coach.guide.learn(game.board(), solution);
        }
    }

    /// Marks the next tile now, and marks a better one if a proof then finds it.
    fn give_hint(&mut self) {
        self.mark_next_tile();
        let Some((game, coach)) = parts(&mut self.table) else {
            return;
        };
        let board = game.board();
        let is_proved = (coach.guide.remaining(board)).is_some_and(|(_, optimal)| optimal);
        if !is_proved && Solver::can_prove(board.size()) {
            let work = proving(&self.solver, board, coach);
            self.ponder(work, |app, solution| {
                if let Some(solution) = solution {
                    app.learn_way(&solution);
                    app.mark_next_tile();
                }
            });
        }
    }

    fn mark_next_tile(&mut self) {
        if let Some((game, coach)) = parts(&mut self.table)
            && let Some(tile) = coach.guide.next(game.board())
            && game.hint() != Some(tile)
        {
            self.apply(catalog::Action::Slide(Action::Hint(tile)));
        }
    }

    fn start_solution(&mut self) {
        if let Some((game, coach)) = parts(&mut self.table)
            && let Some((moves, _)) = coach.guide.remaining(game.board())
        {
            coach.pace = (SHOW_TIME / Millis::from(moves.max(1))).clamp(PACE.0, PACE.1);
            coach.next_move_at = Some(self.now.steady);
            self.advance_solution();
        }
    }

    pub(super) fn advance_solution(&mut self) {
        let now = self.now.steady;
        let Some((game, coach)) = parts(&mut self.table) else {
            return;
        };
        if coach.next_move_at.is_some_and(|due| due <= now) {
            let tile = coach.guide.next(game.board());
            coach.next_move_at = tile.map(|_| now + coach.pace);
            if let Some(tile) = tile {
                self.move_tiles(Action::Solve(tile));
            }
        }
    }
}

fn parts(table: &mut Option<Table>) -> Option<(&slide::Game, &mut Coach)> {
    let table = table.as_mut()?;
    match &table.game {
        catalog::Game::Slide(game) => Some((game, &mut table.coach)),
        catalog::Game::Link(_) => None,
    }
}

fn proving(
    solver: &Solver,
    board: &Board,
    coach: &Coach,
) -> impl FnOnce() -> Option<Solution> + Send + use<> {
    let (solver, board) = (solver.clone(), board.clone());
    let interest = Arc::downgrade(&coach.interest);
    move || solver.shortest(&board, slide::BUDGET, &mut |_| interest.strong_count() > 0)
}
