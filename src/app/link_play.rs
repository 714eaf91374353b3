//! Playing link-match: selection, the cursor, and the tools with the searches behind them.

use super::{App, Cue, Input, Table};
use crate::game::{self, Family};
use crate::i18n::msg;
use crate::rules::link::{self, Action, Deal, Effort, Guide, Kind, Pair, Tool, Verdict};
use crate::rules::{Cell, Direction};
use crate::sound::Sound;

#[derive(Default)]
pub struct Hand {
    pub selected: Option<Cell>,
    /// Shown once the keyboard is used.
    pub cursor: Option<Cell>,
    pub pointer: Option<Cell>,
    /// The kind that is highlighted.
    pub lit: Option<Kind>,
    /// Whether the light that shows the outlook is on.
    pub light: bool,
    pub outlook: Outlook,
    guide: Guide,
}

/// What is known about whether the board can still be cleared.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Outlook {
    #[default]
    Unsearched,
    Clearable,
    Lost,
    /// The search gave up.
    Unknown,
}

impl App {
    /// Highlights the kind of a cell's tile, in Relax, or with `None` stops doing so.
    pub fn highlight(&mut self, cell: Option<Cell>) {
        if let Some(table) = &mut self.table {
            let cell = cell.filter(|_| table.mode().family() == Family::Relax);
            table.hand.lit = cell.and_then(|cell| table.link()?.board().kind(cell));
        }
    }

    pub(super) fn prepare_link(&mut self) {
        if let Some((game, hand, seed)) = parts(&mut self.table) {
            hand.guide = Guide::recover(game, seed);
            self.board_changed();
        }
    }

    pub(super) fn link_input(&mut self, input: Input) {
        let is_relax =
            (self.table.as_ref()).is_some_and(|table| table.mode().family() == Family::Relax);
        let Some((game, hand, seed)) = parts(&mut self.table) else {
            return;
        };
        if game.status() == link::Status::BetweenStages {
            if !matches!(input, Input::Hover(_)) {
                let deal = game.next_stage(seed);
                hand.guide = Guide::default();
                self.lay_out(deal, Action::NextStage);
            }
            return;
        }
        match input {
            Input::Click(cell) => {
                hand.cursor = None;
                self.pick(cell);
            }
            Input::Arrow(direction) => self.move_cursor(Some(direction)),
            Input::Select => match hand.cursor {
                Some(cell) => self.pick(cell),
                None => self.move_cursor(None),
            },
            Input::Use(tool) if !game.can_use(tool) => {}
            Input::Use(Tool::Hint) if game.hint().is_some() => {}
            Input::Use(Tool::Refresh) => {
                let deal = game.refreshed(seed);
                self.lay_out(deal, Action::Refresh);
            }
            Input::Use(tool) => self.advise(tool),
            Input::Undo => self.change_board(Action::Undo),
            Input::Redo => self.change_board(Action::Redo),
            Input::Rewind => self.rewind(),
            Input::ToggleLight if is_relax => {
                hand.light = !hand.light;
                self.count_as_assisted();
                self.update_light();
            }
            Input::ToggleLight | Input::Hover(_) | Input::AnyKey | Input::Escape | Input::Solve => {
            }
        }
    }

    fn pick(&mut self, cell: Cell) {
        let Some((game, hand, _)) = parts(&mut self.table) else {
            return;
        };
        let board = game.board();
        let Some(kind) = board.kind(cell) else { return };
        let Some(from) = hand.selected.replace(cell) else {
            return self.sound(Sound::Select);
        };
        if from == cell {
            hand.selected = None;
            return;
        }
        if board.path(from, cell).is_some() {
            return self.take(Pair { from, to: cell }, Action::Pair);
        }
        let is_same_kind = board.kind(from) == Some(kind);
        let detour = is_same_kind.then(|| board.detour(from, cell)).flatten();
        let why = match (is_same_kind, &detour) {
            (false, _) => Cue::Announce(msg!("Those two are different.")),
            (true, Some(_)) => Cue::Say(msg!("That path needs more than two bends.")),
            (true, None) => Cue::Say(msg!("Other tiles block every way between those two.")),
        };
        let cells = [from, cell];
        self.cues.extend([Cue::Missed { cells, detour }, why]);
        self.sound(if is_same_kind {
            Sound::Miss
        } else {
            Sound::Select
        });
    }

    /// The cursor first appears where it is needed. It then wraps around the edges.
    fn move_cursor(&mut self, direction: Option<Direction>) {
        let Some((game, hand, _)) = parts(&mut self.table) else {
            return;
        };
        let (board, size) = (game.board(), game.board().size());
        let first_tile = || size.cells().find(|&cell| board.kind(cell).is_some());
        hand.cursor = match (hand.cursor, direction) {
            (Some(cell), Some(direction)) => size.neighbour(cell, direction).or_else(|| {
                let back = |&cell: &Cell| size.neighbour(cell, direction.opposite());
                std::iter::successors(Some(cell), back).last()
            }),
            _ => hand.selected.or_else(first_tile),
        };
    }

    fn take(&mut self, pair: Pair, action: fn(Pair) -> Action) {
        if let Some((game, hand, _)) = parts(&mut self.table) {
            (hand.guide).played(game.board(), game.plan().rules.gravity, pair);
            self.change_board(action(pair));
        }
    }

    fn lay_out(&mut self, deal: Deal, action: fn(link::Board) -> Action) {
        if let Some((game, hand, _)) = parts(&mut self.table) {
            (hand.guide).learn(&deal.board, game.plan().rules.gravity, &deal.line);
            self.change_board(action(deal.board));
        }
    }

    fn change_board(&mut self, action: Action) {
        if self.apply(catalog::Action::Link(action)) {
            self.board_changed();
        }
    }

    fn board_changed(&mut self) {
        self.next_position();
        let Some((game, hand, seed)) = parts(&mut self.table) else {
            return;
        };
        hand.selected = None;
        hand.outlook = Outlook::Unsearched;
        if !game.is_dead() {
            self.update_light();
        } else if game.plan().rules.is_timed() {
            let deal = game.refreshed(seed);
            self.lay_out(deal, Action::FreeRefresh);
        } else {
            hand.outlook = Outlook::Lost;
        }
    }

    fn update_light(&mut self) {
        let Some((game, hand, _)) = parts(&mut self.table) else {
            return;
        };
        if !hand.light || hand.outlook != Outlook::Unsearched {
            return;
        }
        if hand.guide.next(game.board()).is_some() {
            hand.outlook = Outlook::Clearable;
        } else {
            let work = solving(game, Effort::Thorough);
            self.ponder(work, Self::learn_verdict);
        }
    }

    fn learn_verdict(&mut self, verdict: Verdict) {
        let Some((game, hand, _)) = parts(&mut self.table) else {
            return;
        };
        hand.outlook = match verdict {
            Verdict::Solved(line) => {
                (hand.guide).learn(game.board(), game.plan().rules.gravity, &line);
                Outlook::Clearable
            }
            Verdict::Impossible => Outlook::Lost,
            Verdict::Unknown if hand.outlook == Outlook::Unsearched => Outlook::Unknown,
            Verdict::Unknown => hand.outlook,
        };
    }

    /// Uses a hint or a bomb, on a pair that keeps the board clearable where one is found.
    fn advise(&mut self, tool: Tool) {
        let Some((game, hand, _)) = parts(&mut self.table) else {
            return;
        };
        let winning = hand.guide.next(game.board());
        if let Some(pair) = game.hint().or(winning) {
            return self.use_on(pair, tool);
        }
        if hand.outlook == Outlook::Unsearched {
            let work = solving(game, Effort::Hint);
            return self.search(work, move |app, verdict| {
                app.learn_verdict(verdict);
                app.advise(tool);
            });
        }
        let is_lost = hand.outlook == Outlook::Lost && !game.plan().rules.is_timed();
        if is_lost && tool == Tool::Hint {
            self.sound(Sound::Miss);
            self.count_as_assisted();
        } else if let Some(&pair) = game.board().pairs().first() {
            self.use_on(pair, tool);
        }
    }

    fn use_on(&mut self, pair: Pair, tool: Tool) {
        if tool == Tool::Bomb {
            self.take(pair, Action::Bomb);
        } else if self.apply(catalog::Action::Link(Action::Hint(pair))) {
            self.sound(Sound::Select);
        }
    }

    fn rewind(&mut self) {
        let Some((game, hand, _)) = parts(&mut self.table) else {
            return;
        };
        if hand.outlook != Outlook::Lost || !game.can_undo() {
            return;
        }
        let (earlier, guide) = (game.earlier_boards(), hand.guide.clone());
        let gravity = game.plan().rules.gravity;
        let work = move || {
            let (steps, line) = link::last_winnable(&earlier, gravity, &guide)?;
            let board = earlier.into_iter().nth(steps.checked_sub(1)? as usize)?;
            Some((steps, board, line))
        };
        self.search(work, move |app, found| {
            let Some((steps, board, line)) = found else {
                return app.say(msg!("No earlier position could be proved clearable."));
            };
            if let Some((_, hand, _)) = parts(&mut app.table) {
                hand.guide.learn(&board, gravity, &line);
            }
            app.change_board(Action::Rewind(steps));
        });
    }

    fn count_as_assisted(&mut self) {
        if parts(&mut self.table).is_some_and(|(game, ..)| !game.assisted()) {
            self.apply(catalog::Action::Link(Action::Assist));
        }
    }
}

/// The link game on the table, the player's hand, and the deal's seed.
fn parts(table: &mut Option<Table>) -> Option<(&link::Game, &mut Hand, u32)> {
    let table = table.as_mut()?;
    match &table.game {
        catalog::Game::Link(game) => Some((game, &mut table.hand, table.record.code.seed)),
        catalog::Game::Slide(_) => None,
    }
}

fn solving(game: &link::Game, effort: Effort) -> impl FnOnce() -> Verdict + Send + use<> {
    let (board, gravity) = (game.board().clone(), game.plan().rules.gravity);
    move || link::solve(&board, gravity, effort)
}
