//! Plain boards and level files.

use std::collections::BTreeSet;

use linkslide::internals::rules::{Cell, Size};
use slint::platform::Key;

use crate::harness::{Fixture, Player};

const HARBOUR: &str = r#"name = "Harbour"
kinds = 4
tiles = "sea"
seconds = 90
bombs = 2
shape = """
.####.
######
.####.
"""
"#;

#[test]
fn the_dialog_makes_the_game_and_is_remembered() {
    let player = Player::new();
    player.go(&["My levels", "A plain board", "Edit"]);
    for (dial, by) in
        [("Columns", -7), ("Rows", -5), ("Kinds of tile", -4), ("Time limit", 2), ("Bombs", 2)]
    {
        player.step(dial, by);
    }
    player.click("Play");
    let tiles = player.tiles();
    assert_eq!((player.size(), tiles.len()), (Size::new(5, 3), 14));
    assert!(!tiles.contains_key(&Cell::new(2, 3)), "an odd board leaves its centre empty");
    assert_eq!(tiles.values().collect::<BTreeSet<_>>().len(), 3);
    assert_eq!(
        [player.description("Time left"), player.description("Bomb")],
        ["1:00", "3 left. F4"]
    );
    player.win();
    player.expect("Board cleared!");
    player.expect_no("on the leaderboard");

    let player = player.quit().open();
    player.go(&["My levels", "A plain board", "Edit"]);
    assert_eq!(
        ["Columns", "Rows", "Time limit"].map(|dial| player.value(dial)),
        ["5", "3", "1:00"]
    );
    player.press_control("t");
    player.click("My levels");
    assert_eq!(player.figure("Wins"), "1");
}

#[test]
fn more_kinds_than_pairs_cannot_be_chosen() {
    let player = Fixture::new().with(|settings| settings.custom.size = Size::new(6, 8)).open();
    player.go(&["My levels", "A plain board", "Edit"]);
    player.step("Rows", -1);
    player.step("Kinds of tile", 3);
    assert_eq!(player.value("Kinds of tile"), "21");
    player.click("Play");
    assert_eq!(player.tiles().len(), 42);
}

#[test]
fn a_level_plays_from_the_levels_folder_a_path_or_a_drop() {
    let player = Player::new();
    let path = player.fixture.write("data/levels/quay.toml", HARBOUR);
    let ways: [&dyn Fn(); 3] = [
        &|| player.go(&["My levels", "Play"]),
        &|| {
            player.go(&["My levels", "Add a level file…"]);
            player.submit_path(&path);
            player.go(&["Play"]);
        },
        &|| player.drop_file(&path),
    ];
    for open in ways {
        open();
        assert_eq!((player.place(), player.tiles().len()), ("Harbour".into(), 14));
        assert_eq!(
            [player.description("Time left"), player.description("Bomb")],
            ["1:30", "2 left. F4"]
        );
        player.click("Home");
    }
}

#[test]
fn a_level_outlives_its_file() {
    let player = Player::new();
    let path = player.fixture.write("quay.toml", HARBOUR);
    player.drop_file(&path);
    player.play_well(2, 100);
    std::fs::remove_file(path).unwrap();

    let player = player.quit().open();
    player.go(&["Continue", "Resume"]);
    player.win();
    player.press(Key::F2);
    assert_eq!((player.place(), player.tiles().len()), ("Harbour".into(), 14));
}

#[test]
fn a_wrong_level_names_its_file_key_and_what_is_allowed() {
    let player = Player::new();
    let path = player
        .fixture
        .write("data/levels/typo.toml", "columns = 6\nrows = 3\nkinds = 4\ngravity = \"dwon\"\n");
    let expect_advice =
        || ["typo.toml", "Line 4", "gravity", "down"].map(|words| player.expect(words));
    player.go(&["My levels", "Add a level file…", "Close"]);
    expect_advice();
    player.press(Key::Escape);
    player.drop_file(&path);
    expect_advice();
    player.click("OK");
    assert_eq!(player.place(), "Home");
}

#[test]
fn a_custom_win_leads_to_its_own_statistics_and_no_other_modes_leaderboard() {
    let player = Player::new();
    player.drop_file(&player.fixture.write("quay.toml", HARBOUR));
    player.win();
    player.expect_no("Leaderboard");
    player.click("Statistics");
    assert_eq!((player.value("Mode"), player.figure("Wins")), ("My levels".into(), "1".into()));
}

#[cfg(unix)]
#[test]
fn a_pipe_named_like_a_level_is_refused_at_once() {
    let player = Player::new();
    let path = player.fixture.path("x.toml");
    assert!(std::process::Command::new("mkfifo").arg(&path).status().unwrap().success());
    player.drop_file(&path);
    assert_eq!(player.place(), "That did not work");
}
