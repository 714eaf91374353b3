//! Ways to a place that was not earned, and what an honest player is asked and told.

use linkslide::internals::game::Ruling;
use linkslide::internals::gui::ui;
use linkslide::internals::rules::Millis;
use slint::platform::Key;
use slint::{ComponentHandle, Model};

use crate::harness::{Fixture, Player};

const HOUR: Millis = 3_600_000;
const QUESTION: &str = "Give up your first try?";

fn last_ruling(player: &Player) -> Ruling {
    player.fixture.results().last().unwrap().ruling
}

fn pause(player: &Player) {
    player.play_well(1, 100);
    player.press("p");
}

#[test]
fn the_daily_cannot_be_rehearsed_under_another_code() {
    for code in ["relax-16x9-20260318", "relax-16x9-down-20260318"] {
        let player = Player::new();
        player.paste(code);
        player.click("Keep my first try");
        player.click("Daily");
        assert_eq!(player.description("Today’s Classic"), "Waiting for you");
        player.paste(code);
        player.click("Go on");
        player.press_control("h");
        player.go(&["Daily", "Today’s Classic"]);
        player.win();
        assert_eq!(last_ruling(&player), Ruling::Repeat, "{code}");
    }
}

#[test]
fn the_third_pause_is_told_and_the_fourth_makes_practice() {
    for (pauses, ruling) in [(3, Ruling::Clean), (4, Ruling::Paused)] {
        let player = Player::at("numbers-3");
        for number in 1..=pauses {
            pause(&player);
            assert_eq!(player.sees("That is your third pause."), number == 3);
            player.click("Resume");
        }
        player.win();
        assert_eq!(last_ruling(&player), ruling);
    }
}

#[test]
fn a_dialog_is_a_pause_too() {
    let player = Player::at("slide-3x3-5");
    player.play_well(2, 100);
    player.press(Key::F1);
    player.wait(60_000);
    player.press(Key::Escape);
    if player.sees("Resume") {
        player.click("Resume");
    }
    player.win();
    player.expect_no("Personal best!");
    assert_eq!(last_ruling(&player), Ruling::Paused);
}

#[test]
fn the_daily_ranks_by_time_with_ten_seconds_for_a_tool() {
    let fixture = Fixture::new();
    fixture.add_wins(fixture.add_profile("Oskar", false), &[("classic-20260318", 1_000, 0)]);
    fixture.add_profile("Mia", false);
    let player = fixture.open();
    player.go(&["Daily", "Today’s Classic"]);
    player.press(Key::F5);
    player.win();
    player.expect("Place 1 of 2");
    player.press(Key::Return);
    ["1. Mia 0:17.2", "2. Oskar 1:12.0"].into_iter().for_each(|words| player.expect(words));
}

#[test]
fn a_loss_claims_no_best_no_rank_and_no_star() {
    let player = Player::new();
    player.go(&["Daily", "Today’s Classic"]);
    player.play_well(3, 100);
    player.run_out_of_time();
    ["Personal best", "Rank 1", "Place 1"].into_iter().for_each(|words| player.expect_no(words));
    player.press_control("h");
    player.click("Daily");
    assert_eq!(player.description("Today’s Classic"), "Not won yet");
    let days = player.window().global::<ui::DailyView>().get_days();
    assert!(days.iter().all(|day| !day.won && day.classic.is_empty()));
}

#[test]
fn a_deal_begun_before_midnight_keeps_the_streak_until_noon() {
    for (away, streak) in [(0, 1), (11 * HOUR, 1), (13 * HOUR, 0)] {
        let fixture = Fixture::new();
        fixture.pass(0, 12 * HOUR - 10_000);
        let player = fixture.open();
        player.go(&["Daily", "Today’s Classic"]);
        pause(&player);
        player.fixture.pass(0, away + 15_000);
        player.click("Resume");
        player.win();
        player.press_control("h");
        assert_eq!(player.window().global::<ui::HomeView>().get_streak(), streak, "{away}");
    }
}

#[test]
fn help_with_the_daily_asks_once_and_no_costs_nothing() {
    let player = Player::new();
    player.go(&["Daily", "Today’s 4×4"]);
    player.play_well(2, 100);
    for key in [char::from(Key::F5), 'c', 'w', Key::F3.into()] {
        player.press(key);
        player.expect(QUESTION);
        player.click("Keep my first try");
    }
    player.win();
    assert_eq!(last_ruling(&player), Ruling::Clean);

    let player = Player::new();
    player.go(&["Daily", "Today’s 4×4"]);
    player.press(Key::F5);
    player.click("Go on");
    player.press(Key::F5);
    player.expect_no(QUESTION);
}

#[test]
fn the_review_of_a_loss_opens_on_why() {
    let player = Player::at("classic-1");
    player.play_well(3, 1_300);
    player.run_out_of_time();
    player.click("Review");
    player.wait_for("Lost on time.");
    let findings = player.window().global::<ui::ReviewView>().get_findings();
    let first = format!("{:?}", findings.row_data(0).unwrap());
    assert!(first.contains("ime ran out"), "{first}");
}
