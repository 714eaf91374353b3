//! Making, entering, changing and deleting profiles.

use std::cell::Cell;
use std::rc::Rc;

use linkslide::internals::gui::ui::Shell;
use linkslide::internals::store::{ProfileId, profiles, saves};
use slint::ComponentHandle;
use slint::platform::Key;

use crate::harness::{Fixture, PASSWORD, Player};

const DAY: u64 = 24 * 3_600_000;

fn who(player: &Player) -> String {
    assert_eq!(player.place(), "Home");
    player.description("Switch profile")
}

/// Mia is logged in.
fn mia(locked: bool) -> Player {
    let fixture = Fixture::new();
    fixture.add_profile("Mia", locked);
    fixture.open()
}

fn log_out(player: &Player) {
    player.press_control("u");
    player.click("Log out and play as Guest");
}

#[test]
fn a_profile_that_asks_to_stays_logged_in_until_it_logs_out() {
    let player = Player::new();
    assert_eq!(who(&player), "Guest");
    player.go(&["Switch profile", "New profile"]);
    player.fill("Name", "  小雨 ");
    player.fill("Password", PASSWORD);
    player.click("Stay logged in");
    player.submit("Once more", PASSWORD);
    let player = player.quit().open();
    assert_eq!(who(&player), "小雨");
    log_out(&player);
    let player = player.quit().open();
    assert_eq!(who(&player), "Guest");
    let store = player.fixture.store();
    let hash =
        profiles::password_hash(&store, profiles::list(&store).unwrap()[0].id).unwrap().unwrap();
    assert!(hash.starts_with("$argon2id$"));
}

#[test]
fn a_bad_name_gets_a_message_beside_the_field() {
    let player = mia(false);
    player.go(&["Switch profile", "New profile"]);
    let long = "x".repeat(25);
    let refusals = [
        (" ", "Type a name."),
        ("MIA", "already taken"),
        (&long, "at most 24 characters"),
        ("guest", "kept for playing without a profile"),
    ];
    for (name, message) in refusals {
        player.fill("Name", name);
        player.click("Create");
        player.expect(message);
        assert_eq!(player.focus(), "Name");
    }
    player.submit("Name", &long[1..]);
    assert_eq!(who(&player), long[1..]);
}

#[test]
fn wrong_guesses_are_refused_and_then_slowed_across_a_restart() {
    let player = mia(true);
    log_out(&player);
    player.go(&["Switch profile", "Mia"]);
    for guess in ["open", "sesame", "OPEN SESAME"] {
        player.submit("Password", guess);
        player.expect("That password is wrong.");
    }

    let player = player.quit().open();
    player.go(&["Switch profile", "Mia"]);
    player.submit("Password", PASSWORD);
    player.expect("Try again in 2 s.");
    player.wait(2000);
    player.click("Log in");
    assert_eq!(who(&player), "Mia");
}

#[test]
fn a_password_is_set_and_takes_the_old_one_to_remove() {
    let player = mia(false);
    player.go(&["Switch profile", "Edit my profile"]);
    player.fill("New password", "密码");
    player.submit("Once more", "密马");
    player.expect("Type the same password twice.");
    player.submit("Once more", "密码");
    player.click("I have kept it");
    assert_eq!(player.description("Mia"), "Locked");

    player.click("Edit my profile");
    player.fill("Current password", "mima");
    player.click("Change password");
    player.expect("That password is wrong.");
    player.fill("Current password", "密码");
    player.click("Change password");
    assert_eq!(player.description("Mia"), "");
    player.go(&["Log out and play as Guest", "Switch profile", "Mia"]);
    assert_eq!(who(&player), "Mia");
}

#[test]
fn renaming_keeps_the_results() {
    let fixture = Fixture::new();
    fixture.add_profile("Oskar", false);
    fixture.add_wins(fixture.add_profile("Mia", false), &[("classic-1", 900, 1)]);
    let player = fixture.open();
    player.go(&["Switch profile", "Edit my profile"]);
    player.submit("Name", "oskar");
    player.expect("already taken");
    player.submit("Name", "Amelia");
    player.press_control("l");
    player.click("Rankings");
    assert_eq!(player.rows()[0][1], "Amelia");
}

#[test]
fn deleting_asks_first_and_after_30_days_takes_results_saves_and_photos() {
    let fixture = Fixture::new();
    let id = fixture.add_profile("Mia", false);
    fixture.add_wins(id, &[("numbers-1", 900, 1)]);
    let player = fixture.open();
    player.drop_file(&player.fixture.photo("cat.png", 1));
    player.press_control("h");
    player.go(&["Relax", "Numbers", "Play"]);
    player.play_well(1, 0);

    player.press_control("u");
    player.go(&["Edit my profile", "Delete profile"]);
    player.press(Key::Return);
    assert_eq!(player.place(), "Edit my profile", "Enter alone deletes nothing");
    player.go(&["Delete profile", "Delete"]);
    assert_eq!(who(&player), "Guest");
    player.fixture.pass(0, 30 * DAY);
    let fixture = player.quit().open().quit();
    assert!(fixture.results().is_empty() && profiles::list(&fixture.store()).unwrap().is_empty());
    assert!(
        saves::list(&fixture.store(), id).unwrap().is_empty()
            && !fixture.folders().album(id).exists()
    );
}

#[test]
fn guests_results_and_game_go_to_a_new_profile_only_if_asked() {
    for takes in [false, true] {
        let fixture = Fixture::new();
        fixture.add_wins(ProfileId::GUEST, &[("classic-1", 900, 1)]);
        let player = fixture.play("numbers-3");
        player.play_well(1, 0);
        player.press_control("u");
        player.click("New profile");
        if takes {
            player.click("Give Guest’s results (1) to this profile");
        }
        player.submit("Name", "Mia");
        assert_eq!(player.sees("Continue"), takes);
        player.open_rankings();
        assert_eq!(player.rows()[0][1], if takes { "Mia" } else { "Guest" });
    }
}

#[test]
fn a_locked_profiles_game_and_progress_are_out_of_reach() {
    let player = mia(true);
    player.type_code("campaign-01-1");
    player.click("Start");
    player.win();
    player.go(&["Next level", "Start"]);
    player.play_well(1, 0);
    let mias_tiles = player.tiles();
    log_out(&player);
    player.press(Key::Escape);
    player.expect_no("Continue");
    assert!(!player.description("Campaign").contains("stars"));

    player.go(&["Switch profile", "Mia", "Close", "Close"]);
    assert_eq!(who(&player), "Guest");
    player.go(&["Switch profile", "Mia"]);
    player.submit("Password", PASSWORD);
    player.go(&["Continue", "Resume"]);
    assert_eq!(player.tiles(), mias_tiles);
}

#[test]
fn a_locked_profile_is_not_deleted_without_its_password() {
    let fixture = Fixture::new();
    fixture.add_profile("Mia", true);
    let player = fixture.open();
    player.go(&["Switch profile", "Edit my profile", "Delete profile"]);
    player.expect("Type the current password first");
    player.fill("Current password", "a guess");
    player.click("Delete profile");
    player.expect("That password is wrong");
    assert_eq!(profiles::list(&player.quit().store()).unwrap().len(), 1);
}

#[test]
fn the_wait_after_wrong_guesses_counts_down() {
    let player = mia(true);
    log_out(&player);
    player.go(&["Switch profile", "Mia"]);
    (0..4).for_each(|_| player.submit("Password", "guess"));
    player.expect("Try again in 2 s.");
    assert_eq!(player.next_wake(), Some(1000));
    player.wait(1000);
    player.expect("Try again in 1 s.");
    player.wait(1000);
    player.expect_no("Try again");
}

#[test]
fn the_desktop_is_told_whenever_a_password_field_gets_the_keyboard() {
    let (player, told) = (mia(true), Rc::new(Cell::new(false)));
    let flag = told.clone();
    player.window().global::<Shell>().on_password_focused(move || flag.set(true));
    log_out(&player);
    player.go(&["Switch profile", "New profile"]);
    assert!(!told.take(), "a name may be typed with an input method");
    player.tab_to("Password");
    assert!(told.take());
    player.go(&["Close", "Mia"]);
    assert!(told.take());
}

#[test]
fn a_password_is_asked_for_at_each_start_before_the_game_that_was_launched() {
    let player = mia(true);
    player.go(&["Switch profile", "Edit my profile", "Stay logged in"]);
    let player = player.quit().open();
    assert_eq!(player.place(), "Mia");
    player.press(Key::Escape);
    assert_eq!(who(&player), "Guest");
    let player = player.quit().play("numbers-3");
    player.submit("Password", PASSWORD);
    player.win();
    let fixture = player.quit();
    assert_eq!(fixture.results()[0].name, "Mia");
    assert_eq!(fixture.open().place(), "Mia");
}

#[cfg(unix)]
#[test]
fn the_command_for_a_forgotten_password_works_as_it_is_copied() {
    let fixture = Fixture::new();
    fixture.add_profile("-Jo's $HOME", true);
    let player = fixture.open();
    log_out(&player);
    player.go(&["Switch profile", "-Jo's $HOME", "Forgotten it?", "Copy the command"]);
    let command = player.copied().replacen("linkslide", "\"$0\"", 1);
    let fixture = player.quit();
    let ran = std::process::Command::new("sh")
        .args(["-c", &command, env!("CARGO_BIN_EXE_linkslide")])
        .output();
    assert!(ran.unwrap().status.success(), "{command}");
    assert!(!profiles::list(&fixture.store()).unwrap()[0].locked);
}

#[test]
fn a_deleted_profile_is_brought_back_on_its_last_day_with_its_avatar() {
    let fixture = Fixture::new();
    fixture.add_wins(fixture.add_profile("Mia", false), &[("numbers-1", 900, 1)]);
    let player = fixture.open();
    player.go(&["Switch profile", "Edit my profile", "owl", "Mint", "Delete profile", "Delete"]);
    player.fixture.pass(0, 30 * DAY - 60_000);
    let player = player.quit().open();
    player.click("Switch profile");
    player.expect("Gone for good in 1 day");
    player.go(&["Bring back Mia", "Mia", "Switch profile", "Edit my profile"]);
    assert_eq!(["Avatar", "Colour"].map(|it| player.value(it)), ["owl", "Mint"]);
    assert_eq!(player.quit().results()[0].name, "Mia");
}
