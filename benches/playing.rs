//! Playing in the window, as the benchmarks of its frames and its memory do.

use linkslide::internals::app::App;
use linkslide::internals::app::versus::{lobby, play};
use linkslide::internals::rules::slide::{self, Solver};
use linkslide::internals::rules::{Cell, link};
use linkslide::internals::session::Seat;

use crate::screen::Screen;

/// Starts a round of Versus with items, against five bots.
pub fn start_match(screen: &mut Screen) {
    screen.gui.act(lobby::open);
    screen.settle();
    screen.gui.act(|app| {
        (0..5).for_each(|_| lobby::add_bot(app));
        lobby::change_rules(app, |rules| rules.items = true);
        play::start(app);
    });
    screen.settle();
    let seats = screen
        .gui
        .app
        .borrow()
        .bout()
        .map(|it| it.session.seats().len());
    assert_eq!(seats, Some(6));
}

/// Of some open pair on the player's board in the match. None once the round is over.
pub fn next_pair(screen: &Screen) -> Option<Vec<Cell>> {
    let app = screen.gui.app.borrow();
    let bout = app.bout().filter(|bout| !bout.is_over())?;
    let game = bout.session.first().game().link().expect("a map");
    let pairs = game.board().pairs().into_iter().take(1);
    Some(pairs.flat_map(|pair| [pair.from, pair.to]).collect())
}

pub fn seat(app: &App) -> &Seat {
    app.table
        .as_ref()
        .expect("a game on the table")
        .session
        .first()
}

pub fn winning_clicks(seat: &Seat) -> Vec<Cell> {
    if let Some(game) = seat.game().link() {
        let line = link::deal(game.plan(), seat.record().code.seed, 0).line;
        return line
            .into_iter()
            .flat_map(|pair| [pair.from, pair.to])
            .collect();
    }
    let mut game = seat.game().slide().expect("one of the two games").clone();
    let tiles = Solver::default().short(game.board()).tiles;
    let click = |tile| {
        let cell = game.board().cell_of(tile);
        game.apply(0, &slide::Action::Slide(tile))
            .expect("a legal move");
        cell
    };
    tiles.into_iter().map(click).collect()
}
