//! A way to every screen, dialog and state, for screenshots and for checks that hold everywhere.

mod editor;
mod home;
mod journey;
mod link;
mod profiles;
mod records;
mod sliding;
mod versus;

use linkslide::internals::formats::settings::Settings;

use super::{Fixture, Player};

/// A state's name, and how to reach it from an empty fixture.
pub type Stop = (&'static str, fn(Fixture) -> Player);

/// A deal of Relax in which careless play leaves no pair.
pub const TREACHEROUS: &str = "relax-14x6-2";

pub fn stops() -> impl Iterator<Item = &'static Stop> {
    [
        home::STOPS,
        journey::STOPS,
        link::STOPS,
        sliding::STOPS,
        editor::STOPS,
        records::STOPS,
        profiles::STOPS,
        versus::STOPS,
    ]
    .into_iter()
    .flatten()
}

/// A player at the stop of this name, with a new data folder.
#[track_caller]
pub fn reach(name: &str) -> Player {
    let (_, reach) = stops().find(|stop| stop.0 == name).unwrap();
    reach(Fixture::new())
}

/// A game that a careless pair lost, and that undo then let be won.
pub fn lost_and_saved(fixture: Fixture) -> Player {
    then(fixture.play(TREACHEROUS), |player| {
        player.dawdle_to_a_dead_end();
        player.press("b");
        player.play_well(usize::MAX, 1300);
        player.wait(1000);
    })
}

fn then(player: Player, inputs: impl FnOnce(&Player)) -> Player {
    inputs(&player);
    player
}

fn via(fixture: Fixture, names: &[&str]) -> Player {
    then(fixture.open(), |player| player.go(names))
}

fn midway(fixture: Fixture, code: &str, moves: usize) -> Player {
    then(fixture.play(code), |player| {
        player.play_well(moves, 750);
        player.wait(2000);
    })
}

fn picture(key: &str) -> impl FnOnce(&mut Settings) {
    |settings| settings.picture = key.into()
}
