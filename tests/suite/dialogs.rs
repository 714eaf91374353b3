//! Dialogs lie on a stack: one never replaces another.

use slint::platform::Key;

use crate::harness::Player;

#[test]
fn a_covered_dialog_comes_back_as_it_was_left() {
    let player = Player::new();
    player.go(&["Switch profile", "New profile"]);
    player.fill("Name", "Mi");
    player.press(Key::F1);
    player.press_control(",");
    player.drop_file(&player.fixture.write("notes.jpg", "Buy milk."));
    for place in ["That did not work", "Options", "Help"] {
        assert_eq!(player.place(), place);
        player.expect_no("Password");
        player.press(Key::Escape);
    }
    player.press('a');
    assert_eq!(player.value("Name"), "Mia");
    player.press(Key::Escape);
    assert_eq!(player.place(), "Who is playing?");
    assert_eq!(player.focus(), "Guest");
}

#[test]
fn a_question_waits_under_help() {
    let player = Player::at("numbers-3");
    player.play_well(1, 0);
    player.press_control("r");
    (0..3).for_each(|_| player.press(Key::F1));
    player.press(Key::Escape);
    assert_eq!(player.place(), "Restart this deal?");
    player.press(Key::Return);
    assert_eq!(player.tiles().len(), 30);
}

#[test]
fn help_opens_at_the_game_in_hand() {
    for (code, topic) in [("slide-3x3-5", "Sliding puzzle"), ("numbers-3", "Link-match")] {
        let player = Player::at(code);
        player.press(Key::F1);
        assert_eq!(player.value("Topic"), topic);
    }
}
