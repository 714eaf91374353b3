//! Going on with a game after leaving it, quitting or a kill.

use slint::platform::Key;

use crate::harness::{Player, killed_after};

#[test]
fn a_game_comes_back_paused_with_its_clock_score_tools_and_hint() {
    let state = |player: &Player| {
        let figures = ["Time left", "Hint", "Bomb", "Refresh"].map(|name| player.description(name));
        (player.tiles(), player.hinted(), player.figure("Score"), figures)
    };
    let player = Player::at("classic-7");
    player.play_well(3, 1000);
    [Key::F4, Key::F3, Key::F5].into_iter().for_each(|key| player.press(key));
    player.wait(7000);
    let before = state(&player);

    let player = player.quit().open();
    assert_eq!(player.focus(), "Continue");
    player.press(Key::Return);
    player.expect("Paused");
    player.wait(5000);
    player.click("Resume");
    assert_eq!(state(&player), before);
}

#[test]
fn a_kill_refunds_less_than_a_second() {
    let (fixture, tiles) = killed_after(|fixture| {
        let player = fixture.play("slide-3x3-5");
        player.play_well(4, 100);
        player.wait(12_600);
        let tiles = format!("{:?}", player.tiles());
        (player, tiles)
    });

    let player = fixture.open();
    player.go(&["Continue", "Resume"]);
    assert_eq!(format!("{:?}", player.tiles()), tiles);
    assert!(player.figure("Time").starts_with("0:12."));
    player.win();
    player.expect("Practice rank 1 · paused");
    player.click("Home");
    player.expect_no("Continue");
}

#[test]
fn the_undo_history_comes_back() {
    let (fixture, end) = killed_after(|fixture| {
        let player = fixture.play("numbers-3");
        player.play_well(2, 100);
        let end = format!("{:?}", player.tiles());
        player.press_control("z");
        (player, end)
    });
    let start = Player::at("numbers-3").tiles();

    let player = fixture.open();
    player.go(&["Continue", "Resume", "Undo"]);
    assert_eq!(player.tiles(), start);
    player.go(&["Redo", "Redo"]);
    assert_eq!(format!("{:?}", player.tiles()), end);
}

#[test]
fn a_run_comes_back_between_its_stages() {
    let (fixture, _) = killed_after(|fixture| {
        let player = fixture.play("stages-easy-7");
        player.win();
        (player, String::new())
    });
    let player = fixture.open();
    player.go(&["Continue", "Resume", "Next stage"]);
    player.expect("Stage 2 of 20");
    assert_eq!(player.figure("Score"), "320");
}

#[test]
fn each_mode_keeps_one_game_and_continue_takes_the_latest() {
    let player = Player::new();
    for code in ["numbers-3", "campaign-01-1"] {
        player.start(code);
        player.play_well(1, 100);
        player.press('p');
        player.click("Keep for later");
    }
    assert!(player.description("Continue").starts_with("Level 1:"));
    player.go(&["Relax", "Numbers", "Play", "Continue that game", "Resume"]);
    assert_eq!(player.tiles().len(), 28);
    player.go(&["Home", "Relax", "Numbers", "Play", "New game"]);
    assert_eq!(player.tiles().len(), 30);
    player.go(&["Home", "Saved games"]);
    player.click_starting("Level 1:");
    assert_eq!(player.figure("Score"), "10");
}

#[test]
fn playing_the_code_of_an_unfinished_game_goes_on_with_it() {
    let player = Player::at("numbers-3");
    player.play_well(1, 100);
    let player = player.quit().play("numbers-3");
    assert_eq!(player.tiles().len(), 28);
}

#[test]
fn each_size_and_level_keeps_a_game_of_its_own() {
    let codes = [
        "relax-14x6-1",
        "relax-14x6-down-1",
        "slide-3x3-5",
        "slide-4x3-5",
        "campaign-01-1",
        "campaign-02-1",
    ];
    let player = Player::new();
    let left = codes.map(|code| {
        player.start(code);
        player.play_well(1, 100);
        let tiles = player.tiles();
        player.press_control("h");
        tiles
    });
    let player = player.quit().open();
    player.click("Saved games");
    player.click_starting("Relax");
    player.click("Resume");
    assert_eq!(player.tiles(), left[1], "the latest comes first");
    for (code, tiles) in codes.into_iter().zip(left) {
        player.press_control("h");
        player.type_code(code);
        player.click("Resume");
        assert_eq!(player.tiles(), tiles, "{code}");
    }
}
