//! Any input but a double-click, at any speed, does what it would do slowly.

use linkslide::internals::game::{Action, Code};
use linkslide::internals::rules::{Cell, Millis};
use linkslide::internals::store::{ProfileId, saves};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use slint::platform::Key;

use crate::harness::Player;

#[derive(Clone, Copy, Debug)]
enum Act {
    Click(Cell),
    Press(Key),
    Undo,
}

fn perform(player: &Player, input: Act, then_wait: Millis) {
    match input {
        Act::Click(cell) => player.click_cell(cell),
        Act::Press(key) => player.press(key),
        Act::Undo => player.press_control("z"),
    }
    player.wait(then_wait);
}

fn saved_actions(player: Player, code: &str) -> Vec<Action> {
    let code = code.parse::<Code>().unwrap();
    let save = saves::load(&player.quit().store(), ProfileId::GUEST, code).unwrap();
    save.unwrap().record.steps.into_iter().map(|step| step.action).collect()
}

/// Plays what `choose` picks with every animation and search ended, then again with none ended.
fn assert_haste_changes_nothing(
    code: &str,
    rounds: usize,
    mut choose: impl FnMut(&Player) -> Vec<Act>,
) {
    let (slow, mut script) = (Player::at(code), Vec::new());
    for _ in 0..rounds {
        for input in choose(&slow) {
            perform(&slow, input, 500);
            script.push(input);
        }
    }
    let expected = (slow.tiles(), slow.selected(), saved_actions(slow, code));
    for gap in [33, 0] {
        let fast = Player::at(code);
        let mut clicked = None;
        fast.hurry(|| {
            for &input in &script {
                // Any sooner, it would be a double-click.
                if matches!(input, Act::Click(cell) if clicked.replace(cell) == Some(cell)) {
                    fast.wait(500);
                }
                perform(&fast, input, gap);
            }
        });
        assert_eq!(
            (fast.tiles(), fast.selected(), saved_actions(fast, code)),
            expected,
            "{script:?}"
        );
    }
}

/// Pairs with no thought for the future, stray clicks, and now and then one of `others`.
fn careless(seed: u64, others: &[Act]) -> impl FnMut(&Player) -> Vec<Act> {
    let mut dice = ChaCha8Rng::seed_from_u64(seed);
    move |player| {
        let (pairs, size) = (player.board().pairs(), player.size());
        let pair = pairs[dice.random_range(0..pairs.len())];
        let stray = Act::Click(size.cell(dice.random_range(0..size.area())));
        match dice.random_range(0..5) {
            0 => vec![stray, stray, Act::Click(pair.to)],
            1 | 2 => vec![others[dice.random_range(0..others.len())]],
            _ => vec![Act::Click(pair.from), Act::Click(pair.to)],
        }
    }
}

#[test]
fn classic_with_bombs_and_hints_in_flight() {
    let tools = [Key::F4, Key::F4, Key::F5, Key::F3].map(Act::Press);
    assert_haste_changes_nothing("classic-5", 25, careless(1, &tools));
}

#[test]
fn falling_tiles_with_hints_and_undo() {
    let tools = [Act::Press(Key::F5), Act::Press(Key::F3), Act::Undo];
    assert_haste_changes_nothing("relax-14x6-down-5", 30, careless(2, &tools));
}

#[test]
fn slides_with_hints_in_flight() {
    let mut dice = ChaCha8Rng::seed_from_u64(3);
    let keys = [Key::UpArrow, Key::DownArrow, Key::LeftArrow, Key::RightArrow];
    assert_haste_changes_nothing("slide-5x5-5", 40, |player| match dice.random_range(0..12) {
        0 => vec![Act::Press(Key::F5), Act::Press(Key::Space), Act::Undo],
        1..5 => vec![Act::Click(player.size().cell(dice.random_range(0..25)))],
        _ => vec![Act::Press(keys[dice.random_range(0..4)])],
    });
}

#[test]
fn a_slide_behind_a_search_can_be_undone_before_it_shows() {
    let player = Player::at("slide-10x10-1");
    let start = player.tiles();
    player.hurry(|| {
        player.press(Key::F5);
        player.press(Key::Space);
        player.press_control("z");
    });
    assert!(player.tiles() == start && player.is_enabled("Redo"));
}

#[test]
fn a_pause_behind_a_search_loses_no_input() {
    let player = Player::at("slide-10x10-1");
    player
        .hurry(|| [Key::F5, Key::Space, Key::Pause].into_iter().for_each(|key| player.press(key)));
    player.expect("Paused");
    assert_eq!(player.figure("Moves"), "1");
}

#[test]
fn escape_behind_a_search_stops_the_solution_instead_of_pausing() {
    let player = Player::at("slide-6x6-1");
    player.hurry(|| {
        player.press('w');
        player.press(Key::Escape);
    });
    player.wait(2000);
    player.expect_no("Paused");
    assert_eq!(player.figure("Moves"), "1");
}
