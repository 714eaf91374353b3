//! `cargo bench -- screens [FOLDER]`: each page and dialog, and each stage of a game of each mode,
//! from the input until all that it brings is drawn. A new FOLDER is left holding the results, and
//! one that exists is used as it is.

use std::path::PathBuf;

use linkslide::internals::app::screens::history::HistoryScreen;
use linkslide::internals::app::screens::home::HomeScreen;
use linkslide::internals::app::screens::sessions::SessionsScreen;
use linkslide::internals::app::{Command, Request};
use linkslide::internals::game::averages::Metric;
use linkslide::internals::game::{Card, Mode, modes};
use linkslide::internals::gui::ui;
use linkslide::internals::rules::Size;
use linkslide::internals::session::Intent;
use linkslide::internals::store::ProfileId;
use slint::ComponentHandle;

use crate::measure::{report, timed};
use crate::playing::{seat, start_game, start_match, winning_clicks};
use crate::screen::Screen;
use crate::store::{RESULTS, fill};

const FIFTEEN: Mode = Mode::slide(Size::new(4, 4));
const PAGES: [ui::Command; 13] = {
    use ui::Command::*;
    [
        Daily,
        Family,
        Rankings,
        Statistics,
        Achievements,
        Profiles,
        Options,
        SlidingOptions,
        Lessons,
        Help,
        About,
        TypeCode,
        Saves,
    ]
};
const MODES: [&str; 16] = [
    "classic",
    "run",
    "stages-hard",
    "campaign-90",
    "relax-30x16-down",
    "strict-18x8",
    "puzzle-07",
    "numbers",
    "special-07",
    "slide-4x4",
    "slide-10x10",
    "easy-3x3",
    "relay-5x5",
    "marathon-4x4-5",
    "blindfold-3x3",
    "fewest-5x5",
];
const WORST_LISTED: usize = 12;

#[derive(Default)]
struct Times(Vec<(String, f64)>);

pub fn run(args: &[String]) {
    let scratch = tempfile::tempdir().expect("a temporary folder");
    let veterans = args.first().map_or(scratch.path().into(), PathBuf::from).join("veteran");
    if !veterans.exists() {
        for mode in [Mode::CLASSIC, FIFTEEN] {
            fill(&veterans, ProfileId::GUEST, mode, RESULTS / 2);
        }
    }
    for (case, folder, (width, height)) in [
        ("no results, 1000x720", scratch.path().join("small"), (1000, 720)),
        ("no results, 3840x2160", scratch.path().join("large"), (3840, 2160)),
        ("100,000 results, 1000x720", veterans, (1000, 720)),
    ] {
        Screen::in_folder(&folder, |screen| {
            screen.resize(width, height);
            screen.settle();
            let mut times = Times::default();
            times.of_pages(screen);
            MODES.into_iter().for_each(|mode| times.of_game(screen, mode));
            times.print(case);
        });
    }
}

impl Times {
    fn take(&mut self, screen: &mut Screen, what: String, input: impl FnOnce(&mut Screen)) {
        let ((), ms) = timed(|| {
            input(screen);
            screen.settle();
        });
        self.0.push((what, ms));
    }

    fn of_pages(&mut self, screen: &mut Screen) {
        let mut visit = |page: String, input: &dyn Fn(&mut Screen)| {
            self.take(screen, page.clone(), input);
            self.take(screen, format!("Home, from {page}"), |it| it.gui.request(Request::Home));
        };
        for page in PAGES {
            visit(format!("{page:?}"), &|it| it.gui.window.global::<ui::Shell>().invoke_run(page));
        }
        for &card in modes::FAMILIES.iter().filter(|it| matches!(it.card, Card::Own { .. })) {
            visit(format!("the card of {}", card.key), &|it| {
                it.gui.send(move |home: &mut HomeScreen, cx| home.open_card(cx, card))
            });
        }
        let metric = Metric::of(FIFTEEN.measure());
        visit("Sessions".into(), &|it| it.gui.open(SessionsScreen::new(FIFTEEN, metric, None)));
        visit("History".into(), &|it| it.gui.open(HistoryScreen::default()));
        visit("a match".into(), &start_match);
    }

    /// Of a mode with several boards, the first.
    fn of_game(&mut self, screen: &mut Screen, name: &str) {
        let mode = name.parse().expect("a mode");
        let click =
            |screen: &Screen, cell| screen.gui.command(Command::Intent(Intent::Click(cell)));
        self.take(screen, format!("{name}: start"), |it| start_game(it, mode));
        let mut clicks = winning_clicks(seat(&screen.gui.app.borrow()));
        let last = clicks.pop().expect("a move to make");
        let moves = clicks.into_iter().map(|cell| {
            timed(|| {
                click(screen, cell);
                screen.frame()
            })
            .1
        });
        self.0.push((format!("{name}: the slowest click"), moves.fold(0.0, f64::max)));
        screen.settle();
        self.take(screen, format!("{name}: the last click"), |it| click(it, last));
        self.take(screen, format!("{name}: what follows it"), |it| it.skip(2000));
        let is_won = seat(&screen.gui.app.borrow()).game().outcome().won;
        let commands = match is_won {
            true => [ui::Command::Review, ui::Command::Escape, ui::Command::Watch],
            false => [ui::Command::Hint, ui::Command::Undo, ui::Command::Pause],
        };
        for command in commands.into_iter().chain([ui::Command::Statistics, ui::Command::Rankings])
        {
            self.take(screen, format!("{name}: {command:?}"), |it| {
                it.gui.window.global::<ui::Shell>().invoke_run(command)
            });
        }
    }

    fn print(mut self, case: &str) {
        report(case, self.0.iter().map(|it| it.1).collect());
        self.0.sort_by(|a, b| b.1.total_cmp(&a.1));
        for (what, ms) in &self.0[..WORST_LISTED] {
            println!("{ms:9.1} ms  {what}");
        }
    }
}
