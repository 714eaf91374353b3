//! Reading both boards from their tiles' accessible names, and playing them.

use std::collections::BTreeMap;

use i_slint_backend_testing::{AccessibleRole as Role, ElementHandle};
use linkslide::internals::app::screens::play::PlayScreen;
use linkslide::internals::app::screens::room::RoomScreen;
use linkslide::internals::formats::board;
use linkslide::internals::game::Record;
use linkslide::internals::gui::ui;
use linkslide::internals::rules::link::{self, Effort, Gravity, Pair, Verdict};
use linkslide::internals::rules::slide;
use linkslide::internals::rules::{Cell, Millis, Size};
use linkslide::internals::session::Seat;
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use slint::platform::{PointerEventButton, WindowEvent};
use slint::{ComponentHandle, LogicalPosition, Model};

use super::Player;

/// The result card waits this long at most.
const RESULT_DELAY: Millis = 1000;

impl Player {
    /// A tile's cell and what it shows: `cat`, or `Tile 7`.
    pub fn tile(&self, element: &ElementHandle) -> Option<(Cell, String)> {
        let before_row = self.language.translate("{}, row {}, column {}").split("{}").nth(1)?;
        let name = Self::name(element);
        let (face, place) = name.split_once(before_row)?;
        let mut numbers = numbers(place);
        let cell = Cell::new(numbers.next()?, numbers.next()?);
        (element.accessible_role() == Some(Role::Button)).then(|| (cell, face.to_owned()))
    }

    pub fn tiles(&self) -> BTreeMap<Cell, String> {
        self.tiles_where(|_| true)
    }

    pub fn selected(&self) -> Vec<Cell> {
        self.tiles_where(|tile| tile.accessible_item_selected() == Some(true)).into_keys().collect()
    }

    pub fn hinted(&self) -> Vec<Cell> {
        let hint = self.language.translate("Hint");
        let is_hinted =
            |tile: &ElementHandle| tile.accessible_description().is_some_and(|words| words == hint);
        self.tiles_where(is_hinted).into_keys().collect()
    }

    fn tiles_where(&self, is_wanted: impl Fn(&ElementHandle) -> bool) -> BTreeMap<Cell, String> {
        let elements = self.elements();
        let wanted = elements.iter().filter(|element| is_wanted(element));
        wanted.filter_map(|element| self.tile(element)).collect()
    }

    pub fn board(&self) -> link::Board {
        // A veil hides its tile's face, so a board with marks is taken from the game.
        let marked = self.app(|app| {
            let game = app.find::<PlayScreen>()?.session.first().game().link()?;
            game.plan().has_marks().then(|| game.board().clone())
        });
        let word = |face: &str| format!("_{}", face.replace(' ', "_"));
        marked.unwrap_or_else(|| board::link(&self.board_text(word)).unwrap())
    }

    pub fn slide_board(&self) -> slide::Board {
        let number = |face: &str| face.chars().filter(char::is_ascii_digit).collect();
        board::slide(&self.board_text(number)).unwrap()
    }

    fn board_text(&self, word: impl Fn(&str) -> String) -> String {
        let (tiles, size) = (self.tiles(), self.size());
        let words = size.cells().map(|cell| tiles.get(&cell).map_or(".".into(), |face| word(face)));
        let words: Vec<_> = words.collect();
        words.chunks(size.columns.into()).map(|row| row.join(" ") + "\n").collect()
    }

    pub fn is_slide(&self) -> bool {
        match self.own_seat() {
            Some(_) => self.window().global::<ui::MatchView>().get_is_slide(),
            None => self.window().global::<ui::PlayView>().get_is_slide(),
        }
    }

    /// The first large board, in a match.
    fn own_seat(&self) -> Option<ui::SeatBoard> {
        if self.window().global::<ui::Shell>().get_screen() == ui::Screen::Together {
            return Some(self.window().global::<ui::TogetherView>().get_board());
        }
        let is_in_arena = self.window().global::<ui::Shell>().get_screen() == ui::Screen::Match;
        let boards = self.window().global::<ui::MatchView>().get_own_boards();
        boards.row_data(0).filter(|_| is_in_arena)
    }

    pub fn size(&self) -> Size {
        let ui::SeatBoard { link, slide } = self.own_seat().unwrap_or_else(|| ui::SeatBoard {
            link: self.window().global::<ui::LinkView>().get_board(),
            slide: self.window().global::<ui::SlideView>().get_board(),
        });
        if self.is_slide() {
            Size::new(slide.columns as u8, slide.rows as u8)
        } else {
            Size::new(link.columns as u8, link.rows as u8)
        }
    }

    /// The middle of a cell, whether or not its tile has got there yet.
    #[track_caller]
    pub fn middle(&self, cell: Cell) -> LogicalPosition {
        let mut known = self.board_area.borrow_mut();
        if !known.as_ref().is_some_and(ElementHandle::is_valid) {
            *known = self.query().match_inherits("BoardPointer").find_first();
        }
        let area = known.as_ref().expect("a board is in view");
        let (corner, extent, size) = (area.absolute_position(), area.size(), self.size());
        let share = |at: u8, count: u8| (f32::from(at) - 0.5) / f32::from(count);
        LogicalPosition::new(
            corner.x + extent.width * share(cell.column, size.columns),
            corner.y + extent.height * share(cell.row, size.rows),
        )
    }

    #[track_caller]
    pub fn click_cell(&self, cell: Cell) {
        self.click_at(self.middle(cell));
    }

    pub fn point_at(&self, cell: Cell) {
        self.send(WindowEvent::PointerMoved { position: self.middle(cell) });
        self.settle();
    }

    pub fn holding_right_button(&self, cell: Cell, meanwhile: impl FnOnce()) {
        let (position, button) = (self.middle(cell), PointerEventButton::Right);
        self.send(WindowEvent::PointerMoved { position });
        self.send(WindowEvent::PointerPressed { position, button });
        meanwhile();
        self.send(WindowEvent::PointerReleased { position, button });
    }

    #[track_caller]
    pub fn take(&self, pair: Pair) {
        self.hurry(|| {
            self.click_cell(pair.from);
            self.click_cell(pair.to);
        });
    }

    /// Pairs that clear the link board in view. The dealer's own are tried first, since a game
    /// started from Home has a random deal, on which a search might give up.
    #[track_caller]
    pub fn winning_line(&self) -> Vec<Pair> {
        let plan = |game: &link::Game, record: &Record| {
            (
                link::deal(game.plan(), record.code.seed, game.stage()).line,
                game.plan().rules.gravity,
            )
        };
        let of_seat = |seat: &Seat| plan(seat.game().link().unwrap(), seat.record());
        let in_match = self.round(|round| of_seat(&round.session.seats()[round.people()[0]]));
        let (mut line, gravity) = in_match.unwrap_or_else(|| {
            self.app(|app| match app.find::<PlayScreen>() {
                Some(alone) => of_seat(alone.session.first()),
                None => {
                    let shared = &app.find::<RoomScreen>().unwrap().shared_board().unwrap().shared;
                    plan(shared.game.as_ref().link().unwrap(), &shared.record)
                }
            })
        });
        let board = self.board();
        let rest = line.split_off(line.len().saturating_sub(board.count() / 2));
        if !board.has_marks() && after(&board, &rest, gravity).is_some_and(|it| it.count() == 0) {
            return rest;
        }
        match link::solve(&board, gravity, Effort::Thorough) {
            Verdict::Solved(line) => line,
            verdict => panic!("the board is {verdict:?}"),
        }
    }

    /// Makes up to `count` moves toward a win in either game, each after `pace`.
    #[track_caller]
    pub fn play_well(&self, count: usize, pace: Millis) {
        let moves: Vec<Vec<Cell>> = if self.is_slide() {
            let board = self.slide_board();
            let mut cells: Vec<_> =
                (1..board.size().area() as u16).map(|tile| board.cell_of(tile)).collect();
            let mut gap = board.gap();
            let slide = |tile: u16| {
                std::mem::swap(&mut gap, &mut cells[usize::from(tile) - 1]);
                vec![gap]
            };
            slide::Solver::default().short(&board).tiles.into_iter().map(slide).collect()
        } else {
            self.winning_line().iter().map(|pair| vec![pair.from, pair.to]).collect()
        };
        for cells in moves.into_iter().take(count) {
            self.pass_awake(pace);
            cells.into_iter().for_each(|cell| self.tap(cell));
        }
        self.settle();
    }

    /// A click with no move before it and no wait after. Slint visits every tile at each of those.
    #[track_caller]
    fn tap(&self, cell: Cell) {
        let (position, button) = (self.middle(cell), PointerEventButton::Left);
        self.send(WindowEvent::PointerPressed { position, button });
        self.send(WindowEvent::PointerReleased { position, button });
    }

    /// Clears or solves the board at ten moves a second, and waits for the card that follows.
    #[track_caller]
    pub fn win(&self) {
        self.play_well(usize::MAX, 100);
        self.wait(RESULT_DELAY);
    }

    /// Lets a timed game run out.
    pub fn run_out_of_time(&self) {
        let view = self.window().global::<ui::PlayView>();
        self.hurry(|| {
            while view.get_phase() == ui::Phase::Playing {
                self.wait(1000);
            }
        });
        self.wait(RESULT_DELAY);
    }

    /// Takes pairs, in a game without gravity, until the board cannot be cleared.
    /// `dead` asks for a board with no pair at all.
    #[track_caller]
    pub fn blunder(&self, dead: bool) {
        let line = losing_line(&self.board(), dead).expect("this deal can be lost");
        self.hurry(|| line.into_iter().for_each(|pair| self.take(pair)));
    }

    /// Plays to a dead end at an uneven pace, as a person would.
    #[track_caller]
    pub fn dawdle_to_a_dead_end(&self) {
        let line = losing_line(&self.board(), true).expect("this deal can be lost");
        for (pair, count) in line.into_iter().zip(1..) {
            self.wait(800 + 24_000 / (count * 11 % 23 + 4));
            self.take(pair);
        }
    }
}

fn numbers(text: &str) -> impl Iterator<Item = u8> {
    text.split(|letter: char| !letter.is_ascii_digit()).filter_map(|digits| digits.parse().ok())
}

/// Plays at random until a game ends with no pair. Unless `dead`, it stops a pair sooner, and the
/// board must be lost even so.
fn losing_line(start: &link::Board, dead: bool) -> Option<Vec<Pair>> {
    let mut dice = ChaCha8Rng::seed_from_u64(0);
    (0..3000).find_map(|_| {
        let (mut board, mut line) = (start.clone(), Vec::new());
        while let Some(&pair) = board.pairs().choose(&mut dice) {
            board = after(&board, &[pair], Gravity::None)?;
            line.push(pair);
        }
        if board.count() == 0 {
            return None;
        }
        line.truncate(line.len() - usize::from(!dead));
        let verdict =
            link::solve(&after(start, &line, Gravity::None)?, Gravity::None, Effort::Hint);
        matches!(verdict, Verdict::Impossible).then_some(line)
    })
}

/// The board that a line leaves, if all its pairs can be joined.
fn after(start: &link::Board, line: &[Pair], gravity: Gravity) -> Option<link::Board> {
    line.iter().try_fold(start.clone(), |board, pair| {
        board.path(pair.from, pair.to)?;
        let mut rows = Vec::from(board);
        for cell in [pair.from, pair.to] {
            rows[usize::from(cell.row) - 1][usize::from(cell.column) - 1] = Default::default();
        }
        let mut board = link::Board::try_from(rows).ok()?;
        board.settle(gravity);
        Some(board)
    })
}
