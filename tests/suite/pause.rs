//! The clock runs only while the player can see the board.

use slint::platform::Key;

use crate::harness::{Fixture, Player};

/// A timed level, ten seconds in.
fn under_way(fixture: Fixture) -> Player {
    let player = fixture.play("campaign-01-1");
    let full = player.description("Time left");
    player.wait(10_000);
    assert_ne!(player.description("Time left"), full);
    player
}

/// Hides the board, lets time pass, and checks that `show` brings it back as it was.
#[track_caller]
fn assert_stops_the_clock(player: &Player, hide: impl FnOnce(), show: impl FnOnce()) {
    let before = (player.tiles(), player.description("Time left"));
    hide();
    assert!(player.tiles().is_empty());
    assert_eq!(player.next_wake(), None, "nothing wakes a hidden game");
    player.wait(4000);
    show();
    assert_eq!((player.tiles(), player.description("Time left")), before);
    player.wait(1000);
    assert_ne!(player.description("Time left"), before.1);
}

#[test]
fn every_way_to_pause_hides_the_tiles_and_stops_the_clock() {
    let player = under_way(Fixture::new());
    for key in ['p', 'P', Key::Pause.into(), Key::Escape.into()] {
        assert_stops_the_clock(&player, || player.press(key), || player.press(key));
    }
    assert_stops_the_clock(&player, || player.click("Pause"), || player.click("Resume"));
    assert_stops_the_clock(&player, || player.menu("Game", "Pause"), || player.press(Key::Space));
}

#[test]
fn no_tool_works_in_a_pause() {
    let player = under_way(Fixture::new());
    let keys = ['p', Key::F3.into(), Key::F4.into(), Key::F5.into()];
    assert_stops_the_clock(
        &player,
        || keys.into_iter().for_each(|key| player.press(key)),
        || player.press('p'),
    );
    assert_eq!(player.hinted(), []);
}

#[test]
fn the_clock_stops_behind_dialogs() {
    let player = under_way(Fixture::new());
    player.play_well(1, 0);
    let close = || player.press(Key::Escape);
    assert_stops_the_clock(&player, || player.press(Key::F1), close);
    assert_stops_the_clock(&player, || player.press(Key::F2), close);
    for key in [",", "u", "r"] {
        assert_stops_the_clock(&player, || player.press_control(key), close);
    }
}

#[test]
fn other_screens_and_the_file_dialog_leave_the_game_paused() {
    let player = under_way(Fixture::new());
    for key in ["l", "t", "o"] {
        let come_back = || {
            player.press(Key::Escape);
            player.click("Resume");
        };
        assert_stops_the_clock(&player, || player.press_control(key), come_back);
    }
}

#[test]
fn losing_the_focus_pauses_unless_that_is_turned_off() {
    let player = under_way(Fixture::new());
    assert_stops_the_clock(&player, || player.lose_focus(), || player.click("Resume"));

    player.press_control(",");
    player.go(&["Pause when the window loses focus", "Close"]);
    player.lose_focus();
    assert!(!player.tiles().is_empty());
}

#[test]
fn a_sleep_costs_no_time_whichever_clock_notices_it() {
    const HOUR: u64 = 3_600_000;
    let player = under_way(Fixture::new());
    for steady in [HOUR, 0] {
        let sleep = || {
            player.fixture.pass(steady, HOUR);
            player.wait(1);
        };
        assert_stops_the_clock(&player, sleep, || player.click("Resume"));
    }
}

#[test]
fn escape_closes_then_deselects_then_pauses() {
    let player = Player::at("numbers-3");
    player.click_cell(player.board().pairs()[0].from);
    player.press(Key::F1);
    player.press(Key::Escape);
    assert_eq!(player.selected().len(), 1);
    player.press(Key::Escape);
    assert_eq!((player.selected().len(), player.tiles().len()), (0, 30));
    player.press(Key::Escape);
    player.expect("Paused");
}

#[test]
fn a_paused_puzzle_shows_nothing_and_takes_no_slide() {
    let player = Player::at("slide-3x3-5");
    player.play_well(2, 500);
    let before = (player.tiles(), player.figure("Time"));
    player.press('p');
    player.wait(5000);
    [Key::UpArrow, Key::LeftArrow, Key::DownArrow].into_iter().for_each(|key| player.press(key));
    assert!(player.tiles().is_empty());
    player.press('p');
    assert_eq!((player.tiles(), player.figure("Time")), before);
}

#[test]
fn a_combo_and_the_last_seconds_tick_more_often() {
    let player = Player::at("campaign-02-9");
    let tick = || player.next_wake();
    assert_eq!(tick(), Some(250));
    player.play_well(2, 250);
    assert_eq!(tick(), Some(100));
    player.wait(10_000);
    assert_eq!(tick(), Some(250));

    let player = Player::at("classic-1");
    player.wait(110_000);
    assert_eq!(player.next_wake(), Some(100));
}

#[test]
fn nothing_wakes_home_or_a_finished_game() {
    let player = Player::at("numbers-3");
    assert_eq!(player.next_wake(), Some(250));
    player.win();
    assert_eq!(player.next_wake(), None);
    player.click("Home");
    assert_eq!(player.next_wake(), None);
}
