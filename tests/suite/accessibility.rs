//! Playing by keyboard alone, and what a screen reader is given.

use std::collections::BTreeSet;

use i_slint_backend_testing::{AccessibleRole as Role, ElementHandle};
use linkslide::internals::rules::Cell;
use linkslide::internals::i18n::Language;
use slint::platform::Key;

use crate::harness::tour::STOPS;
use crate::harness::{Desk, Player};

/// Arrow keys reach these from the control that holds them.
const PARTS: [Role; 2] = [Role::RadioButton, Role::ListItem];

fn faults_of(player: &Player) -> Vec<String> {
    let mut controls = player.controls();
    controls.retain(|control| player.tile(control).is_none());
    let nameless = controls
        .iter()
        .filter(|control| Player::name(control).is_empty());
    let mut faults: Vec<_> = nameless
        .map(|control| format!("{:?} has no name", control.type_name()))
        .collect();
    if player.focus().is_empty() {
        faults.push("nothing has the keyboard".into());
    }

    let is_stop = |control: &&ElementHandle| {
        control.accessible_enabled() != Some(false)
            && !PARTS.contains(&control.accessible_role().unwrap())
    };
    let mut unreached: BTreeSet<_> = controls.iter().filter(is_stop).map(Player::name).collect();
    player.hurry(|| {
        for _ in 0..controls.len() + 3 {
            player.press(Key::Tab);
            unreached.remove(&player.focus());
        }
    });
    faults.extend(
        unreached
            .iter()
            .map(|name| format!("Tab never reaches {name:?}")),
    );
    faults
}

/// The tour is shared out among tests, which run side by side.
fn check_every_other_stop(first: usize) {
    let mut faults = Vec::new();
    // An open menu is Slint's own, and keeps Tab to itself.
    for (stop, reach) in STOPS
        .iter()
        .skip(first)
        .step_by(2)
        .filter(|(stop, _)| *stop != "menu")
    {
        faults.extend(
            faults_of(&reach(Desk::new()))
                .iter()
                .map(|fault| format!("{stop}: {fault}")),
        );
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_control_is_named_and_reached_by_tab_on_even_stops() {
    check_every_other_stop(0);
}

#[test]
fn every_control_is_named_and_reached_by_tab_on_odd_stops() {
    check_every_other_stop(1);
}

#[test]
fn a_game_is_chosen_won_and_looked_up_by_keyboard_alone() {
    let player = Player::new();
    player.tab_to("Numbers");
    player.press(Key::Return);
    player.press(Key::Space);
    let (mut cursor, size) = (Cell::new(1, 1), player.size());
    for pair in player.winning_line() {
        for (cell, select) in [(pair.from, Key::Space), (pair.to, Key::Return)] {
            // Always down and right, since the cursor wraps.
            (0..(size.rows + cell.row - cursor.row) % size.rows)
                .for_each(|_| player.press(Key::DownArrow));
            (0..(size.columns + cell.column - cursor.column) % size.columns)
                .for_each(|_| player.press(Key::RightArrow));
            player.press(select);
            cursor = cell;
        }
    }
    player.wait(1000);
    player.tab_to("Leaderboard");
    player.press(Key::Space);
    assert_eq!(player.rows().len(), 1);
}

#[test]
fn the_cursor_is_drawn_and_speaks_its_tile() {
    let player = Player::at("numbers-3");
    let (tiles, plain) = (player.tiles(), player.snapshot());
    [Key::UpArrow, Key::UpArrow, Key::LeftArrow]
        .into_iter()
        .for_each(|key| player.press(key));
    let spoken = format!("{}, row 6, column 5", tiles[&Cell::new(6, 5)]);
    assert!(player.names(Role::Text).contains(&spoken));
    assert!(player.snapshot().as_bytes() != plain.as_bytes());
}

#[test]
fn the_board_keeps_the_keyboard_after_a_button_is_clicked() {
    let player = Player::at("numbers-3");
    player.go(&["Hint", "Pause", "Resume"]);
    player.press(Key::Space);
    player.press(Key::Space);
    assert_eq!(player.selected(), [Cell::new(1, 1)]);
}

#[test]
fn tiles_and_controls_are_named_in_every_language() {
    for language in Language::all() {
        let player = Desk::new().speaking(language).play("numbers-3");
        if !player.sees("No Chinese font was found") {
            player.click("Hint");
            assert_eq!((player.tiles().len(), player.hinted().len()), (30, 2));
        }
    }
}

#[test]
fn the_stable_names_have_their_roles() {
    let player = Player::at("campaign-01-1");
    assert_eq!(
        player.find("Time left").accessible_role(),
        Some(Role::ProgressIndicator)
    );
    assert_eq!(player.find("Score 0").accessible_role(), Some(Role::Text));

    let player = player.quit().play("slide-3x3-5");
    let cell = player.slide_board().cell_of(7);
    let tile = player.find(&format!("Tile 7, row {}, column {}", cell.row, cell.column));
    assert_eq!(tile.accessible_role(), Some(Role::Button));
    assert_eq!(player.find("Moves 0").accessible_role(), Some(Role::Text));
}
