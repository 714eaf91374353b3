//! What a player is shown at first, and what lies one step deeper.

use i_slint_backend_testing::AccessibleRole as Role;

use crate::harness::households::regulars;
use crate::harness::{Fixture, Player};

#[test]
fn a_first_start_reaches_a_board_in_two_clicks_and_sees_the_rule_on_the_way() {
    let player = Fixture::new().with(|it| it.rules_seen = false).open();
    ["Stages", "Numbers", "Game code"].into_iter().for_each(|words| player.expect_no(words));
    player.click("Classic");
    player.expect("at most two bends");
    player.click("Play");
    assert_eq!(player.tiles().len(), 144);
}

#[test]
fn the_experts_ways_to_slide_lie_one_step_deeper_and_stay_open() {
    let player = Fixture::new().with(|it| it.sliding.more = false).open();
    player.click("Sliding puzzle");
    player.expect_no("Marathon");
    player.go(&["3×3", "Play"]);
    player.expect_no("Session");
    player.win();
    ["Average of 5", "slide-3x3"].into_iter().for_each(|words| player.expect_no(words));
    player.go(&["Home", "Sliding puzzle", "More ways to play"]);
    let player = player.quit().open();
    player.click("Sliding puzzle");
    player.expect("Marathon");
    player.go(&["Play", "Session"]);
    player.expect("0:0");
}

#[test]
fn a_result_has_three_buttons_and_more() {
    let player = Player::at("campaign-01-1");
    player.win();
    let on_card = || {
        let names = player.names(Role::Button).into_iter().skip_while(|it| it != "Next level");
        names.take_while(|it| !it.starts_with("New achievement")).collect::<Vec<_>>()
    };
    assert_eq!(on_card(), ["Next level", "Retry", "Map", "More"]);
    player.click("More");
    assert_eq!(
        on_card()[3..],
        ["Less", "Review", "Leaderboard", "Watch", "Copy the code", "Challenge a friend"]
    );
    player.click("Copy the code");
    assert_eq!(player.copied(), "campaign-01-1");
}

#[test]
fn paste_opens_what_was_copied_or_else_asks_for_a_code() {
    let player = Player::new();
    player.click("Paste a game");
    player.submit("Game code", "numbers-3");
    player.menu("Tools", "Copy");
    assert_eq!(player.copied(), "numbers-3");
    player.go(&["Home", "Paste a game"]);
    assert_eq!(player.place(), "Numbers");
}

#[test]
fn the_family_page_says_who_holds_what_and_what_has_changed_this_week() {
    let fixture = regulars(Fixture::new());
    let ann = fixture.add_profile("Ann", false);
    fixture
        .add_wins(ann, &[("slide-4x4-9", 1, 1), ("numbers-1", 900, 0), ("relax-14x6-2", 9000, 0)]);
    let player = fixture.open();
    player.click("Leaderboard");
    let lines = player.names(Role::Button);
    let lines: Vec<_> = lines.iter().filter_map(|it| Some(it.rsplit_once(", ")?.0)).collect();
    for line in [
        "Relax · 14×6: Mia",
        "Campaign: Mia has the most records",
        "Sliding puzzle · 4×4: Ann",
        "Sliding puzzle · 4×4: Ann took it from 小雨",
        "Numbers: A new record by Ann",
    ] {
        assert!(lines.contains(&line), "{line} is not among {lines:#?}");
    }
    assert_eq!(lines.iter().filter(|it| it.starts_with("Relax")).count(), 1, "it is no news");
    player.click_starting("Numbers");
    assert_eq!(player.rows()[0][1], "Ann");
    player.go(&["Statistics", "Achievements", "Family", "Back"]);
    assert_eq!(player.place(), "Home");
}

#[test]
fn every_bot_in_a_match_has_a_name_of_its_own() {
    let player = Player::new();
    player.go(&["Versus", "Add a bot", "Add a bot", "Add a bot", "Add a bot"]);
    for name in ["Panda", "Koala", "Otter", "Zebra", "Hedgehog"] {
        player.expect(&format!("{name} (bot)"));
    }
}
