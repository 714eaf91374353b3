//! Watching, exporting, opening and racing records.

use std::fs;

use linkslide::internals::game::Replay;
use slint::platform::Key;

use crate::harness::{Fixture, Player};

/// On the leaderboard, where Oskar has cleared Numbers' 15 pairs in 15 seconds. Mia is logged in.
pub fn at_oskars_result() -> Player {
    let fixture = Fixture::new();
    fixture.add_wins(fixture.add_profile("Oskar", false), &[("numbers-3", 1000, 1)]);
    fixture.add_profile("Mia", false);
    let player = fixture.open();
    player.go(&["Leaderboard", "Rankings", "Relax", "Numbers"]);
    player
}

fn pairs_gone(player: &Player) -> usize {
    15 - player.tiles().len() / 2
}

#[test]
fn the_viewer_plays_pauses_steps_hurries_and_seeks() {
    let player = at_oskars_result();
    player.click("Watch");
    player.wait(2500);
    assert_eq!((pairs_gone(&player), player.figure("Score")), (2, "20".into()));
    player.click("Pause");
    player.wait(3000);
    assert_eq!(pairs_gone(&player), 2);

    player.go(&["Step forward", "Step forward", "Step back"]);
    player.press(Key::RightArrow);
    assert_eq!(pairs_gone(&player), 4);
    player.click("Speed 1×");
    player.press(Key::Space);
    player.wait(3000);
    assert_eq!(pairs_gone(&player), 10);
    player.click("Position");
    assert_eq!(pairs_gone(&player), 7);

    player.wait(5000);
    assert_eq!(pairs_gone(&player), 15);
    player.click("Play the replay");
    assert_eq!(pairs_gone(&player), 0);
    player.press(Key::Escape);
    assert_eq!(player.rows().len(), 1, "watching makes no result");
}

#[test]
fn a_replay_takes_no_moves_and_makes_its_deal_a_seen_one() {
    let player = at_oskars_result();
    player.click("Watch");
    player.take(player.board().pairs()[0]);
    player.press(Key::F5);
    assert_eq!((pairs_gone(&player), player.hinted()), (0, vec![]));
    player.paste("numbers-3");
    assert!(player.notice().contains("seen this deal before"));
}

#[test]
fn a_race_is_the_same_deal_with_the_rivals_progress_beside_it() {
    let tiles = Player::at("numbers-3").tiles();
    let player = at_oskars_result();
    player.click("Race");
    assert_eq!(player.tiles(), tiles);
    player.play_well(6, 500);
    assert_eq!([player.value("You"), player.value("Rival: Oskar")], ["40", "20"]);
    player.win();
    player.open_rankings();
    for (standing, name) in [("Practice", "Mia"), ("Clean", "Oskar")] {
        player.click(standing);
        assert_eq!(player.rows().iter().map(|row| &row[1]).collect::<Vec<_>>(), [name]);
    }
}

#[test]
fn an_exported_record_opens_for_a_friend_unless_it_is_altered() {
    let player = at_oskars_result();
    let path = player.fixture.path("numbers-3.linkslide");
    player.click("Export");
    player.submit_path(path.parent().unwrap());
    Replay::load(&path).unwrap().verify().unwrap();
    player.click("Export");
    player.submit_path(&path);
    player.expect("exists already");
    let text = fs::read_to_string(path).unwrap();
    drop(player);

    let friend = Player::new();
    friend.press_control("o");
    friend.submit_path(&friend.fixture.write("true.linkslide", &text));
    friend.wait(15_000);
    assert_eq!(friend.figure("Score"), "150");

    let path = friend.fixture.path("true.linkslide");
    let mut boast = Replay::load(&path).unwrap();
    boast.outcome.score = 9000;
    friend.drop_file(&friend.fixture.write("false.linkslide", &boast.to_text()));
    assert_eq!(friend.place(), "That did not work");
    friend.expect("9000");
}

#[test]
fn a_finished_puzzle_is_watched_from_its_result_card() {
    let player = Player::at("slide-3x3-5");
    let start = player.tiles();
    player.win();
    player.go(&["More", "Watch"]);
    assert_eq!(player.tiles(), start);
    player.wait(10_000);
    assert!(player.slide_board().is_solved());
}

#[test]
fn watching_keeps_the_players_own_game() {
    let player = at_oskars_result();
    player.press(Key::Escape);
    player.go(&["Relax", "Numbers", "Play"]);
    player.play_well(2, 1000);
    let tiles = player.tiles();
    player.press_control("l");
    player.click("Watch");
    player.wait(16_000);
    player.go(&["Home", "Continue", "Resume"]);
    assert_eq!((player.tiles(), player.figure("Time")), (tiles, "0:02".into()));
}

#[test]
fn watching_a_deal_makes_its_unfinished_game_a_repeat() {
    let player = at_oskars_result();
    player.click("Race");
    player.play_well(1, 0);
    player.press_control("l");
    player.click("Watch");
    player.press_control("h");
    player.go(&["Continue", "Resume"]);
    player.win();
    let results = player.quit().results();
    assert_eq!(results.last().unwrap().ruling, linkslide::internals::game::Ruling::Repeat);
}

#[test]
fn a_race_begun_from_the_viewer_by_keyboard_keeps_the_keyboard() {
    let player = at_oskars_result();
    player.click("Watch");
    player.tab_to("Race");
    player.press(Key::Return);
    player.press("p");
    player.expect("Paused");
}

#[test]
fn closing_the_viewer_goes_back_to_the_result_it_was_opened_from() {
    let player = Player::at("campaign-01-1");
    player.win();
    player.go(&["More", "Watch"]);
    player.press(Key::Escape);
    player.wait(1000);
    player.expect("Personal best!");
}

#[test]
fn the_offered_name_of_an_export_is_replaced_by_typing() {
    let player = at_oskars_result();
    player.click("Export");
    assert!(player.value("Path of the file").ends_with("numbers-3.linkslide"));
    player.press('x');
    assert_eq!(player.value("Path of the file"), "x");
}
