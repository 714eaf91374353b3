//! One board for several people, at one screen.

use linkslide::internals::game::Ruling;
use slint::platform::Key;

use crate::harness::{Fixture, Player};

/// Ann and Bo in the lobby.
fn seated() -> Player {
    let fixture = Fixture::new();
    fixture.add_profile("Bo", false);
    fixture.add_profile("Ann", false);
    let player = fixture.open();
    player.go(&["Versus", "Together"]);
    assert!(!player.is_enabled("Play"));
    player.go(&["Add a player here", "Bo"]);
    player
}

#[test]
fn two_take_turns_with_one_mouse_go_on_after_a_kill_and_share_the_result() {
    let player = seated();
    player.click("Play");
    player.play_well(1, 500);
    player.expect("Bo, it is your turn");
    player.play_well(2, 500);
    let tiles = player.tiles();
    let player = player.kill().open();
    player.go(&["Continue", "Add a player here", "Bo", "Play"]);
    assert_eq!(player.tiles(), tiles);
    ["Ann, Pairs: 2", "Bo, Pairs: 1"].into_iter().for_each(|words| player.expect(words));
    player.win();
    ["You did it together!", "Pairs: 37", "Pairs: 35"].into_iter().for_each(|it| player.expect(it));
    player.click("Review");
    player.wait_for("After every move");
    player.press_control("h");
    player.expect_no("Continue");
    player.go(&["Leaderboard", "Rankings", "Together", "18×8"]);
    assert_eq!(player.rows().len(), 2);
    player.click("Watch");
    player.wait(60_000);
    assert!(player.tiles().is_empty());
    let results = player.quit().results();
    assert!(results[0].outcome == results[1].outcome && results[0].ruling == Ruling::Clean);
}

#[test]
fn at_once_one_has_the_pointer_and_the_other_the_keys() {
    let player = seated();
    player.go(&["In turns", "Play"]);
    let (pairs, size) = (player.winning_line(), player.size());
    player.press(Key::Return);
    let mut cursor = *player.tiles().keys().next().unwrap();
    for cell in [pairs[0].from, pairs[0].to] {
        (0..(size.rows + cell.row - cursor.row) % size.rows)
            .for_each(|_| player.press(Key::DownArrow));
        (0..(size.columns + cell.column - cursor.column) % size.columns)
            .for_each(|_| player.press(Key::RightArrow));
        player.press(Key::Return);
        player.click_cell(pairs[1].from);
        cursor = cell;
    }
    player.click_cell(pairs[1].to);
    ["Ann, Pairs: 1", "Bo, Pairs: 1"].into_iter().for_each(|words| player.expect(words));
    player.press(Key::F5);
    assert_eq!(player.hinted().len(), 2);
    player.press('p');
    assert!(player.tiles().is_empty());
}

#[test]
fn a_new_board_asks_before_it_takes_a_saved_ones_place() {
    let player = seated();
    player.click("Play");
    player.play_well(1, 500);
    let tiles = player.tiles();
    player.go(&[
        "Home",
        "Versus",
        "Together",
        "Add a player here",
        "Bo",
        "Play",
        "Continue that game",
    ]);
    assert_eq!(player.tiles(), tiles);
}

#[test]
fn a_photo_is_slid_in_turns() {
    let player = seated();
    player.drop_file(&player.fixture.photo("Granny.png", 3));
    player.wait_for("Granny");
    player.click("Play");
    player.play_well(3, 500);
    ["Ann, Moves: 2", "Bo, Moves: 1"].into_iter().for_each(|words| player.expect(words));
    player.win();
    player.expect("You did it together!");
    assert_eq!(player.quit().results().len(), 2);
}

#[test]
fn its_code_cannot_be_played_alone() {
    let player = Player::new();
    player.paste("together-14x6-1");
    assert!(player.notice().contains("several players") && player.place() == "Home");
}
