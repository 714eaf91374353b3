//! The daily deals, and handing a deal to a friend by its code.

use chrono::NaiveDate;
use linkslide::internals::game::{Code, Ruling};
use linkslide::internals::gui::ui::DailyView;
use linkslide::internals::store::ProfileId;
use slint::platform::Key;
use slint::{ComponentHandle, Model};

use crate::harness::{Fixture, Player};

const DAY: u64 = 24 * 3_600_000;

#[test]
fn todays_deals_are_those_of_the_date() {
    let player = Player::new();
    for (card, code) in
        [("Today’s Classic", "classic-20260318"), ("Today’s 4×4", "slide-4x4-20260318")]
    {
        player.go(&["Daily", card, "Pause", "Copy the game code"]);
        assert_eq!(player.copied(), code);
        player.click("Home");
    }
    player.fixture.pass(0, DAY);
    player.go(&["Daily", "Today’s Classic", "Pause", "Copy the game code"]);
    assert_eq!(player.copied(), "classic-20260319");
}

#[test]
fn a_win_on_its_day_lengthens_the_streak_and_a_missed_day_ends_it() {
    let fixture = Fixture::new();
    fixture
        .add_wins(ProfileId::GUEST, &[("classic-20260317", 900, 1), ("classic-20260316", 900, 1)]);
    let player = fixture.open();
    player.click("Daily");
    player.expect("1 day in a row");
    player.click("Today’s Classic");
    player.win();
    player.go(&["Home", "Daily"]);
    player.expect("2 days in a row");
    assert_eq!(player.description("Today’s Classic"), "Won today");
    assert_eq!(["16", "17", "18"].map(|day| player.description(day)), ["", "Won", "Won"]);

    assert!(!player.is_enabled("Next month"));
    player.click("Previous month");
    player.expect("February 2026");
    player.expect_no("29");
    player.fixture.pass(0, 2 * DAY);
    player.go(&["Back", "Daily"]);
    player.expect("0 days in a row");
}

#[test]
fn a_look_at_the_daily_deal_does_not_make_it_a_repeat() {
    let player = Player::new();
    player.go(&["Daily", "Today’s Classic"]);
    player.wait(3000);
    player.go(&["Home", "Daily", "Today’s Classic", "Resume"]);
    assert_eq!([player.description("Time left"), player.notice()], ["1:57", ""]);
}

#[test]
fn a_code_is_copied_in_a_pause_and_pasted_on_home() {
    let player = Player::new();
    player.go(&["Relax", "Numbers", "Play"]);
    let tiles = player.tiles();
    player.go(&["Pause", "Copy the game code"]);
    drop(player);

    let friend = Player::new();
    friend.click("Paste a game");
    assert_eq!(friend.tiles(), tiles);
    friend.go(&["Home", "Classic", "Play"]);
    friend.win();
    friend.go(&["More", "Copy the code"]);
    assert!(friend.copied().starts_with("classic-"));
}

#[test]
fn a_wrong_code_says_what_a_right_one_looks_like() {
    let player = Player::new();
    for (typed, advice) in
        [("", "classic-481516"), ("stages-7", "stages-easy-7"), ("classic-1000000000", "999999999")]
    {
        player.type_code(typed);
        player.expect(advice);
    }
    player.fill("Game code", "  Relax-18X8-Down-9 ");
    player.click("Play");
    assert_eq!(player.tiles().len(), 144);
}

#[test]
fn a_daily_deal_keeps_its_first_try_beside_an_ordinary_game_of_its_mode() {
    for (deal, key, ruling) in [
        ("Today’s Classic", char::from(Key::F2), Ruling::Clean),
        ("Today’s 4×4", 'n', Ruling::Paused),
    ] {
        let player = Player::new();
        player.go(&["Daily", deal]);
        player.play_well(2, 100);
        let tiles = player.tiles();
        player.press(key);
        player.play_well(1, 100);
        assert_ne!(player.tiles(), tiles);
        player.press_control("h");
        player.go(&["Daily", deal, "Resume"]);
        assert_eq!(player.tiles(), tiles);
        player.win();
        assert_eq!(player.fixture.results()[0].ruling, ruling);
    }
}

#[test]
fn a_daily_deal_is_not_restarted_unasked_even_before_its_first_move() {
    let player = Player::new();
    player.go(&["Daily", "Today’s Classic"]);
    player.press_control("r");
    player.expect("Give up your first try?");
}

#[test]
fn the_calendar_turns_at_midnight_by_itself() {
    let fixture = Fixture::new();
    fixture.add_wins(ProfileId::GUEST, &[("classic-20260318", 900, 0)]);
    let player = fixture.open();
    player.fixture.pass(0, DAY / 2 - 5000);
    player.click("Daily");
    assert_eq!(player.description("Today’s Classic"), "Won today");
    assert_eq!(player.next_wake(), Some(5000));
    player.wait(5000);
    assert_eq!(player.description("Today’s Classic"), "Waiting for you");
}

#[test]
fn the_special_says_its_date_ranks_the_household_and_can_be_shared() {
    let fixture = Fixture::new();
    let code = Code::dailies(NaiveDate::from_ymd_opt(2026, 3, 18).unwrap())[2].to_string();
    fixture.add_wins(fixture.add_profile("Oskar", false), &[(&code, 50, 0)]);
    fixture.add_profile("Mia", false);
    let player = fixture.open();
    player.go(&["Daily", "Today’s Special", "Start"]);
    assert_eq!(player.place(), "Daily Special · 18 Mar");
    player.win();
    player.expect("Place 2 of 2");
    let score = player.figure("Score");
    player.press(Key::Return);
    ["1. Oskar 0:02.5", "2. Mia 0:05.0", "1 day in a row"]
        .into_iter()
        .for_each(|words| player.expect(words));
    player.click("Copy my result");
    let summary = player.window().global::<DailyView>().get_summary();
    assert!(
        summary.starts_with(&format!("Linkslide Daily, 2026-03-18\nSpecial: {score} points in ")),
        "{summary}"
    );
    assert!(summary.ends_with(&format!("★ · place 2 of 2 ({code})")), "{summary}");
}

#[test]
fn a_past_day_is_caught_up_on_by_keyboard_and_a_day_to_come_is_not() {
    let player = Player::new();
    player.click("Daily");
    player.tab_to("Calendar");
    [Key::RightArrow, Key::UpArrow, Key::LeftArrow].into_iter().for_each(|key| player.press(key));
    assert_eq!(player.description("4×4"), "Catch up");
    player.click("4×4");
    player.win();
    player.click("More");
    player.expect("slide-4x4-20260310");
    player.click("Back to the Daily");
    assert_eq!(player.description("4×4"), "Won");
    player.expect("0 days in a row");
    let days = player.window().global::<DailyView>().get_days();
    assert_eq!(
        Vec::from_iter(days.iter().filter(|it| !it.slide.is_empty()).map(|it| it.day)),
        [10]
    );
}
