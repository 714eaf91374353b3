//! `cargo bench -- soak [GAMES]`: memory and threads over 1,000 whole games in one window, with
//! resizes and theme changes, and a review, a match, a shared board and an edited level among every ten.
//! It reads `/proc`, so its figures need Linux.

use linkslide::internals::app::dialogs::profiles::ProfilesDialog;
use linkslide::internals::app::screens::editor::EditorScreen;
use linkslide::internals::app::screens::home::HomeScreen;
use linkslide::internals::app::screens::level_list::LevelListScreen;
use linkslide::internals::app::screens::play::PlayScreen;
use linkslide::internals::app::screens::room::RoomScreen;
use linkslide::internals::app::{Command, Request};
use linkslide::internals::formats::settings::Theme;
use linkslide::internals::game::{Help, Mode, modes};
use linkslide::internals::gui;
use linkslide::internals::rules::Cell;
use linkslide::internals::rules::slide::LESSONS;
use linkslide::internals::session::Intent;

use crate::measure::status;
use crate::playing::{next_pair, seat, start_game, start_match, winning_clicks};
use crate::screen::Screen;

const MOST_PAIRS: usize = 300;
const GAMES: u32 = 1000;
const MODES: [&str; 10] = [
    "classic",
    "numbers",
    "slide-3x3",
    "relax-14x6-down",
    "run",
    "strict-14x6",
    "fewest-5x5",
    "blindfold-3x3",
    "special-07",
    "puzzle-07",
];
/// With the campaign, the journey and a lesson.
const TURNS: usize = MODES.len() + 3;
const WINDOWS: [(u32, u32); 4] = [(800, 560), (1920, 1080), (1280, 720), (1100, 760)];

pub fn run(args: &[String]) {
    let games = args.first().map_or(GAMES, |count| count.parse().expect("a number"));
    gui::return_large_blocks();
    Screen::with(|screen| {
        for game in 1..=games {
            let (width, height) = WINDOWS[(game + 3) as usize % WINDOWS.len()];
            screen.resize(width + game % 50, height);
            let theme = if game % 3 == 0 { Theme::Dark } else { Theme::Light };
            let (round, turn) = ((game - 1) as usize / TURNS, (game - 1) as usize % TURNS);
            let mode = match turn {
                // In order, since a locked level leaves no result.
                0 => Mode::campaign((round % 18 + 1) as u8),
                1 => Mode::of_step((game % 7 + 1) as u8),
                2 => Mode::of_lesson(LESSONS, Help::Alone),
                other => MODES[other - 3].parse().expect("a mode"),
            };
            screen.gui.act(|app| app.services.change_settings(|settings| settings.theme = theme));
            start_game(screen, mode);
            win(screen);
            match game % 10 {
                1 if mode.family().key != "run" && mode.lesson().is_none() => review(screen),
                3 => play_match(screen),
                5 => share_board(screen),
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

fn review(screen: &mut Screen) {
    screen.gui.command(Command::Review);
    screen.settle();
    screen
        .gui
        .act(|app| assert!(app.find::<PlayScreen>().is_some_and(|it| it.reviewing.is_some())));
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

/// Two players take turns, until no pair is left.
fn share_board(screen: &mut Screen) {
    screen.gui.request(Request::Home);
    screen.gui.send(|home: &mut HomeScreen, cx| home.open_card(cx, &modes::VERSUS));
    screen.gui.send(|room: &mut RoomScreen, cx| {
        room.set_together(cx, true);
        room.ask_who_else_plays(cx)
    });
    screen.settle();
    screen.gui.send(|list: &mut ProfilesDialog, cx| list.choose(cx, 0, false));
    screen.settle();
    screen.gui.send(|room: &mut RoomScreen, cx| room.start(cx));
    screen.say_yes();
    let open_pair = |screen: &Screen| {
        let app = screen.gui.app.borrow();
        let board = app.find().and_then(RoomScreen::shared_board).expect("a shared board");
        board.shared.game.as_ref().link().expect("tiles").board().pairs().first().copied()
    };
    for _ in 0..MOST_PAIRS {
        let Some(pair) = open_pair(screen) else { return screen.settle() };
        for cell in [pair.from, pair.to] {
            screen.gui.command(Command::Intent(Intent::Click(cell)));
        }
        screen.skip(500);
    }
    panic!("the pairs were not cleared");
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
    screen.gui.act(|app| {
        // A run has no last board.
        let (code, outcome) = (seat(app).record().code, seat(app).game().outcome());
        assert!(outcome.won || code.mode.family().key == "run" && outcome.score > 0, "{code}");
    });
    screen.settle();
}
