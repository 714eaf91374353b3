//! Playing by keyboard alone, and what a screen reader is given.

use std::collections::BTreeSet;

use i_slint_backend_testing::{AccessibleRole as Role, ElementHandle};
use linkslide::internals::i18n::Language;
use linkslide::internals::rules::Cell;
use slint::platform::Key;

use crate::harness::{Fixture, Player};

/// Arrow keys reach these from the control that holds them.
const PARTS: [Role; 2] = [Role::RadioButton, Role::ListItem];

/// A list that scrolls has more stops than it shows.
const MOST_STOPS: usize = 120;

/// Every control must be named, and reached by Tab.
pub fn faults_of(player: &Player) -> Vec<String> {
    let mut controls = player.controls();
    controls.retain(|control| player.tile(control).is_none());
    let nameless = controls.iter().filter(|control| Player::name(control).is_empty());
    let mut faults: Vec<_> =
        nameless.map(|control| format!("{:?} has no name", control.type_name())).collect();
    if player.focus().is_empty() {
        faults.push("nothing has the keyboard".into());
    }

    let is_stop = |control: &&ElementHandle| {
        control.accessible_enabled() != Some(false)
            && !PARTS.contains(&control.accessible_role().unwrap())
    };
    let mut unreached: BTreeSet<_> = controls.iter().filter(is_stop).map(Player::name).collect();
    player.hurry(|| {
        for _ in 0..MOST_STOPS {
            if unreached.is_empty() {
                break;
            }
            player.press(Key::Tab);
            unreached.remove(&player.focus());
        }
    });
    faults.extend(unreached.iter().map(|name| format!("Tab never reaches {name:?}")));
    faults
}

#[test]
fn a_game_is_chosen_won_and_looked_up_by_keyboard_alone() {
    let player = Player::new();
    player.tab_to("Relax");
    player.press(Key::Return);
    player.tab_to("Mode");
    player.press(Key::RightArrow);
    player.tab_to("Play");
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
    player.tab_to("More");
    player.press(Key::Space);
    player.tab_to("Leaderboard");
    player.press(Key::Space);
    assert_eq!(player.rows().len(), 1);
}

#[test]
fn the_cursor_is_drawn_and_speaks_its_tile() {
    let player = Player::at("numbers-3");
    let (tiles, plain) = (player.tiles(), player.snapshot());
    [Key::UpArrow, Key::UpArrow, Key::LeftArrow].into_iter().for_each(|key| player.press(key));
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
        let player = Fixture::new().speaking(language).play("numbers-3");
        player.click("Hint");
        assert_eq!((player.tiles().len(), player.hinted().len()), (30, 2));
        let one = language.translate("one");
        assert!(player.tiles().values().any(|face| face == one));
        assert_eq!(one == "one", language == Language::ENGLISH);
    }
}

#[test]
fn the_stable_names_have_their_roles() {
    let player = Player::at("campaign-01-1");
    assert_eq!(player.find("Time left").accessible_role(), Some(Role::ProgressIndicator));
    assert_eq!(player.find("Score 0").accessible_role(), Some(Role::Text));

    let player = player.quit().play("slide-3x3-5");
    let cell = player.slide_board().cell_of(7);
    let tile = player.find(&format!("Tile 7, row {}, column {}", cell.row, cell.column));
    assert_eq!(tile.accessible_role(), Some(Role::Button));
    assert_eq!(player.find("Moves 0").accessible_role(), Some(Role::Text));
}

#[test]
fn the_arrows_move_among_homes_cards() {
    let player = Player::new();
    let keys = [Key::RightArrow, Key::DownArrow, Key::DownArrow, Key::LeftArrow, Key::UpArrow];
    let reached = keys.map(|key| {
        player.press(key);
        player.focus()
    });
    assert_eq!(reached, ["Campaign", "My levels", "My levels", "Relax", "Classic"]);
}

#[test]
fn each_menu_opens_from_the_keyboard_in_every_language() {
    for language in Language::all() {
        let player = Fixture::new().speaking(language).play("numbers-3");
        for (letter, item) in [("g", "Quit"), ("t", "Paste"), ("c", "Paste"), ("h", "About")] {
            player.expect_no(language.translate(item));
            player.holding(Key::Alt, || player.press(letter));
            player.expect(language.translate(item));
            player.press(Key::Escape);
        }
        player.press(Key::F10);
        (0..2).for_each(|_| player.press(Key::DownArrow));
        player.press(Key::Return);
        player.expect(language.translate("Paused"));
    }
}

#[test]
fn the_current_profile_has_the_keyboard_however_long_the_list() {
    let fixture = Fixture::new();
    for name in ["p0", "p1", "p2", "p3", "p4", "p5", "p6", "p7", "p8"] {
        fixture.add_profile(name, false);
    }
    let player = fixture.open();
    player.press_control("u");
    assert_eq!(player.focus(), "p8");
    player.click("Log out and play as Guest");
    player.press_control("u");
    assert_eq!(player.focus(), "Guest");
}
