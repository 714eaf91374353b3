//! Playing in the window, as the benchmarks of its frames and its memory do.

use linkslide::internals::app::screens::home::HomeScreen;
use linkslide::internals::app::screens::play::PlayScreen;
use linkslide::internals::app::screens::room::RoomScreen;
use linkslide::internals::app::start::{self, StartedBy};
use linkslide::internals::app::{App, Request};
use linkslide::internals::game::{Mode, modes};
use linkslide::internals::rules::link::{Effort, Verdict};
use linkslide::internals::rules::slide::{self, Solver, method};
use linkslide::internals::rules::{Cell, link};
use linkslide::internals::session::Seat;

use crate::screen::Screen;

/// Goes straight to a running board, in place of one that was left unfinished.
pub fn start_game(screen: &mut Screen, mode: Mode) {
    screen.gui.request(Request::Home);
    screen.gui.send(move |_: &mut HomeScreen, cx| start::deal(cx, mode, StartedBy::Shortcut));
    screen.say_yes();
}

/// Starts a round of Versus with items, against five bots.
pub fn start_match(screen: &mut Screen) {
    screen.gui.request(Request::Home);
    screen.gui.send(|home: &mut HomeScreen, cx| home.open_card(cx, &modes::VERSUS));
    screen.gui.send(|room: &mut RoomScreen, cx| {
        (0..5).for_each(|_| room.add_bot(cx));
        room.change_rules(cx, |rules| rules.items = true);
        room.start(cx);
    });
    // The match before may have been left unfinished.
    screen.say_yes();
    let app = screen.gui.app.borrow();
    let round = app.find().and_then(RoomScreen::round);
    let seats = round.map(|it| it.session.seats().len());
    assert_eq!(seats, Some(6));
}

/// Of some open pair on the player's board in the match. None once the round is over.
pub fn next_pair(screen: &Screen) -> Option<Vec<Cell>> {
    let app = screen.gui.app.borrow();
    let round = app.find().and_then(RoomScreen::round).filter(|it| !it.is_over())?;
    let game = round.session.first().game().link().expect("a map");
    let pairs = game.board().pairs().into_iter().take(1);
    Some(pairs.flat_map(|pair| [pair.from, pair.to]).collect())
}

pub fn seat(app: &App) -> &Seat {
    app.find::<PlayScreen>().expect("a game on screen").session.first()
}

pub fn winning_clicks(seat: &Seat) -> Vec<Cell> {
    if let Some(game) = seat.game().link() {
        let code = seat.record().code;
        // A puzzle's board is drawn, not dealt.
        let solved = code
            .mode
            .puzzle()
            .map(|_| link::solve(game.board(), game.plan().rules.gravity_at(0), Effort::Thorough));
        let line = match solved {
            Some(Verdict::Solved(line)) => line,
            _ => link::deal(game.plan(), code.seed, 0).line,
        };
        return line.into_iter().flat_map(|pair| [pair.from, pair.to]).collect();
    }
    let mut game = seat.game().slide().expect("one of the two games").clone();
    // A shorter way may move a finished tile, which fails a lesson.
    let tiles = match seat.record().code.mode.lesson() {
        Some(_) => method::solve(game.board()),
        None => Solver::default().short(game.board()).tiles,
    };
    let click = |tile| {
        let cell = game.board().cell_of(tile);
        game.apply(0, &slide::Action::Slide(tile)).expect("a legal move");
        cell
    };
    tiles.into_iter().map(click).collect()
}
