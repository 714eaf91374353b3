//! `cargo bench -- frames`: the time to work out and draw a frame, short of handing it to the
//! display, beside the time of a plain copy of its pixels.

use linkslide::internals::app::dialogs::briefing::BriefingDialog;
use linkslide::internals::app::dialogs::question::Answer;
use linkslide::internals::app::dialogs::question::QuestionDialog;
use linkslide::internals::app::opening::recognise;
use linkslide::internals::app::screens::home::HomeScreen;
use linkslide::internals::app::{App, Command, Go, Request};
use linkslide::internals::rules::link::Tool;
use linkslide::internals::session::Intent;
use slint::ComponentHandle;

use crate::measure::{report, share, timed};
use crate::playing::{next_pair, seat, start_match, winning_clicks};
use crate::screen::{Buffers, Screen};

const BOARD: &str = "relax-24x12-down-1";
/// A time bar and combos; the longest falls; and special tiles with their effects.
const GAMES: [&str; 3] = ["classic-1", BOARD, "campaign-90-1"];
const REFRESHES: usize = 30;
const ROUNDS: usize = 3;
/// After a pair's first click and its second: a quick player's pace.
const FRAMES_AFTER: [usize; 2] = [16, 40];

pub fn run(_: &[String]) {
    Screen::with(|screen| {
        screen.resize(3840, 2160);
        for buffers in [Buffers::NewEachTime, Buffers::Two, Buffers::One] {
            screen.buffers = buffers;
            time_boards(screen, &format!("3840x2160, buffers: {buffers:?}"));
        }
        screen.resize(1920, 1080);
        time_boards(screen, "1920x1080");
        open(screen, BOARD);
        report("resizing from 800x560 to 1920x1080 and back", drag_corner(screen));
        screen.resize(1920, 1080);
        let times = (0..ROUNDS).flat_map(|_| play_round(screen)).collect();
        compare(screen, "six seats, 1920x1080", times);
    });
}

fn time_boards(screen: &mut Screen, window: &str) {
    open(screen, BOARD);
    let times = (0..REFRESHES).flat_map(|_| move_every_tile(screen)).collect();
    compare(screen, &format!("a whole 24x12 board moving, {window}"), times);
    let times = GAMES.into_iter().flat_map(|code| play_game(screen, code)).collect();
    compare(screen, &format!("ordinary play, {window}"), times);
}

fn compare(screen: &Screen, what: &str, times: Vec<f64>) {
    let copy = screen.copy_time();
    let [median, most] = [0.5, 0.99].map(|part| share(&times, part) / copy);
    report(what, times);
    println!("    in copies of the frame, at {copy:.2} ms: median {median:.1}, 99% {most:.1}");
}

/// From its first move, whatever was left unfinished.
fn open(screen: &mut Screen, code: &'static str) {
    let go_on = |app: &mut App| {
        if app.find::<QuestionDialog>().is_some() {
            app.send(|question: &mut QuestionDialog, _| question.answer(Answer::Yes));
        } else if app.find::<BriefingDialog>().is_some() {
            app.command(Command::Yes);
        } else if !seat(app).record().steps.is_empty() {
            app.command(Command::Restart);
        }
    };
    screen.gui.request(Request::Home);
    screen
        .gui
        .send(move |_: &mut HomeScreen, _| Go::ask(Request::Pasted(recognise(code).unwrap())));
    for _ in 0..4 {
        screen.settle();
        screen.gui.act(go_on);
    }
    screen.gui.act(move |app| assert_eq!(seat(app).record().code.to_string(), code));
}

/// All but the last pair, which brings the result.
fn play_game(screen: &mut Screen, code: &'static str) -> Vec<f64> {
    open(screen, code);
    let clicks = winning_clicks(seat(&screen.gui.app.borrow()));
    let (pairs, mut times) = (clicks.len() / 2 - 1, Vec::new());
    for (&cell, frames) in clicks[..2 * pairs].iter().zip(FRAMES_AFTER.into_iter().cycle()) {
        times.extend(follow(screen, frames, move |app| {
            app.command(Command::Intent(Intent::Click(cell)))
        }));
    }
    screen.gui.act(move |app| assert!(seat(app).record().steps.len() >= pairs, "{code}"));
    times
}

fn play_round(screen: &mut Screen) -> Vec<f64> {
    start_match(screen);
    (0..4).for_each(|_| screen.skip(1000));
    screen.settle();
    let mut times = Vec::new();
    while let Some(cells) = next_pair(screen) {
        for (place, frames) in FRAMES_AFTER.into_iter().enumerate() {
            let click = cells.get(place).copied().map(Intent::Click).into_iter();
            times.extend(follow(screen, frames, |app| {
                click.for_each(|it| app.command(Command::Intent(it)))
            }));
        }
    }
    times
}

/// The times of the frames that are drawn after an input. The first has the input's own time in it.
fn follow(screen: &mut Screen, frames: usize, input: impl FnOnce(&mut App)) -> Vec<f64> {
    let mut owed = timed(|| screen.gui.act(input)).1;
    let drawn = (0..frames).filter_map(|_| {
        let (was_drawn, time) = timed(|| screen.frame());
        was_drawn.then(|| time + std::mem::take(&mut owed))
    });
    drawn.collect()
}

/// A pair makes two columns fall at most. A refresh moves every tile at once, in the same way.
fn move_every_tile(screen: &mut Screen) -> Vec<f64> {
    let mut times =
        follow(screen, 1, |app| app.command(Command::Intent(Intent::Use(Tool::Refresh))));
    while screen.gui.window.window().has_active_animations() {
        let (was_drawn, time) = timed(|| screen.frame());
        times.extend(was_drawn.then_some(time));
    }
    assert!(times.len() > 8, "the tiles did not move");
    times
}

/// The painter works on the backdrop meanwhile, as it does in play.
fn drag_corner(screen: &mut Screen) -> Vec<f64> {
    screen.resize(800, 560);
    screen.settle();
    let resize = |step: u32| {
        timed(|| {
            screen.resize(800 + step * 14, 560 + step * 13 / 2);
            screen.gui.wake();
            assert!(screen.frame(), "nothing was drawn");
        })
        .1
    };
    (1..=80).chain((0..80).rev()).map(resize).collect()
}
