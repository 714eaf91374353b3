//! What release 2 stored opens whole: its data folder, its backup, a match and a level's line.
//!
//! `fixtures/release-2/README.md` says what is in them.

use std::fs;
use std::path::{self, PathBuf};

use chrono::{Local, TimeZone};
use linkslide::internals::app::screens::play::PlayScreen;
use linkslide::internals::app::services::Look;
use linkslide::internals::art::Scene;
use linkslide::internals::rules::Size;
use linkslide::internals::store::results;
use serde::Deserialize;
use serde_json::Value;
use slint::platform::Key;

use crate::commands::Shell;
use crate::harness::{Fixture, Player};
use crate::release::copy_folder;

#[derive(Deserialize)]
struct SeenSave {
    title: String,
    words: Vec<String>,
    rows: Vec<String>,
}

fn kept(name: &str) -> PathBuf {
    path::absolute("tests/fixtures/release-2").unwrap().join(name)
}

fn read<T: for<'a> Deserialize<'a>>(name: &str) -> T {
    serde_json::from_str(&fs::read_to_string(kept(name)).unwrap()).unwrap()
}

/// Late on the day of the fixtures, so that the Daily is today's and Bo can be brought back.
fn that_evening() -> Fixture {
    let at = |year, month, day, hour| Local.with_ymd_and_hms(year, month, day, hour, 0, 0);
    let wait = at(2027, 1, 2, 23).unwrap() - at(2026, 3, 18, 12).unwrap();
    let fixture = Fixture::new();
    fixture.pass(0, wait.num_milliseconds().unsigned_abs());
    fixture
}

fn upgraded() -> Player {
    let fixture = that_evening();
    fs::remove_dir_all(fixture.path("data")).unwrap();
    copy_folder(&kept("data"), &fixture.path("data"));
    let player = fixture.open();
    player.expect_no("Dismiss");
    player.click("Ann");
    player
}

fn imported() -> Player {
    let player = that_evening().open();
    player.drop_file(&kept("everything.lsbackup"));
    player.click("Import");
    switch_to(&player, "Ann");
    player
}

/// Checks Ann's Home in the old folder, and in a new one that has imported the backup.
fn in_both(check: fn(Player)) {
    for (name, open) in [("folder", upgraded as fn() -> Player), ("backup", imported)] {
        println!("From the {name}:");
        let player = open();
        assert_eq!(player.description("Switch profile"), "Ann");
        check(player);
    }
}

fn switch_to(player: &Player, name: &str) {
    player.press_control("h");
    player.press_control("u");
    player.click(name);
}

fn has_button(player: &Player, name: &str) -> bool {
    player.controls().iter().any(|control| Player::name(control) == name)
}

fn levels_named_quay(player: &Player) -> usize {
    let names = player.controls().into_iter().map(|it| Player::name(&it));
    names.filter(|name| name.contains("Quay")).count()
}

/// Its size, and how red its first pixel is.
fn photo_in_play(player: &Player) -> Option<((u32, u32), u8)> {
    player.app(|app| match &app.find::<PlayScreen>()?.look {
        Look::Picture(Scene::Photo(photo)) => Some((photo.dimensions(), photo[(0, 0)][0])),
        _ => None,
    })
}

/// JSON may gain fields.
fn holds(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            then.iter().all(|(key, then)| now.get(key).is_some_and(|now| holds(now, then)))
        }
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| holds(now, then))
        }
        _ => now == then,
    }
}

#[track_caller]
fn assert_prints(shell: &Shell, command: &str, then: &str) {
    let (status, now) = shell.json(command, "");
    assert!(status == 0 && holds(&now, &read(then)), "{status}: {now}");
}

#[test]
fn every_unfinished_game_comes_back_as_that_release_showed_it() {
    in_both(|player| {
        assert_eq!(player.description("Saved games"), "5 unfinished");
        for save in read::<Vec<SeenSave>>("saves.json") {
            player.click("Saved games");
            player.click_starting(&save.title);
            player.click("Resume");
            assert_eq!(player.place(), save.title);
            let tiles: Vec<String> = player.tiles().into_values().collect();
            // A stone is no button, and so not among the tiles.
            assert_eq!(tiles.join(", "), save.rows.join(", ").replace("stone, ", ""));
            save.words.iter().for_each(|words| player.expect(words));
            assert_eq!(photo_in_play(&player).is_some(), player.is_slide());
            player.click("Home");
        }
    });
}

#[test]
fn the_unfinished_daily_is_still_its_first_try() {
    in_both(|player| {
        player.go(&["Daily", "Today’s Classic", "Resume"]);
        assert_eq!(player.tiles().len(), 138);
        player.expect_no("seen this deal before");
    });
}

#[test]
fn results_keep_their_places_stars_session_and_replays() {
    in_both(|player| {
        assert!(player.description("Campaign").contains("3 of 270 stars"));
        player.go(&["Leaderboard", "Achievements"]);
        player.expect("Ann: 9 of");
        player.press_control("h");
        player.go(&["Leaderboard", "Rankings", "Relax", "Numbers"]);
        let names: Vec<String> = player.rows().iter().map(|row| row[1].clone()).collect();
        assert_eq!(names, ["Ann", "小明"]);
        player.press_control("h");
        player.click("Daily");
        player.expect("1. Ann 0:06.2");
        player.press_control("h");
        player.click("Saved games");
        player.click_starting("Sliding puzzle · 3×3");
        player.click("Resume");
        for solve in ["1., 0:02.358, 20", "2., 0:03.156, 27", "3., DNF"] {
            player.expect(solve);
        }

        let fixture = player.quit();
        assert_eq!(fixture.results().len(), 7);
        for entry in fixture.results() {
            let replay = results::replay(&fixture.store(), entry.id).unwrap();
            replay.verify().unwrap();
        }
    });
}

#[test]
fn the_match_is_counted_and_can_be_watched() {
    in_both(|player| {
        player.go(&["Versus", "Past matches"]);
        player.expect("Against Panda (bot): won 1, lost 0");
        player.click_starting("Watch the match of");
        assert_eq!(player.tiles_left(), [48, 48]);
        player.wait(45_000);
        assert_eq!(player.tiles_left(), [0, 14]);
    });
}

#[test]
fn ann_has_her_own_options_photo_and_tile_set() {
    in_both(|player| {
        player.go(&["Switch profile", "Edit my profile"]);
        let portrait = ["Avatar", "Colour"].map(|it| player.value(it));
        assert_eq!(portrait, ["owl", "Mint"]);
        player.press_control("h");
        player.click("Options");
        assert_eq!(player.value("Theme"), "Dark theme");
        player.click("Tile set");
        assert_eq!(player.find("Pets").accessible_checked(), Some(true));
        player.press_control("h");
        player.click("Sliding puzzle");
        assert_eq!(player.find("Picnic").accessible_checked(), Some(true));
        assert!(has_button(&player, "Kite"));
        player.click("Play");
        // The photo fades from red at its top, of which the crop leaves out a fifth.
        let (size, red) = photo_in_play(&player).unwrap();
        assert_eq!((player.size(), size), (Size::new(3, 4), (90, 120)));
        assert!((195..210).contains(&red), "{red}");
    });
}

#[test]
fn guest_has_what_came_after_the_takeover_and_nothing_of_anns() {
    in_both(|player| {
        switch_to(&player, "Log out and play as Guest");
        assert!(!player.description("Relax").contains("Numbers"));
        player.click("Options");
        assert_ne!(player.value("Theme"), "Dark theme");
        player.press_control("h");
        player.click("Sliding puzzle");
        assert!(has_button(&player, "Kite") && !has_button(&player, "Picnic"));
        player.press_control("h");
        player.go(&["Continue", "Resume"]);
        assert_eq!(player.place(), "Easy scramble · 3×3");
        assert_eq!(player.figure("Moves"), "2");
    });
}

#[test]
fn the_locked_profile_opens_with_its_password_alone() {
    in_both(|player| {
        switch_to(&player, "小明");
        player.submit("Password", "open sesame");
        player.expect("That password is wrong.");
        player.submit("Password", "sesame");
        assert_eq!(player.description("Switch profile"), "小明");
        assert!(player.description("Relax").contains("Best 0:02.6 (Numbers)"));
    });
}

#[test]
fn the_deleted_profile_comes_back_with_its_result() {
    let player = upgraded();
    player.press_control("u");
    assert!(!has_button(&player, "Bo"));
    player.go(&["Bring back Bo", "Bo"]);
    assert_eq!(player.description("Switch profile"), "Bo");
    player.go(&["Leaderboard", "Rankings", "Relax", "Numbers"]);
    assert!(player.rows().iter().any(|row| row[1] == "Bo"));
}

#[test]
fn the_draft_goes_on_and_is_saved_over_the_level_that_it_was_made_from() {
    let player = upgraded();
    player.click("My levels");
    player.expect("16 tiles");
    player.click("Go on with your draft");
    player.wait_for("14 tiles");
    player.click("Save");
    assert_eq!(player.place(), "My levels");
    assert_eq!(levels_named_quay(&player), 1);
    player.expect("14 tiles");
}

#[test]
fn the_backup_brings_the_level_and_the_draft() {
    let player = imported();
    player.click("My levels");
    assert_eq!(levels_named_quay(&player), 1);
    player.expect("16 tiles");
    player.click("Go on with your draft");
    player.wait_for("14 tiles");
}

#[test]
fn the_commands_print_what_they_printed() {
    let (old, new) = (Shell::new(), Shell::new());
    copy_folder(&kept("data"), &old.folders().data);
    assert_prints(&old, "scores --json", "scores.json");
    for shell in [old, new] {
        let folder = shell.folders().data.with_file_name("");
        for name in ["everything.lsbackup", "match.linkslide"] {
            fs::copy(kept(name), folder.join(name)).unwrap();
        }
        let ran = shell.run("backup import everything.lsbackup", "");
        assert_eq!(ran.status, 0, "{ran:?}");
        assert_prints(&shell, "scores --json", "scores.json");
        assert_prints(&shell, "replay verify match.linkslide --json", "match.json");
    }
}

#[test]
fn the_match_record_and_the_levels_line_open() {
    let line = fs::read_to_string(kept("level-line.txt")).unwrap();
    let dealt = Shell::new().run(&format!("deal {} --seed 1", line.trim()), "");
    assert_eq!(
        dealt.out.split_whitespace().collect::<Vec<_>>().join(" "),
        "4 /stone 3 1/gift /stone 2 4 2/ice 1 3 3/veil 2 4 2 3 1 4 1"
    );

    let player = Player::new();
    player.menu("Tools", "Type a code…");
    player.find("Game code").set_accessible_value(line.trim());
    player.press(Key::Return);
    player.click("Start");
    assert_eq!((player.place(), player.board().count()), ("Quay".into(), 16));
    player.drop_file(&kept("match.linkslide"));
    player.expect("Ann’s board");
    player.wait(45_000);
    assert_eq!(player.tiles_left(), [0, 14]);
}
