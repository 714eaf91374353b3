//! Reviews, in the window and by command.

use std::fs;

use linkslide::internals::gui::ui;
use slint::platform::Key;
use slint::{ComponentHandle, Model};

use crate::commands::Shell;
use crate::harness::tour::{lost_and_saved, reach};
use crate::harness::{Fixture, Player};

#[test]
fn a_sliding_review_marks_the_wasted_move_and_can_be_scrubbed() {
    let player = Player::at("slide-3x3-5");
    let gap = player.slide_board().gap();
    player.play_well(1, 100);
    player.click_cell(gap);
    player.win();
    player.click("Review");
    player.wait_for("Wasted: 1,");
    assert!(!player.description("Row 1").contains("average "), "a first solve has none");
    let bars = player.window().global::<ui::ReviewView>().get_bars();
    assert_eq!(bars.iter().position(|bar| bar.is_bad), Some(2));
    player.step("Timeline", 2);
    player.expect("A wasted move");
    player.click("Row 1");
    assert_eq!(player.slide_board().tiles()[..3], [1, 2, 3]);
    player.press(Key::Escape);
    player.expect("Well done!");
}

#[test]
fn a_link_review_shows_the_losing_move_and_a_try_from_there_is_not_stored() {
    let player = lost_and_saved(Fixture::new());
    player.click("Review");
    player.wait_for("lost the board");
    let findings = player.window().global::<ui::ReviewView>().get_findings();
    player.click(&findings.row_data(0).unwrap().title);
    let (kept, before) = (player.hinted(), player.tiles());
    assert_eq!((kept.len(), player.selected().len()), (2, 2));

    player.click("Try from here");
    assert_eq!(player.tiles(), before);
    kept.into_iter().for_each(|cell| player.click_cell(cell));
    player.win();
    player.click("Back to the review");
    assert_eq!(player.tiles(), before);
    player.press_control("l");
    player.click("Practice");
    assert_eq!(player.rows().len(), 1);
}

#[test]
fn each_seat_of_a_match_can_be_reviewed() {
    let player = reach("match-replay");
    player.click("Review");
    let own = player.value("Player");
    player.step("Player", 1);
    assert_ne!(player.value("Player"), own);
    player.wait_for("After every move");
    player.press(Key::Escape);
    assert_eq!(player.window().global::<ui::Shell>().get_screen(), ui::Screen::Match);
}

#[test]
fn the_command_reviews_both_games_and_refuses_a_false_record() {
    let read = |name| fs::read_to_string(format!("tests/fixtures/{name}.linkslide")).unwrap();
    let (shell, record) = (Shell::new(), read("record-1-slide"));
    let (status, review) = shell.json("replay review -", &record);
    let moves = review["moves"].as_array().unwrap();
    assert!(status == 0 && moves.iter().all(|it| it["proved"] == true));
    assert_eq!(moves[moves.len() - 1]["left"], 0);

    let (status, review) = shell.json("replay review -", &read("record-1-classic"));
    assert!(status == 0 && review["lost_at"].is_null() && review["proved"] == true);
    let (_, review) = shell.json("replay review -", &read("match-1"));
    assert!(review["rounds"][0]["seats"][1]["pairs"].is_array());

    let (status, review) = shell.json("replay review -", &record.replace("-2026", "-2027"));
    assert_eq!((status, review["valid"].as_bool()), (1, Some(false)));
}
