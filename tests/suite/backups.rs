//! Backups in the window and by command: their questions, their passwords, and quitting.

use std::fs;
use std::path::{Path, PathBuf};

use linkslide::internals::app::shell;
use linkslide::internals::store::{ProfileId, profiles};
use slint::platform::Key;

use crate::commands::Shell;
use crate::harness::households::family;
use crate::harness::{Fixture, PASSWORD, Player};

fn names(fixture: &Fixture) -> Vec<String> {
    let profiles = profiles::list(&fixture.store()).unwrap().into_iter();
    profiles.map(|profile| profile.name).collect()
}

fn begin_export(player: &Player, name: &str) -> PathBuf {
    let path = player.fixture.path(name);
    player.go(&["Options", "Backups", "Export everything…"]);
    player.submit_path(&path);
    path
}

fn import(player: &Player, path: &Path) {
    player.drop_file(path);
    player.click("Import");
}

/// A home where Mia is logged in and has won a game, and its backup.
fn mias_home(is_locked: bool, code: &'static str) -> (Fixture, PathBuf) {
    let fixture = Fixture::new();
    fixture.add_wins(fixture.add_profile("Mia", is_locked), &[(code, 900, 1)]);
    let player = fixture.open();
    let path = begin_export(&player, "mia.lsbackup");
    (player.quit(), path)
}

fn has_quit(player: &Player) -> bool {
    player.app(|app| app.find::<shell::Shell>().unwrap().exit == Some(Ok(())))
}

#[test]
fn a_locked_profile_is_exported_only_with_its_password() {
    let player = family(Fixture::new()).open();
    let without = begin_export(&player, "without.lsbackup");
    assert_eq!(player.place(), "Oskar has a password");
    player.submit("Password", "a guess");
    player.expect("That password is wrong.");
    assert!(!without.exists());
    player.click("Leave it out");
    player.press(Key::Escape);
    let with = begin_export(&player, "with.lsbackup");
    player.submit("Password", PASSWORD);
    let _fixture = player.quit();

    let elsewhere = Player::new();
    import(&elsewhere, &without);
    assert_eq!(names(&elsewhere.fixture), ["Mia", "小雨"]);
    import(&elsewhere, &with);
    assert!(elsewhere.notice().ends_with("New profiles: Oskar"));
}

#[test]
fn namesakes_become_one_profile_with_both_passwords_or_else_stay_two() {
    let (_old, backup) = mias_home(true, "classic-1");
    for joins in [false, true] {
        let player = mias_home(true, "numbers-1").0.open();
        import(&player, &backup);
        assert_eq!(player.place(), "Is this the same Mia?");
        if joins {
            player.fill("Password on this computer", PASSWORD);
            player.submit("Password in the backup", "a guess");
            player.expect("That password is wrong.");
            player.submit("Password in the backup", PASSWORD);
        } else {
            player.click("Two people");
        }
        assert!(player.notice().contains("Results: 1."));
        assert_eq!(player.app(|app| app.services.profile.name.clone()), "Mia");
        let fixture = player.quit();
        let owners = Vec::from_iter(fixture.results().into_iter().map(|it| it.name));
        assert_eq!(owners.iter().all(|name| name == "Mia"), joins);
        assert_eq!(names(&fixture).len(), if joins { 1 } else { 2 });
    }
}

#[test]
fn cancelling_at_a_question_changes_nothing() {
    let (_old, backup) = mias_home(false, "classic-1");
    let player = mias_home(false, "numbers-1").0.open();
    import(&player, &backup);
    player.press(Key::Escape);
    assert_eq!(player.notice(), "Cancelled. Nothing is changed.");
    assert_eq!(player.fixture.results().len(), 1);
    assert!(!player.fixture.path("data/transfers").exists());
}

#[test]
fn a_backup_takes_a_lock_away_only_with_the_password() {
    let ((home, backup), shell) = (mias_home(true, "classic-1"), Shell::new());
    let opened = home.path("opened.lsbackup");
    for line in [
        format!("backup import {}", backup.display()),
        "reset-password Mia".into(),
        format!("backup export {}", opened.display()),
    ] {
        assert_eq!(shell.run(&line, "").status, 0);
    }
    let other = Player::new();
    import(&other, &backup);
    // The first folder holds the backups.
    let (other, mut kept) = (other.quit(), Vec::new());
    for (fixture, knows_password) in [(home, false), (other, true)] {
        let player = fixture.open();
        import(&player, &opened);
        player.click("Take the change");
        player.expect("Type the current password first.");
        if knows_password {
            player.submit("Password", PASSWORD);
        } else {
            player.click("Keep this password");
        }
        let mia = profiles::list(&player.fixture.store()).unwrap().remove(0);
        assert_eq!(mia.locked, !knows_password);
        kept.push(player.quit());
    }
}

#[test]
fn a_password_that_comes_with_a_backup_must_be_typed_here_too() {
    let (home, backup) = mias_home(false, "classic-1");
    let elsewhere = Player::new();
    import(&elsewhere, &backup);
    elsewhere.go(&["Switch profile", "Mia", "Switch profile", "Edit my profile"]);
    elsewhere.fill("New password", PASSWORD);
    elsewhere.submit("Once more", PASSWORD);
    elsewhere.click("I have kept it");
    elsewhere.press(Key::Escape);
    let locked = begin_export(&elsewhere, "locked.lsbackup");
    let (_elsewhere, player) = (elsewhere.quit(), home.open());
    import(&player, &locked);
    assert_eq!(player.app(|app| app.services.profile.id), ProfileId::GUEST);
    player.submit("Password", PASSWORD);
    assert_eq!(player.app(|app| app.services.profile.name.clone()), "Mia");
}

#[test]
fn a_deleted_profile_with_a_password_comes_back_only_with_it() {
    let fixture = Fixture::new();
    fixture.add_profile("Mia", true);
    let player = fixture.open();
    player.go(&["Switch profile", "Edit my profile"]);
    player.fill("Current password", PASSWORD);
    player.go(&["Delete profile", "Delete", "Switch profile", "Bring back Mia"]);
    player.submit("Password", "a guess");
    assert!(names(&player.fixture).is_empty());
    player.submit("Password", PASSWORD);
    assert_eq!(player.app(|app| app.services.profile.name.clone()), "Mia");
    assert_eq!(names(&player.fixture), ["Mia"]);
}

#[test]
fn quitting_asks_only_while_a_backup_is_under_way() {
    let player = family(Fixture::new()).open();
    begin_export(&player, "all.lsbackup");
    player.press_control("q");
    player.click("Wait for it");
    assert!(!has_quit(&player));
    player.click("Leave it out");
    player.press_control("q");
    assert!(has_quit(&player));
}

#[test]
fn a_question_over_a_backup_keeps_the_keyboard_and_stops_it() {
    let player = family(Fixture::new()).open();
    let path = begin_export(&player, "all.lsbackup");
    player.press_control("q");
    player.tab_to("Stop it and quit");
    player.wait(500);
    player.press(Key::Return);
    assert!(has_quit(&player) && !path.exists());
}

#[test]
fn a_result_that_the_disk_has_not_taken_can_be_tried_again_or_saved_elsewhere() {
    for is_mended in [false, true] {
        let fixture = Fixture::new();
        // No user, not even root, can make a folder where a file is.
        fs::remove_dir_all(fixture.path("data")).unwrap();
        let obstacle = fixture.write("data", "");
        let player = fixture.play("numbers-3");
        player.win();
        player.press_control("q");
        assert_eq!(player.place(), "Your games are not saved yet");
        player.click("Try again");
        assert_eq!(player.place(), "Your games are still not saved");
        assert!(!has_quit(&player));
        let elsewhere = player.fixture.path("stick.lsbackup");
        if is_mended {
            fs::remove_file(obstacle).unwrap();
            player.click("Try again");
        } else {
            player.click("Save elsewhere…");
            player.submit_path(&elsewhere);
        }
        assert!(has_quit(&player));
        let fixture = player.quit();
        if is_mended {
            assert_eq!(fixture.results()[0].profile, ProfileId::GUEST);
        } else {
            let ran = Shell::new().run(&format!("backup import {}", elsewhere.display()), "");
            assert_eq!(ran.out, "The backup is imported. Results: 1.\n");
        }
    }
}

#[test]
fn the_command_replaces_a_backup_only_by_force_and_keeps_its_files_private() {
    let ((_home, backup), shell) = (mias_home(false, "classic-1"), Shell::new());
    fs::create_dir(shell.folders().data).unwrap();
    let (before, export) =
        (fs::read(&backup).unwrap(), format!("backup export {}", backup.display()));
    let ran = shell.run(&export, "");
    assert!(ran.status == 2 && ran.err.contains("backup import"), "{ran:?}");
    assert!(fs::read(&backup).unwrap() == before);
    assert_eq!(shell.run(&export.replace("export", "import"), "").status, 0);
    assert_eq!(shell.run(&(export + " --force"), "").status, 0);
    #[cfg(unix)]
    for path in [backup, shell.folders().database(), shell.folders().data] {
        use std::os::unix::fs::PermissionsExt;
        let mode = path.metadata().unwrap().permissions().mode();
        assert_eq!(mode & 0o077, 0, "{path:?}");
    }
}
