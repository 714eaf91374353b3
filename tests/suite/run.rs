//! The run, the puzzles and Relax with no refresh, through the window.

use linkslide::internals::formats::board;
use linkslide::internals::game::{Code, Ruling};
use linkslide::internals::rules::link::{self, Plan};
use slint::platform::Key;

use crate::commands::Shell;
use crate::harness::{Fixture, Player};

#[test]
fn a_run_shows_each_new_way_carries_its_tools_over_and_outlives_a_kill() {
    let player = Player::new();
    player.go(&["Classic", "The Run", "Play"]);
    player.press(Key::F3);
    player.expect("Lives: 2");
    player.win();
    player.expect("Tiles fall after each pair.");
    player.click("Next stage");
    let (tiles, score) = (player.tiles(), player.figure("Score"));
    let player = player.kill().open();
    player.go(&["Continue", "Resume"]);
    assert_eq!((player.tiles(), player.figure("Score")), (tiles, score.clone()));
    ["Lives: 3", "Stage 2", "Down"].into_iter().for_each(|words| player.expect(words));
    player.run_out_of_time();
    player.expect("Stages cleared: 1.");
    player.go(&["More", "Leaderboard"]);
    assert_eq!(player.rows()[0][2], score);
    player.click("Review");
    player.wait_for("Time ran out");
}

#[test]
fn a_dead_end_in_a_run_costs_a_life_and_the_last_ends_it() {
    let player = Player::at("run-1");
    player.blunder(true);
    assert!(player.notice().contains("cost a life") && !player.board().pairs().is_empty());
    player.expect("Lives: 2");

    let player = Player::at("run-2");
    (0..3).for_each(|_| player.press(Key::F3));
    player.blunder(true);
    player.wait(1000);
    player.expect("No life is left");
    player.expect_no("30 seconds more");
}

#[test]
fn deal_prints_any_board_of_a_run() {
    let shell = Shell::new();
    let printed = |more: &str| shell.run(&format!("deal run-481516{more}"), "");
    assert_eq!(printed(""), printed(" --board 1"));
    assert_eq!(
        board::link(&printed(" --board 14").out).unwrap(),
        link::deal(&Plan::run(), 481_516, 13).board
    );
    for wrong in ["0", "131", "two"] {
        let ran = printed(&format!(" --board {wrong}"));
        assert!(ran.status == 2 && ran.err.contains("130"), "{ran:?}");
    }
}

#[test]
fn a_puzzle_leads_to_the_next_is_ticked_and_ranks_only_at_first_sight() {
    let player = Player::new();
    player.go(&["Relax", "Puzzles", "Play"]);
    player.blunder(true);
    player.click("Back to winnable");
    player.win();
    player.click("Next level");
    assert_eq!(player.place(), "Puzzle 2");
    player.play_well(1, 100);
    player.go(&["Undo", "Redo", "Undo"]);
    player.win();
    player.press(Key::F2);
    player.win();
    player.go(&["Home", "Relax", "Puzzles"]);
    assert_eq!([2, 3].map(|it| player.description(&format!("Puzzle {it}"))), ["Solved", ""]);
    player.click("Play");
    player.expect("A stone never moves");
    let mut results = player.quit().results();
    results.sort_by_key(|it| it.finished_at);
    let rulings: Vec<_> = results.iter().map(|it| it.ruling).collect();
    assert_eq!(rulings, [Ruling::Assisted, Ruling::Clean, Ruling::Repeat]);
}

#[test]
fn with_no_refresh_a_dead_end_is_a_loss_that_its_review_explains() {
    let player = Player::at("strict-14x6-1");
    player.expect_no("Refresh");
    player.blunder(true);
    player.wait(1000);
    player.expect("No pair was left");
    player.click("Review");
    player.wait_for("lost the board");
    let result = &player.quit().results()[0];
    assert_eq!(
        (result.code, result.outcome.won),
        ("strict-14x6-1".parse::<Code>().unwrap(), false)
    );
}

#[test]
fn a_maker_places_faces_keys_and_fuses_and_a_friend_gets_that_very_board() {
    let player = Player::new();
    player.go(&["My levels", "New level", "An empty board", "I place the faces", "Face 3"]);
    player.paint(&[[4, 6], [5, 6]]);
    player.click("Face 5");
    player.paint(&[[4, 7]]);
    player.click("Key");
    player.paint(&[[4, 7]]);
    player.click("Fuse");
    player.paint(&[[5, 6], [5, 6]]);
    player.wait_for("Picking pairs at random");
    // With no mirror, one tile more leaves its kind odd.
    player.go(&["Symmetry", "Symmetry", "Tile"]);
    player.paint(&[[1, 1]]);
    assert!(!player.is_enabled("Save"));
    player.press_control("z");
    let player = player.kill().open();
    player.click("My levels");
    player.click_starting("Go on");
    player.click("Copy its line");
    let line = player.copied();
    drop(player);

    let friend = Player::new();
    friend.paste(&line);
    friend.click("Start");
    let words: Vec<_> = friend
        .board()
        .to_string()
        .split_whitespace()
        .filter(|it| *it != ".")
        .map(String::from)
        .collect();
    assert_eq!(words, ["3", "5/key", "5/key", "3", "3/fuse3", "3/fuse3"]);
}

#[test]
fn a_fixed_board_that_cannot_be_used_is_refused_with_the_cause() {
    let player = Fixture::new().open();
    for (text, cause) in [
        ("board = \"\"\"\na b\nb a\"\"\"", "No order of pairs"),
        ("board = \"\"\"\na a\na b\"\"\"", "odd"),
        ("kinds = 2\nboard = \"\"\"\na a\nb b\"\"\"", "Line 1: kinds cannot be used"),
        ("board = \"\"\"\n99 99\n1 1\"\"\"", "36 kinds"),
    ] {
        player.drop_file(&player.fixture.write("mine.toml", text));
        player.expect(cause);
        player.click("OK");
    }
}
