//! The sliding puzzle, played alone.

use linkslide::internals::formats::settings::Colours;
use linkslide::internals::rules::Size;
use slint::platform::Key;

use super::{Stop, midway, picture, then, via};
use crate::harness::households::regulars;
use crate::harness::{Fixture, Player};

pub const STOPS: &[Stop] = &[
    ("daily-slide", |fixture| midway(fixture, "slide-4x4-20260318", 2)),
    ("crop", |fixture| {
        then(fixture.open(), |player| player.drop_file(&player.fixture.photo("Holiday.png", 3)))
    }),
    ("gallery", |fixture| via(fixture.with(|it| it.sliding.more = false), &["Sliding puzzle"])),
    ("gallery-own-photo", |fixture| {
        then(fixture.open(), |player| {
            player.drop_file(&player.fixture.photo("Holiday.png", 3));
            player.click("Done");
        })
    }),
    ("slide", |fixture| midway(fixture.with(picture("fox")), "slide-4x4-2026", 34)),
    ("slide-hint", |fixture| {
        then(midway(fixture.with(picture("numbers")), "slide-5x5-7", 30), |player| {
            player.press(Key::F5)
        })
    }),
    ("slide-solved", |fixture| {
        then(regulars(fixture).with(picture("reef")).play("slide-3x3-5"), |player| {
            player.play_well(usize::MAX, 640);
            player.wait(1000);
        })
    }),
    ("coach", |fixture| {
        then(midway(fixture.with(picture("fox")), "slide-4x4-2026", 0), |player| {
            player.go(&["Coach", "This row only"]);
            player.wait(20_000);
            player.go(&["One step"; 6]);
            player.wait(5000);
        })
    }),
    ("lessons", |fixture| via(fixture, &["Sliding puzzle", "Learn"])),
    ("lesson-reasons", |fixture| via(fixture, &["Sliding puzzle", "Learn", "A longer row"])),
    ("lesson", |fixture| {
        via(fixture, &["Sliding puzzle", "Learn", "The end of a 4×4", "To the board"])
    }),
    ("lesson-passed", |fixture| {
        then(via(fixture, &["Sliding puzzle", "Learn", "The gap", "To the board"]), Player::win)
    }),
    ("review-method", |fixture| {
        then(fixture.with(|it| it.sliding.more = false).play("slide-3x3-5"), |player| {
            player.play_well(3, 300);
            player.wait(8000);
            player.win();
            player.click("Review");
            player.wait_for(&player.translate("The last three"));
        })
    }),
    ("session", session),
    ("sessions", |fixture| then(session(fixture), |player| player.click("All sessions"))),
    ("slide-20x20", |fixture| {
        let grids = fixture.with(|it| it.sliding.colours = Colours::Grids);
        grids.with(picture("numbers")).play("slide-20x20-1")
    }),
    ("marathon-gallery", |fixture| via(fixture, &["Sliding puzzle", "Marathon"])),
    ("relay", |fixture| then(fixture.play("relay-8x8-1"), Player::win)),
    ("blindfold", |fixture| midway(fixture, "blindfold-3x3-1", 1)),
    ("slide-largest", |fixture| {
        via(fixture.with(|settings| settings.slide_size = Size::new(20, 20)), &["Sliding puzzle"])
    }),
];

fn session(fixture: Fixture) -> Player {
    then(fixture.with(picture("numbers")).play("slide-3x3-5"), |player| {
        player.click("Session");
        for pace in [310, 270, 0, 420, 240, 290] {
            player.press("n");
            player.play_well(if pace == 0 { 2 } else { usize::MAX }, pace);
        }
        player.wait(3000);
    })
}
