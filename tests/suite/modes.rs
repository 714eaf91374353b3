//! Stages, the campaign and Numbers, each from Home to its leaderboard.

use linkslide::internals::rules::link::Difficulty;
use linkslide::internals::rules::{Cell, Size};
use linkslide::internals::sound::Sound;
use slint::platform::Key;

use crate::harness::Player;

#[test]
fn stages_carries_the_score_on_and_ends_when_the_sand_does() {
    let player = Player::new();
    player.go(&["Classic", "Stages", "Medium", "Play"]);
    player.expect("Stage 1 of 20");
    player.press(Key::F3);
    assert!(!player.is_enabled("Refresh"));
    player.win();
    player.expect("Stage 1 cleared");
    player.wait(10_000);

    player.press('x');
    player.expect("Stage 2 of 20");
    assert_eq!((player.tiles().len(), player.figure("Score")), (64, "320".into()));
    assert!(player.is_enabled("Refresh") && player.value("Time left") == "100");
    player.play_well(1, 0);
    player.heard();
    player.run_out_of_time();
    assert_eq!(player.heard().iter().filter(|(sound, _)| *sound == Sound::Tick).count(), 5);

    let player = player.quit().open();
    assert_eq!(player.fixture.settings().difficulty, Difficulty::Medium);
    player.go(&["Leaderboard", "Rankings", "Stages"]);
    // 32 pairs at 100 ms, then 56 ticks of 1,400 ms.
    assert_eq!(player.rows()[0][..4], ["1", "Guest", "330", "1:21.6"]);
    player.click("Easy");
    assert!(player.rows().is_empty());
}

#[test]
fn the_next_stage_starts_by_a_click_that_selects_nothing() {
    let player = Player::at("stages-easy-7");
    player.win();
    player.click_cell(Cell::new(1, 1));
    assert_eq!((player.tiles().len(), player.selected()), (64, vec![]));
    player.win();
    player.click("Next stage");
    player.expect("Stage 3 of 20");
}

#[test]
fn a_campaign_win_earns_stars_and_unlocks_the_next_level() {
    let player = Player::new();
    player.click("Campaign");
    player.click_starting("Level 2:");
    assert_eq!(player.place(), "Campaign");
    player.click_starting("Level 1:");
    player.wait(600_000);
    player.expect("2 of 3 stars: 640 points");
    player.click("Start");
    assert_eq!(player.description("Time left"), "1:10");
    player.expect("With time bonus: 290 to the next star");
    player.win();
    let score = player.figure("Score");
    player.go(&["Next level", "Start"]);
    assert!(player.place().starts_with("Level 2:") && player.notice().is_empty());

    let player = player.quit().open();
    assert!(player.description("Campaign").contains("3 of 270 stars"));
    player.click("Campaign");
    let mut levels = player.controls();
    levels.retain(|level| Player::name(level).contains(": "));
    assert_eq!(levels.len(), 18);
    assert_eq!(levels.iter().filter(|level| level.accessible_enabled() == Some(true)).count(), 4);
    assert_eq!(
        levels[0].accessible_description().unwrap(),
        format!("3 of 3 stars Best {score} Medal")
    );
    player.press_control("l");
    assert_eq!(player.rows()[0][..3], ["1", "Guest", &score]);
}

#[test]
fn quick_pairs_raise_the_combo_and_a_slow_one_lets_it_fall() {
    let player = Player::at("campaign-01-1");
    player.play_well(3, 2000);
    player.expect("Combo ×3");
    assert_eq!(player.heard().last().unwrap().0, Sound::Match(3));
    assert_eq!(player.figure("Score"), "60");
    player.wait(5_250);
    player.expect("Combo ×2");
    player.wait(1_000);
    player.expect_no("Combo");
    player.play_well(1, 0);
    assert_eq!(player.figure("Score"), "70");
}

#[test]
fn a_lost_level_unlocks_nothing() {
    let player = Player::at("campaign-01-1");
    player.run_out_of_time();
    player.click("Try again");
    assert!(player.place().starts_with("Level 1:"));
    player.go(&["Home", "Campaign"]);
    player.expect("0 of 270 stars");
}

#[test]
fn a_locked_level_opened_by_its_code_counts_for_nothing() {
    let player = Player::new();
    player.type_code("campaign-03-42");
    assert!(player.notice().contains("still locked"));
    player.click("Start");
    player.win();
    player.expect("does not count");
    player.expect_no("Next level");
    player.go(&["Home", "Campaign"]);
    player.expect("0 of 270 stars");
    assert!(player.quit().results().is_empty());
}

#[test]
fn a_screen_reader_hears_each_mark_and_no_veiled_face() {
    let player = Player::at("campaign-90-5");
    let names: Vec<String> = player.tiles().into_values().collect();
    for words in ["in ice", "under a lock", "with a key", "with a fuse of", "with a gift"] {
        assert!(names.iter().any(|name| name.contains(words)), "{words}");
    }
    player.expect("stone");
    let veiled = || player.tiles().into_iter().filter(|it| it.1 == "veiled tile");
    let (cell, _) = veiled().next().unwrap();
    assert_eq!(veiled().count(), 4);
    player.click_cell(cell);
    assert_eq!(veiled().count(), 3);
    player.press(slint::platform::Key::Escape);
    assert_eq!(veiled().count(), 4);
}

#[test]
fn a_game_with_marks_is_refreshed_resumed_and_won() {
    let player = Player::new();
    let level = "columns = 6\nrows = 4\nkinds = 4\nice = 3\nlocks = 2\nfuses = 1\ngifts = 2\n";
    player.drop_file(&player.fixture.write("mixed.toml", level));
    player.click("Start");
    player.play_well(2, 100);
    player.press(slint::platform::Key::F3);
    let board = player.board();
    let player = player.quit().open();
    player.go(&["Continue", "Resume"]);
    assert_eq!(player.board(), board);
    player.win();
    player.expect("Board cleared!");
}

#[test]
fn numbers_is_small_counts_up_and_ranks_by_time() {
    let player = Player::new();
    player.go(&["Relax", "Numbers", "Play"]);
    assert_eq!(player.size(), Size::new(5, 6));
    player.wait(61_000);
    assert_eq!(player.figure("Time"), "1:01");
    player.win();
    player.press(Key::Return);
    player.win();

    let player = player.quit().open();
    player.go(&["Leaderboard", "Rankings", "Relax", "Numbers"]);
    let rows = player.rows();
    assert_eq!(rows[0][..4], ["1", "Guest", "150", "0:01.5"]);
    assert_eq!(rows[1][..4], ["2", "Guest", "150", "1:02.5"]);
}

#[test]
fn the_light_key_does_nothing_outside_relax() {
    let player = Player::at("numbers-3");
    player.press('l');
    player.win();
    assert!(!player.quit().results()[0].outcome.assisted);
}
