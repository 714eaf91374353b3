//! Whatever is pressed, and whenever, nothing panics and every stored record holds.
//!
//! The seed fixes the monkey's choices, and the random deals that it starts: each monkey meets
//! its own. Its last run of the game ends in a real kill.

use linkslide::internals::app::screens::play::PlayScreen;
use linkslide::internals::app::services::Chosen;
use linkslide::internals::rules::Size;
use linkslide::internals::store::{ProfileId, profiles, results, saves};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use slint::LogicalPosition;
use slint::platform::Key;

use crate::harness::{Fixture, Player, killed_after};

/// In each run of the game, and each of five inputs with no wait between.
const BURSTS: usize = 12;
const CODES: [&str; 4] = ["numbers-1", "slide-3x2-1", "campaign-01-1", "stages-easy-1"];
const KEYS: [Key; 14] = [
    Key::F1,
    Key::F2,
    Key::F3,
    Key::F4,
    Key::F5,
    Key::Pause,
    Key::Escape,
    Key::Tab,
    Key::Space,
    Key::Return,
    Key::UpArrow,
    Key::DownArrow,
    Key::LeftArrow,
    Key::RightArrow,
];
const CONTROL_KEYS: [&str; 10] = ["z", "y", "r", "h", "l", "t", ",", "u", "m", "o"];

fn misbehave(player: &Player, dice: &mut ChaCha8Rng) {
    match dice.random_range(0..20) {
        0..6 => player.press(*KEYS.choose(dice).unwrap()),
        6 => player.press(*['p', 'w', 'a', 'l', 'b', '连'].choose(dice).unwrap()),
        7 => player.press_control(CONTROL_KEYS.choose(dice).unwrap()),
        8..12 => {
            if let Some(control) = player.controls().choose(dice) {
                player.click_on(control);
            }
        }
        // Below the menu bar.
        12 => player.click_at(LogicalPosition::new(
            dice.random_range(0.0..1100.0),
            dice.random_range(50.0..760.0),
        )),
        13 => player.wait(dice.random_range(0..8000)),
        14 => player.fixture.pass(dice.random_range(0..5000), dice.random_range(0..5000)),
        15 => player.lose_focus(),
        _ => make_headway(player, dice),
    }
}

/// Brings games to their ends now and then, which chance alone would not.
fn make_headway(player: &Player, dice: &mut ChaCha8Rng) {
    let has_board = player.app(|app| {
        let top = app.visible().last().and_then(|it| it.screen().downcast_ref::<PlayScreen>());
        top.is_some_and(|play| play.shows_board() && play.is_in_play())
    });
    if !has_board {
        return player.press(Key::Escape);
    }
    let is_small = player.size().area() <= 36;
    for _ in 0..if is_small { dice.random_range(1..30) } else { 2 } {
        player.press(Key::F5);
        player.hinted().into_iter().for_each(|cell| player.click_cell(cell));
    }
}

fn let_loose(fixture: Fixture, seed: u64) -> Player {
    let mut dice = ChaCha8Rng::seed_from_u64(seed);
    // Our own path field would let the monkey write outside its fixture.
    let mut player = fixture
        .dealing_from(dice.random::<u32>().into())
        .with_file_dialog(|_, _| Chosen::Cancelled)
        .with(|settings| settings.slide_size = Size::new(3, 2))
        .play("numbers-9");
    // Something to watch and race from the start.
    player.win();
    for code in CODES {
        player = player.quit().play(code);
        for _ in 0..BURSTS {
            player.hurry(|| (0..5).for_each(|_| misbehave(&player, &mut dice)));
        }
    }
    player
}

fn survives(seed: u64) {
    let (fixture, _) = killed_after(|fixture| (let_loose(fixture, seed), String::new()));
    let (store, results) = (fixture.store(), fixture.results());
    assert!(!results.is_empty());
    for entry in results {
        results::replay(&store, entry.id).unwrap().verify().unwrap();
    }
    let profiles = profiles::list(&store).unwrap().into_iter().map(|profile| profile.id);
    for profile in profiles.chain([ProfileId::GUEST]) {
        for summary in saves::list(&store, profile).unwrap() {
            let save = saves::load(&store, profile, summary.code).unwrap().unwrap();
            assert!(!save.record.replay().unwrap().is_over());
        }
    }
}

#[test]
fn one_monkey() {
    survives(1);
}

#[test]
fn another_monkey() {
    survives(2);
}
