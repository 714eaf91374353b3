//! `cargo bench -- soak`: memory and threads over 1,000 whole games in one window, with resizes
//! and theme changes, and a match and an edited level among every ten.
//! It reads `/proc`, so its figures need Linux.

use linkslide::internals::app::screens::editor::EditorScreen;
use linkslide::internals::app::screens::home::HomeScreen;
use linkslide::internals::app::screens::level_list::LevelListScreen;
use linkslide::internals::app::start::{self, StartedBy};
use linkslide::internals::app::{Command, Request};
use linkslide::internals::formats::settings::Theme;
use linkslide::internals::game::Mode;

use linkslide::internals::rules::{Cell, Size};
use linkslide::internals::session::Intent;

use crate::measure::status;
use crate::playing::{next_pair, seat, start_match, winning_clicks};
use crate::screen::Screen;

const GAMES: u32 = 1000;
const WINDOWS: [(u32, u32); 4] = [(800, 560), (1920, 1080), (1280, 720), (1100, 760)];

pub fn run(_: &[String]) {
    Screen::with(|screen| {
        for game in 1..=GAMES {
            let (width, height) = WINDOWS[(game + 3) as usize % WINDOWS.len()];
            screen.resize(width + game % 50, height);
            let theme = if game % 3 == 0 { Theme::Dark } else { Theme::Light };
            let mode = match game % 5 {
                0 => Mode::CLASSIC,
                1 => "numbers".parse().expect("a mode"),
                2 => Mode::slide(Size::new(3, 3)),
                3 => "relax-14x6-down".parse().expect("a mode"),
                _ => Mode::campaign((game % 18 + 1) as u8),
            };
            screen.gui.request(Request::Home);
            screen.gui.send(move |_: &mut HomeScreen, cx| {
                cx.change_settings(|settings| settings.theme = theme);
                start::deal(cx, mode, StartedBy::Shortcut);
            });
            screen.settle();
            win(screen);
            match game % 10 {
                3 => play_match(screen),
                7 => edit_level(screen, game as usize / 10),
                _ => {}
            }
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

fn play_match(screen: &mut Screen) {
    start_match(screen);
    while let Some(cells) = next_pair(screen) {
        for cell in cells {
            screen.gui.command(Command::Intent(Intent::Click(cell)));
        }
        screen.skip(500);
    }
    screen.settle();
}

/// Draws on a template, takes that back, and saves it.
fn edit_level(screen: &mut Screen, template: usize) {
    screen.gui.request(Request::Home);
    screen.gui.open(LevelListScreen::default());
    screen.gui.send(move |list: &mut LevelListScreen, cx| list.start_from(cx, template));
    screen.settle();
    for column in 1..=6 {
        screen.gui.send(move |editor: &mut EditorScreen, cx| {
            editor.edit(cx, |it| it.press(Cell::new(2, column), false))
        });
        screen.frame();
    }
    screen.gui.act(|app| assert!(app.abilities().at_board.undo));
    (0..6).for_each(|_| screen.gui.command(Command::Undo));
    screen.gui.send(|editor: &mut EditorScreen, cx| editor.save(cx));
    screen.settle();
}

fn win(screen: &mut Screen) {
    let clicks = winning_clicks(seat(&screen.gui.app.borrow()));
    for (count, cell) in clicks.into_iter().enumerate() {
        screen.gui.command(Command::Intent(Intent::Click(cell)));
        if count % 16 == 1 {
            screen.frame();
        }
    }
    screen.gui.act(|app| assert!(seat(app).game().outcome().won, "{}", seat(app).record().code));
    screen.settle();
}
