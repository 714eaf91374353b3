//! `cargo bench -- soak`: memory and threads over 1,000 whole games in one window, with resizes
//! and theme changes. It reads `/proc`, so its figures need Linux.

use linkslide::internals::app::{App, Dialog, answers, pages, play, start};
use linkslide::internals::formats::settings::Theme;
use linkslide::internals::game::Mode;
use linkslide::internals::rules::link;
use linkslide::internals::rules::slide::{self, Solver};
use linkslide::internals::rules::{Cell, Size};
use linkslide::internals::session::{Intent, Seat};

use crate::measure::status;
use crate::screen::Screen;

const GAMES: u32 = 1000;
const WINDOWS: [(u32, u32); 4] = [(800, 560), (1920, 1080), (1280, 720), (1100, 760)];

pub fn run(_: &[String]) {
    Screen::with(|screen| {
        for game in 1..=GAMES {
            let (width, height) = WINDOWS[(game + 3) as usize % WINDOWS.len()];
            screen.resize(width + game % 50, height);
            let theme = if game % 3 == 0 {
                Theme::Dark
            } else {
                Theme::Light
            };
            let mode = match game % 5 {
                0 => Mode::CLASSIC,
                1 => "numbers".parse().expect("a mode"),
                2 => Mode::slide(Size::new(3, 3)),
                3 => "relax-14x6-down".parse().expect("a mode"),
                _ => Mode::campaign((game % 18 + 1) as u8),
            };
            screen.gui.act(move |app| {
                pages::go_home(app);
                app.change_settings(|settings| settings.theme = theme);
                start::play(app, mode);
            });
            screen.settle();
            screen.gui.act(|app| {
                if matches!(app.navigation.top(), Some(Dialog::Briefing)) {
                    answers::escape(app);
                }
            });
            win(screen);
            if game % 100 == 0 {
                println!(
                    "after {game} games: {} kB, {} threads",
                    status("VmRSS").unwrap_or(0),
                    status("Threads").unwrap_or(0)
                );
            }
        }
    });
}

fn win(screen: &mut Screen) {
    let clicks = winning_clicks(seat(&screen.gui.app.borrow()));
    for (count, cell) in clicks.into_iter().enumerate() {
        screen
            .gui
            .act(move |app| play::intend(app, Intent::Click(cell)));
        if count % 16 == 1 {
            screen.frame();
        }
    }
    screen.gui.act(|app| {
        assert!(
            seat(app).game().outcome().won,
            "{}",
            seat(app).record().code
        )
    });
    screen.settle();
}

fn seat(app: &App) -> &Seat {
    app.table
        .as_ref()
        .expect("a game on the table")
        .session
        .first()
}

fn winning_clicks(seat: &Seat) -> Vec<Cell> {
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
