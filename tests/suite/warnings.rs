//! When settings or results cannot be read or kept, the player is told and plays on.

use std::fs;

use linkslide::internals::store::ProfileId;

use crate::harness::households::damaged;
use crate::harness::{Desk, Player};

#[test]
fn a_wrong_setting_is_named_and_its_file_left_alone() {
    let (desk, text) = (Desk::new(), "muted = true\nvolume = 900\n");
    let path = desk.write("data/settings.toml", text);
    let player = desk.open();
    player.expect("Line 2: volume cannot be “900”.");
    player.click("Options");
    assert_eq!(player.value("Volume"), "70");
    assert_eq!(player.find("Mute").accessible_checked(), Some(true));

    player.click("Dismiss");
    player.expect_no("Line 2");
    player.click("Reduce motion");
    player.expect("The settings are not being saved.");
    assert_eq!(fs::read_to_string(path).unwrap(), text);
}

#[test]
fn a_game_is_played_to_its_end_where_nothing_can_be_written() {
    let desk = Desk::new();
    // No user, not even root, can make a folder where a file is.
    fs::remove_dir_all(desk.path("data")).unwrap();
    desk.write("data", "");
    let player = desk.play("numbers-3");
    player.expect("not being saved");
    player.win();
    player.click("Leaderboard");
    assert_eq!(player.rows().len(), 1);
}

fn with_damaged_database() -> Player {
    let desk = Desk::new();
    desk.add_wins(desk.add_profile("Mia", false), &[("classic-1", 900, 1)]);
    damaged(desk).open()
}

#[test]
fn a_damaged_database_is_set_aside_and_the_backup_offered() {
    let player = with_damaged_database();
    player.expect("set aside");
    assert_eq!(player.place(), "Restore the backup?");
    player.click("Restore");
    player.expect_no("set aside");
    player.go(&["Switch profile", "Mia", "Leaderboard"]);
    assert_eq!(player.rows()[0][1], "Mia");
}

#[test]
fn the_backup_can_be_declined() {
    let player = with_damaged_database();
    player.go(&["Cancel", "Numbers"]);
    player.win();
    let results = player.quit().results();
    assert_eq!(
        results
            .iter()
            .map(|entry| entry.profile)
            .collect::<Vec<_>>(),
        [ProfileId::GUEST]
    );
}

#[test]
fn a_newer_database_is_left_untouched() {
    /// Where SQLite's header keeps `user_version`.
    const VERSION: std::ops::Range<usize> = 60..64;
    let desk = Desk::new();
    desk.add_profile("Mia", false);
    let path = desk.folders().database();
    let mut bytes = fs::read(&path).unwrap();
    bytes[VERSION].copy_from_slice(&999_u32.to_be_bytes());
    fs::write(&path, &bytes).unwrap();

    let player = desk.play("numbers-3");
    player.expect("newer Linkslide");
    player.win();
    let _desk = player.quit();
    assert!(fs::read(path).unwrap() == bytes);
}
