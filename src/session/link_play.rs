//! A person at a link-match board: the selection, the cursor, and the tools with their searches.

use super::effect::{Animation, Notice};
use super::input::{DOUBLE_CLICK, Intent};
use super::search::{Answer, Search};
use super::turn::{Purpose, Turn};
use crate::game::{self, Code, Feature, GameRef};
use crate::rules::link::{
    self, Action, Attack, Deal, Effort, Gravity, Guide, Item, Kind, Mark, Pair, Tool, Verdict,
};
use crate::rules::{Cell, Direction, Millis};
use crate::sound::Sound;

const LAST_SECONDS: Millis = 5;
const SHORT_FUSE: u16 = 2;

pub struct LinkPlay {
    pub game: link::Game,
    pub selected: Option<Cell>,
    /// Shown once the keyboard is used.
    pub cursor: Option<Cell>,
    pub pointer: Option<Cell>,
    /// The kind that is highlighted.
    pub lit: Option<Kind>,
    /// Whether the light that shows the outlook is on.
    pub light: bool,
    pub outlook: Outlook,

    code: Code,
    guide: Guide,
    /// The last click that was heeded, and when it came.
    last_click: Option<(Cell, Millis)>,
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

impl LinkPlay {
    pub(super) fn new(game: link::Game, code: Code) -> Self {
        Self {
            guide: Guide::recover(&game, code.seed),
            game,
            selected: None,
            cursor: None,
            pointer: None,
            lit: None,
            light: false,
            outlook: Outlook::Unsearched,

            code,
            last_click: None,
        }
    }

    /// Heeds what only changes how the board looks, and so need not wait for a search.
    pub(super) fn point(&mut self, intent: Intent) {
        let cell = match intent {
            Intent::Hover(cell) => return self.pointer = Some(self.game.seen(cell)),
            Intent::Highlight(cell) => {
                self.selected = self.selected.filter(|_| cell.row == 0);
                Some(cell)
            }
            Intent::Peek(held) => self.cursor.or(self.selected).filter(|_| held),
            _ => return,
        };
        let cell = cell.filter(|_| self.code.mode.family().has(Feature::Light));
        let cell = cell.filter(|&cell| self.game.board().mark(cell) != Some(Mark::Veil));
        self.lit = cell.and_then(|cell| self.game.board().kind(cell));
    }

    /// `came` is the monotonic clock's reading when the player did it.
    pub(super) fn follow(&mut self, intent: Intent, came: Millis, turn: &mut Turn) {
        match intent {
            Intent::Hover(_) | Intent::Peek(_) | Intent::Highlight(_) | Intent::Escape => {}
            _ if self.game.status() == link::Status::BetweenStages => {
                self.guide = Guide::default();
                let deal = self.game.next_stage(self.code.seed);
                let gravity = self.game.plan().rules.gravity_at(self.game.stage() + 1);
                self.guide.learn(&deal.board, gravity, &deal.line);
                self.change_board(Action::NextStage(deal.board), turn);
            }
            Intent::Click(_) | Intent::Select | Intent::Use(_) | Intent::UseItem(_)
                if self.game.items().is_frozen(turn.context.at) => {}
            Intent::Click(cell) => self.click(self.game.seen(cell), came, turn),
            Intent::Arrow(sideways @ (Direction::Left | Direction::Right))
                if self.game.is_mirrored() =>
            {
                self.move_cursor(Some(sideways.opposite()))
            }
            Intent::Arrow(direction) => self.move_cursor(Some(direction)),
            Intent::Select => match self.cursor {
                Some(cell) => self.pick(cell, turn),
                None => self.move_cursor(None),
            },
            Intent::Use(tool) if !self.game.can_use(tool) => {}
            Intent::Use(Tool::Hint) if self.game.hint().is_some() => {}
            Intent::Use(Tool::Refresh) => {
                self.lay_out(self.game.refreshed(self.code.seed), Action::Refresh, turn);
            }
            Intent::Use(tool) => self.advise(tool, turn),
            Intent::UseItem(Item::Tool(tool)) => self.follow(Intent::Use(tool), came, turn),
            Intent::UseItem(item) if self.game.held(item) == 0 => {}
            Intent::UseItem(Item::Shield) => _ = self.apply(Action::Shield, turn),
            Intent::UseItem(Item::Attack(attack)) => self.throw(attack, turn),
            Intent::Undo => self.change_board(Action::Undo, turn),
            Intent::Redo => self.change_board(Action::Redo, turn),
            Intent::Rewind if self.outlook == Outlook::Lost && self.game.can_undo() => {
                let earlier = self.game.earlier_boards();
                let search = Search::LastWinnable(earlier, self.gravity(), self.guide.clone());
                turn.search(Purpose::Rewind, search);
            }
            Intent::ToggleLight if self.code.mode.family().has(Feature::Light) => {
                self.light = !self.light;
                self.count_as_assisted(turn);
                self.update_light(turn);
            }
            Intent::Rewind
            | Intent::ToggleLight
            | Intent::AnyKey
            | Intent::Swipe(..)
            | Intent::Solve
            | Intent::Show(_)
            | Intent::Aim(_) => {}
        }
    }

    pub(super) fn hear(&mut self, purpose: Purpose, answer: Answer, turn: &mut Turn) {
        match answer {
            Answer::Verdict(verdict) => {
                self.learn(verdict);
                if let Purpose::Tool(tool) = purpose {
                    self.advise(tool, turn);
                }
            }
            Answer::Winnable { undos, board, line } => {
                self.guide.learn(&board, self.gravity(), &line);
                self.change_board(Action::Rewind(undos), turn);
            }
            Answer::NotFound if purpose == Purpose::Rewind => turn.notify(Notice::NothingWinnable),
            Answer::NotFound | Answer::Way(_) => {}
        }
    }

    /// The match's time has gone on from `earlier`.
    pub(super) fn pass_time(&mut self, earlier: Millis, turn: &mut Turn) {
        let at = turn.context.at;
        if self.game.time_left(at) == Some(0) {
            self.apply(Action::TimeUp, turn);
        } else if self.last_figure(at).is_some_and(|now| self.last_figure(earlier) != Some(now)) {
            turn.sound(Sound::Tick);
        }
    }

    pub(super) fn suffer(&mut self, attack: Attack, by: u8, turn: &mut Turn) {
        let (tiles, was_mirrored) = (self.game.board().count(), self.game.items().is_mirrored());
        self.apply(Action::Hit { attack, by }, turn);
        if self.game.items().is_mirrored() != was_mirrored {
            // The pointer stays where it is on the screen, and so is now over another tile.
            self.pointer = None;
        }
        if self.game.board().count() != tiles {
            let selected = self.selected;
            self.arrive(turn);
            self.selected = selected;
        }
    }

    fn throw(&mut self, attack: Attack, turn: &mut Turn) {
        let Some(target) = turn.context.target else { return };
        if target.is_sheltered {
            turn.notify(Notice::Sheltered(target.seat.into()));
        } else {
            self.apply(Action::Throw { attack, target: target.seat }, turn);
        }
    }

    /// Takes stock of a position that is new, or has just been resumed.
    pub(super) fn arrive(&mut self, turn: &mut Turn) {
        turn.leave_position();
        self.selected = None;
        self.outlook = Outlook::Unsearched;
        let (board, is_help_due) = (self.game.board(), self.game.is_help_due());
        let any_pair = || self.guide.next(board).or_else(|| link::likeliest_pair(board));
        if let Some(pair) = is_help_due.then(any_pair).flatten() {
            self.take(pair, Action::Help, turn);
        } else if !self.game.is_dead() {
            self.update_light(turn);
        } else if self.game.plan().rules.is_timed() {
            let deal = self.game.refreshed(self.code.seed);
            if self.game.plan().rules.is_run() {
                turn.notify(Notice::LifeLost);
            }
            self.lay_out(deal, self.game.forced_refresh(), turn);
        } else {
            self.outlook = Outlook::Lost;
        }
    }

    /// The figure being counted down as time runs out: a Stages tick, or else a second.
    fn last_figure(&self, at: Millis) -> Option<Millis> {
        if self.game.plan().rules.has_hourglass() {
            return self.game.countdown(at).map(Millis::from);
        }
        let seconds = self.game.time_left(at)?.div_ceil(1000);
        (seconds <= LAST_SECONDS).then_some(seconds)
    }

    /// A double-click leaves its tile selected.
    fn click(&mut self, cell: Cell, came: Millis, turn: &mut Turn) {
        let repeats = |(last, at)| last == cell && came < at + DOUBLE_CLICK;
        if self.selected == Some(cell) && self.last_click.is_some_and(repeats) {
            return;
        }
        self.last_click = Some((cell, came));
        self.cursor = None;
        self.pick(cell, turn);
    }

    fn pick(&mut self, cell: Cell, turn: &mut Turn) {
        let board = self.game.board();
        let Some(kind) = board.kind(cell) else { return };
        if !board.frees(board.mark(cell)) {
            let is_in_ice = board.mark(cell) == Some(Mark::Ice);
            turn.animate(Animation::Missed { cells: [cell; 2], detour: None });
            turn.notify(if is_in_ice { Notice::InIce } else { Notice::Locked });
            return turn.sound(Sound::Miss);
        }
        let Some(from) = self.selected.replace(cell) else {
            return turn.sound(Sound::Select);
        };
        if from == cell {
            return self.selected = None;
        }
        if board.path(from, cell).is_some() {
            return self.take(Pair { from, to: cell }, Action::Pair, turn);
        }
        let detour = board.detour(from, cell);
        let (why, sound) = match (board.kind(from) == Some(kind), &detour) {
            (false, _) => (Notice::DifferentKinds, Sound::Select),
            (true, Some(_)) => (Notice::TooManyBends, Sound::Miss),
            (true, None) => (Notice::NoWay, Sound::Miss),
        };
        turn.animate(Animation::Missed { cells: [from, cell], detour });
        turn.notify(why);
        turn.sound(sound);
    }

    /// The cursor first appears where it is needed. It then wraps around the edges.
    fn move_cursor(&mut self, direction: Option<Direction>) {
        let (board, size) = (self.game.board(), self.game.board().size());
        let first_tile = || size.cells().find(|&cell| board.kind(cell).is_some());
        self.cursor = match (self.cursor, direction) {
            (Some(cell), Some(direction)) => Some(size.neighbour_or_opposite(cell, direction)),
            _ => self.selected.or_else(first_tile),
        };
    }

    /// Uses a hint or a bomb, on a pair that keeps the board clearable where one is found.
    fn advise(&mut self, tool: Tool, turn: &mut Turn) {
        let is_lost = self.outlook == Outlook::Lost && !self.game.plan().rules.is_timed();
        if let Some(pair) = self.game.hint().or(self.guide.next(self.game.board())) {
            self.use_on(pair, tool, turn);
        } else if self.outlook == Outlook::Unsearched {
            turn.search(Purpose::Tool(tool), self.clearing(Effort::Hint));
        } else if is_lost && tool == Tool::Hint {
            turn.sound(Sound::Miss);
            self.count_as_assisted(turn);
        } else if let Some(pair) = link::likeliest_pair(self.game.board()) {
            self.use_on(pair, tool, turn);
        }
    }

    fn use_on(&mut self, pair: Pair, tool: Tool, turn: &mut Turn) {
        if tool == Tool::Bomb {
            self.take(pair, Action::Bomb, turn);
        } else if self.apply(Action::Hint(pair), turn) {
            let [from, to] = [pair.from, pair.to].map(|cell| self.game.seen(cell));
            turn.notify(Notice::HintedPair(Pair { from, to }));
            turn.sound(Sound::Select);
        }
    }

    fn update_light(&mut self, turn: &mut Turn) {
        if !self.light || self.outlook != Outlook::Unsearched {
            return;
        }
        match self.guide.next(self.game.board()) {
            Some(_) => self.outlook = Outlook::Clearable,
            None => turn.search(Purpose::Light, self.clearing(Effort::Thorough)),
        }
    }

    fn learn(&mut self, verdict: Verdict) {
        self.outlook = match verdict {
            Verdict::Solved(line) => {
                self.guide.learn(self.game.board(), self.gravity(), &line);
                Outlook::Clearable
            }
            Verdict::Impossible => Outlook::Lost,
            Verdict::Unknown if self.outlook == Outlook::Unsearched => Outlook::Unknown,
            Verdict::Unknown => self.outlook,
        };
    }

    fn count_as_assisted(&mut self, turn: &mut Turn) {
        if !self.game.assisted() {
            self.apply(Action::Assist, turn);
        }
    }

    fn take(&mut self, pair: Pair, action: fn(Pair) -> Action, turn: &mut Turn) {
        self.guide.played(self.game.board(), self.gravity(), pair);
        self.change_board(action(pair), turn);
        if let Some((pairs @ 1..=SHORT_FUSE, _)) = self.game.board().shortest_fuse()
            && self.game.status() == link::Status::Playing
        {
            turn.notify(Notice::ShortFuse(pairs));
            turn.sound(Sound::Tick);
        }
    }

    fn lay_out(&mut self, deal: Deal, action: fn(link::Board) -> Action, turn: &mut Turn) {
        self.guide.learn(&deal.board, self.gravity(), &deal.line);
        self.change_board(action(deal.board), turn);
    }

    fn change_board(&mut self, action: Action, turn: &mut Turn) {
        if self.apply(action, turn) {
            self.arrive(turn);
        }
    }

    /// Plays and logs an action, unless the rules refuse it.
    fn apply(&mut self, action: Action, turn: &mut Turn) -> bool {
        let Ok(events) = self.game.apply(turn.context.at, &action) else {
            return false;
        };

        let events = events.into_iter().map(game::Event::Link);
        let is_last = GameRef::Link(&self.game).is_over();
        turn.log(game::Action::Link(action), events, is_last);
        true
    }

    fn clearing(&self, effort: Effort) -> Search {
        Search::Clear(self.game.board().clone(), self.gravity(), effort)
    }

    fn gravity(&self) -> Gravity {
        self.game.plan().rules.gravity
    }
}
