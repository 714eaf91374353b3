//! `cargo bench -- frames`: the time to work out and draw a frame, short of handing it to the
//! display.

use linkslide::internals::app::{files, play};
use linkslide::internals::rules::link::Tool;
use linkslide::internals::session::Intent;
use slint::ComponentHandle;

use crate::measure::{report, timed};
use crate::screen::Screen;

const BOARD: &str = "relax-24x12-down-1";
const REFRESHES: usize = 30;

pub fn run(_: &[String]) {
    Screen::with(|screen| {
        screen.gui.act(|app| files::play_typed(app, BOARD));
        for (width, height) in [(1920, 1080), (3840, 2160)] {
            screen.resize(width, height);
            screen.settle();
            let times = (0..REFRESHES).flat_map(|_| move_every_tile(screen));
            report(
                &format!("frame, a whole 24x12 board moving, {width}x{height}"),
                times.collect(),
            );
        }
        report(
            "frame, resizing from 800x560 to 1920x1080 and back",
            drag_corner(screen),
        );
    });
}

/// A pair makes two columns fall at most. A refresh moves every tile at once, in the same way.
fn move_every_tile(screen: &mut Screen) -> Vec<f64> {
    let first = timed(|| {
        screen
            .gui
            .act(|app| play::intend(app, Intent::Use(Tool::Refresh)));
        screen.frame();
    });
    let mut times = vec![first.1];
    while screen.gui.window.window().has_active_animations() {
        let (was_drawn, time) = timed(|| screen.frame());
        times.extend(was_drawn.then_some(time));
    }
    assert!(times.len() > 10, "the tiles did not move");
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
