//! Home, the options and the help.

use slint::platform::Key;

use super::{Stop, midway, then, via};
use crate::harness::households::regulars;
use crate::harness::{Fixture, Player};

pub const STOPS: &[Stop] = &[
    ("home", |fixture| {
        let player = midway(regulars(fixture), "campaign-05-42", 4);
        player.press_control("h");
        player
    }),
    ("home-empty", Fixture::open),
    ("home-saves", two_saves),
    ("saves", |fixture| then(two_saves(fixture), |player| player.click("Saved games"))),
    ("options-sound", |fixture| via(fixture, &["Options", "Sound"])),
    ("options-tiles", |fixture| via(fixture, &["Options", "Tile set"])),
    ("options-scenery", |fixture| via(fixture, &["Options", "Scenery"])),
    ("options-backups", |fixture| via(fixture, &["Options", "Backups"])),
    ("home-wrong-code", |fixture| then(fixture.open(), |player| player.type_code("classic"))),
    ("home-warning", |fixture| {
        fixture.write("data/settings.toml", "theme = \"light\"\nvolume = 900\n");
        fixture.open()
    }),
    ("path", |fixture| then(fixture.open(), |player| player.press_control("o"))),
    ("problem", |fixture| {
        then(fixture.open(), |player| {
            player.drop_file(&player.fixture.write("notes.jpg", "Buy milk."))
        })
    }),
    ("sliding-options", |fixture| via(fixture, &["Options", "Sliding puzzle options", "Fringe"])),
    ("options", |fixture| via(fixture, &["Options"])),
    ("about", |fixture| about(fixture, "Link-match")),
    ("about-slide", |fixture| about(fixture, "Sliding puzzle")),
    ("about-keys", |fixture| about(fixture, "Keys")),
    ("about-credits", |fixture| then(fixture.open(), |player| player.menu("Help", "About"))),
    ("menu", |fixture| then(midway(fixture, "numbers-3", 1), |player| player.click("Game"))),
    ("about-versus", |fixture| about(fixture, "Versus")),
];

fn two_saves(fixture: Fixture) -> Player {
    let player = midway(midway(fixture, "slide-4x4-20260318", 1).quit(), "relax-14x6-down-1", 1);
    then(player, |player| player.press_control("h"))
}

fn about(fixture: Fixture, topic: &str) -> Player {
    then(fixture.open(), |player| {
        player.press(Key::F1);
        player.click(topic);
    })
}
