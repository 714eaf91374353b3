//! When settings or results cannot be read or kept, the player is told and plays on.

use std::fs;

use linkslide::internals::rules::Cell;
use linkslide::internals::store::ProfileId;
use slint::platform::Key;

use crate::harness::households::damaged;
use crate::harness::{Fixture, Player};

#[test]
fn a_wrong_setting_is_named_and_its_file_left_alone() {
    let (fixture, text) = (Fixture::new(), "muted = true\nvolume = 900\n");
    let path = fixture.write("data/settings.toml", text);
    let player = fixture.open();
    player.expect("Line 2: volume cannot be “900”.");
    player.go(&["Options", "Sound"]);
    assert_eq!(player.value("Volume"), "70");
    assert_eq!(player.find("Mute").accessible_checked(), Some(true));

    player.click("Dismiss");
    player.expect_no("Line 2");
    player.go(&["General", "Reduce motion"]);
    player.expect("The settings are not being saved.");
    assert_eq!(fs::read_to_string(path).unwrap(), text);
}

#[test]
fn a_game_is_played_to_its_end_where_nothing_can_be_written() {
    let fixture = Fixture::new();
    // No user, not even root, can make a folder where a file is.
    fs::remove_dir_all(fixture.path("data")).unwrap();
    fixture.write("data", "");
    let player = fixture.play("numbers-3");
    player.expect("not being saved");
    player.win();
    player.open_rankings();
    assert_eq!(player.rows().len(), 1);
}

fn with_damaged_database() -> Player {
    let fixture = Fixture::new();
    fixture.add_wins(fixture.add_profile("Mia", false), &[("classic-1", 900, 1)]);
    damaged(fixture).open()
}

#[test]
fn a_damaged_database_is_set_aside_and_the_backup_offered() {
    let player = with_damaged_database();
    player.expect("set aside");
    assert_eq!(player.place(), "Restore the backup?");
    player.click("Restore");
    player.expect_no("set aside");
    player.go(&["Switch profile", "Mia", "Leaderboard", "Rankings"]);
    assert_eq!(player.rows()[0][1], "Mia");
}

#[test]
fn the_backup_can_be_declined() {
    let player = with_damaged_database();
    player.go(&["Do not restore", "Relax", "Numbers", "Play"]);
    player.win();
    let results = player.quit().results();
    assert_eq!(results.iter().map(|entry| entry.profile).collect::<Vec<_>>(), [ProfileId::GUEST]);
}

#[test]
fn a_newer_database_is_left_untouched() {
    /// Where SQLite's header keeps `user_version`.
    const VERSION: std::ops::Range<usize> = 60..64;
    let fixture = Fixture::new();
    fixture.add_profile("Mia", false);
    let path = fixture.folders().database();
    let mut bytes = fs::read(&path).unwrap();
    bytes[VERSION].copy_from_slice(&999_u32.to_be_bytes());
    fs::write(&path, &bytes).unwrap();

    let player = fixture.play("numbers-3");
    player.expect("newer Linkslide");
    player.win();
    let _desk = player.quit();
    assert!(fs::read(path).unwrap() == bytes);
}

#[test]
fn the_offer_of_a_backup_stays_until_it_is_answered() {
    const OFFER: &str = "Restore the backup?";
    let player = with_damaged_database();
    ["l", "t", "h"].into_iter().for_each(|key| player.press_control(key));
    [Key::Escape, Key::F2, Key::F1, Key::Escape, Key::Escape]
        .into_iter()
        .for_each(|key| player.press(key));
    assert_eq!(player.place(), OFFER);
    let player = player.quit().open();
    assert_eq!(player.place(), OFFER);
    player.click("Do not restore");

    let player = player.quit().open();
    assert_eq!(player.place(), "Home");
    player.go(&["Options", "Backups", "Bring in a backup…", "The game’s own copy"]);
    player.press_control("h");
    player.open_rankings();
    assert_eq!(player.rows()[0][1], "Mia");
}

#[test]
#[cfg_attr(windows, ignore = "Windows lets nobody delete an open database")]
fn a_data_folder_that_goes_in_mid_game_is_written_again() {
    let fixture = Fixture::new();
    fixture.add_wins(ProfileId::GUEST, &[("classic-1", 900, 1)]);
    let player = fixture.play("numbers-3");
    let corner = player.middle(Cell::new(6, 5));
    fs::remove_dir_all(player.fixture.path("data")).unwrap();
    player.win();
    assert!(player.is_enabled("Dismiss"));
    assert_eq!(player.middle(Cell::new(6, 5)), corner, "a warning moves no tile");
    assert_eq!(player.quit().results().len(), 2);
}

#[test]
fn the_window_does_not_wait_for_a_slow_disk_and_loses_no_key_meanwhile() {
    let player = Player::at("numbers-3");
    let (release, held) = std::sync::mpsc::channel::<()>();
    let store = player.app(|app| app.services.store.clone());
    store.query(move |_| Ok(held.recv().ok()), drop);
    player.hurry(|| {
        player.play_well(2, 100);
        player.press_control("l");
        player.press_control("t");
        player.press(Key::F1);
        assert_eq!((player.place(), player.tiles().len()), ("Numbers".into(), 26));
        drop(release);
    });
    assert_eq!(player.place(), "Help");
    player.press(Key::Escape);
    assert_eq!(player.place(), "Statistics");
}

#[test]
fn a_click_at_a_board_that_is_about_to_go_does_not_land_on_the_next() {
    let player = Player::at("numbers-3");
    let (release, held) = std::sync::mpsc::channel::<()>();
    player.app(|app| app.services.store.clone()).query(move |_| Ok(held.recv().ok()), drop);
    let first = player.tiles();
    player.hurry(|| {
        player.press(Key::F2);
        player.click_cell(Cell::new(1, 1));
        drop(release);
    });
    assert!(player.tiles() != first && player.selected().is_empty());
}
