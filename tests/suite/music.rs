//! When the music plays, and which.

use linkslide::internals::sound::Piece;

use crate::harness::Player;

#[test]
fn it_follows_the_scenery_and_gives_way_to_a_pause_and_the_last_ten_seconds() {
    let player = Player::new();
    assert_eq!(player.music(), Some((Piece::JasmineFlower, 60)));
    player.start("campaign-01-1");
    player.win();
    player.go(&["Next level", "Start"]);
    assert_eq!(player.music(), Some((Piece::Greensleeves, 60)));
    player.press('p');
    assert_eq!(player.music(), None);
    player.press('p');
    while player.music().is_some() {
        player.wait(1000);
    }
    assert_eq!(player.description("Time left"), "0:10");
    player.run_out_of_time();
    assert!(player.music().is_some());
}

#[test]
fn a_speed_session_has_none() {
    let player = Player::at("slide-3x3-5");
    assert!(player.music().is_some());
    player.click("Session");
    assert_eq!(player.music(), None);
}

#[test]
fn it_has_its_own_switch_and_volume_and_mute_stops_it_too() {
    let player = Player::new();
    player.go(&["Options", "Sound"]);
    player.step("Volume", -20);
    player.step("Volume of the music", -2);
    assert_eq!(player.music().map(|it| it.1), Some(50));
    for (switch, is_heard) in [("Mute", false), ("Mute", true), ("Music", false)] {
        player.click(switch);
        assert_eq!(player.music().is_some(), is_heard);
    }
    assert_eq!(player.quit().open().music(), None);
}
