//! The child's journey.

use i_slint_backend_testing::AccessibleRole as Role;
use slint::platform::Key;

use crate::harness::households::child;
use crate::harness::{Fixture, Player};

const HAND: &str = "A pointing hand";

fn stickers(player: &Player) -> usize {
    player.names(Role::Button).iter().filter(|it| it.starts_with("Sticker: ")).count()
}

/// Does nothing but what the hand shows, and waits for it where there is none.
fn follow_the_hand(player: &Player) {
    for _ in 0..400 {
        if player.sees("Stick it on") {
            return;
        }
        let hinted = player.hinted();
        assert_eq!(player.sees(HAND), !hinted.is_empty());
        hinted.iter().for_each(|&cell| player.click_cell(cell));
        player.wait(if hinted.is_empty() { 8000 } else { 800 });
    }
    panic!("the hand never gets there");
}

fn begin_step(player: &Player) {
    player.click("Play");
    if player.place() == "Pick a picture" {
        player.click_on(&player.controls()[1]);
    }
}

#[test]
fn a_child_who_only_follows_the_hand_fills_the_first_scene_with_nothing_to_read() {
    let player = child(Fixture::new(), 0).open();
    player.expect(HAND);
    for step in 1..=8 {
        begin_step(&player);
        let texts = player.names(Role::Text);
        let is_menu = |it: &String| ["", "Game", "Tools", "Help"].contains(&it.as_str());
        assert!(
            texts.iter().all(|it| is_menu(it) || it.starts_with("Matched") || it.ends_with('!')),
            "{texts:?}"
        );
        follow_the_hand(&player);
        assert_eq!(player.notice(), "");
        player.click("Stick it on");
        assert_eq!(stickers(&player), step);
    }
    let player = player.kill().open();
    assert_eq!(stickers(&player), 0, "the second scene is open");
    player.click("Previous scene");
    assert_eq!(stickers(&player), 8);
}

#[test]
fn the_last_scene_can_be_finished_and_then_played_on() {
    let player = child(Fixture::new(), 38).open();
    for _ in 0..2 {
        begin_step(&player);
        follow_the_hand(&player);
        player.click("Stick it on");
    }
    assert_eq!(stickers(&player), 8);
    player.click("Sticker: astronaut");
    assert_eq!(player.tiles().len(), 48);
}

#[test]
fn the_hand_comes_at_once_the_first_time_and_later_only_to_one_who_is_stuck() {
    let player = child(Fixture::new(), 0).open();
    player.click("Play");
    player.wait(1000);
    player.expect(HAND);

    let player = child(Fixture::new(), 9).open();
    player.click("Play");
    player.play_well(3, 7000);
    player.expect_no(HAND);
    // Time away from the board does not count.
    player.press('p');
    player.wait(60_000);
    player.press('p');
    player.wait(7000);
    player.expect_no(HAND);
    player.wait(1500);
    player.expect(HAND);
}

#[test]
fn the_hand_comes_to_a_child_who_slides_to_and_fro() {
    let player = child(Fixture::new(), 21).open();
    begin_step(&player);
    let away = |key| {
        let before = player.slide_board();
        player.press(key);
        let is_away = player.slide_board().distance() > before.distance();
        player.press_control("z");
        is_away
    };
    let ways = [[Key::UpArrow, Key::DownArrow], [Key::LeftArrow, Key::RightArrow]];
    let mut ways = ways.into_iter().flat_map(|[one, other]| [[one, other], [other, one]]);
    let there_and_back = ways.find(|it| away(it[0])).unwrap();
    for key in there_and_back.into_iter().cycle().take(10) {
        player.press(key);
    }
    player.wait(1000);
    player.expect(HAND);
}

#[test]
fn a_dead_end_mends_itself() {
    let player = child(Fixture::new(), 39).open();
    begin_step(&player);
    player.blunder(true);
    player.expect_no("No pair can be joined");
    assert!(!player.board().pairs().is_empty());
}

#[test]
fn family_photos_come_first_and_a_step_that_was_left_goes_on_with_no_question() {
    let player = child(Fixture::new(), 18).open();
    player.drop_file(&player.fixture.photo("Granny.png", 3));
    player.click("Done");
    player.press_control("h");
    player.click("Play");
    player.win();
    player.go(&["Stick it on", "Play"]);
    assert_eq!(player.focus(), "Granny");
    player.click("Granny");
    player.play_well(1, 100);
    let tiles = player.tiles();
    player.go(&["Home", "Play"]);
    assert_eq!(player.tiles(), tiles);
}

#[test]
fn no_word_of_ranking_reaches_the_simple_look() {
    let player = child(Fixture::new(), 0).open();
    let check = || {
        let mut words: Vec<_> = player.elements().iter().map(Player::name).collect();
        words.push(player.notice());
        let words = words.join(" ").to_lowercase();
        for word in ["rank", "leaderboard", "practice", "score", "best", "assisted", "statistics"] {
            assert!(!words.contains(word), "{word} in {words}");
        }
    };
    player.click("Game");
    check();
    player.press(Key::Escape);
    player.click("Numbers");
    player.press(Key::F5);
    check();
    for key in ['p', 'p', Key::F1.into(), Key::Escape.into()] {
        player.press(key);
        check();
    }
    player.win();
    player.expect("Wonderful!");
    check();
    player.paste("classic-7");
    player.run_out_of_time();
    check();
}

#[test]
fn a_slip_in_the_options_does_not_take_the_journey_away() {
    let player = child(Fixture::new(), 3).with(|it| it.child = true).open();
    player.go(&["Options", "Simple look, for small children", "Close", "Close"]);
    assert_eq!(stickers(&player), 3);
}

#[test]
fn the_hand_lets_go_of_a_tile_that_it_does_not_point_at() {
    let player = child(Fixture::new(), 4).open();
    player.click("Play");
    player.click_cell(*player.tiles().keys().next().unwrap());
    player.wait(9000);
    assert_eq!((player.selected().len(), player.hinted().len()), (0, 2));
}
