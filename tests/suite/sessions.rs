//! Sessions that last, and what a finish says.

use std::fs;

use linkslide::internals::formats::board::notation;
use linkslide::internals::gui::ui;
use slint::platform::Key;
use slint::{ComponentHandle, Model};

use crate::harness::Player;

/// A pace of 0 abandons the solve.
fn play(player: &Player, paces: &[u64]) {
    for &pace in paces {
        player.press("n");
        player.play_well(if pace == 0 { 2 } else { usize::MAX }, pace);
    }
    player.wait(1000);
}

fn listed(player: &Player) -> Vec<String> {
    let solves = player.window().global::<ui::SessionsView>().get_solves();
    solves.iter().map(|it| it.figure.into()).collect()
}

#[test]
fn an_old_session_keeps_its_name_and_its_best_and_exports_what_gives_its_averages() {
    let player = Player::at("slide-3x3-5");
    player.click("Session");
    play(&player, &[310, 0, 420, 240, 290]);
    player.click("All sessions");
    player.fill("Name of the session", "=早晨 one");
    let best = player.description("ao5, Best");
    player.go(&["Back", "New session", "New session"]);
    play(&player, &[900]);

    let player = player.quit().play("slide-3x3-77");
    player.click("All sessions");
    assert_eq!((listed(&player).len(), player.description("ao5, Best")), (1, "–".into()));
    assert_eq!(player.description("ao5, Best ever"), best);
    player.click("ao5, Best ever");
    assert_eq!(player.value("Name of the session"), "=早晨 one");
    assert_eq!(listed(&player).iter().filter(|it| it.starts_with('(')).count(), 2);
    assert_eq!(listed(&player)[3], "(DNF)");

    let path = player.fixture.path("session.csv");
    player.click("Export CSV");
    player.submit_path(&path);
    player.wait_for("It is saved");
    let (text, mut times) = (fs::read_to_string(path).unwrap(), Vec::new());
    for row in text.lines().skip(1).map(|line| line.split(',').collect::<Vec<_>>()) {
        let read = notation::read(&format!("{}\n{}", row[7], row[8])).unwrap();
        assert_eq!(read.tiles.len().to_string(), row[6]);
        assert_eq!(row[3], if row[4] == "true" { "abandoned" } else { "clean" });
        times.push(if row[4] == "true" { u64::MAX } else { row[5].parse().unwrap() });
    }
    times.sort_unstable();
    let average = (times[1..4].iter().sum::<u64>() as f64 / 3.0).round() as u64;
    assert_eq!((times.len(), format!("0:{:02}.{:03}", average / 1000, average % 1000)), (5, best));

    player.go(&["All solves", "Delete solve 2", "Delete"]);
    assert!(listed(&player).len() == 4 && !listed(&player).contains(&"DNF".into()));
    assert_eq!(player.fixture.results().len(), 5);
}

#[test]
fn a_finish_is_shown_large_with_the_bests_that_it_set() {
    let player = Player::at("slide-3x3-5");
    let view = player.window().global::<ui::SessionView>();
    player.click("Session");
    play(&player, &[900, 800, 700, 600, 500, 10]);
    assert_eq!(view.get_finish(), view.get_solves().row_data(0).unwrap().figure);
    assert_eq!(view.get_bests(), "Personal best! · Best ao5 ever!");
    play(&player, &[5000]);
    assert_eq!(view.get_bests(), "");
    player.press("n");
    assert_eq!(view.get_finish(), "");
}

#[test]
fn each_mode_lists_what_it_counts() {
    let log = |player: &Player| player.window().global::<ui::SlideView>().get_log();
    let player = Player::at("fewest-3x3-1");
    let scramble = notation::position(&player.slide_board());
    player.click("Session");
    player.win();
    let read = notation::read(&format!("{scramble}\n{}", log(&player))).unwrap();
    assert_eq!(read.tiles.len().to_string(), player.figure("Moves"));

    let player = player.quit().play("marathon-3x3-3-1");
    (0..2).for_each(|_| player.win());
    assert!(log(&player).starts_with("1.\u{a0}0:") && log(&player).contains("2.\u{a0}0:"));

    let player = player.quit().play("blindfold-3x3-1");
    player.wait(7000);
    player.play_well(usize::MAX, 0);
    assert!(log(&player).starts_with("Memorising: 0:07."), "{}", log(&player));
    assert!(log(&player).contains("Moving: 0:0"));
}

#[test]
fn solve_asks_first_while_a_clean_solve_runs_and_no_costs_nothing() {
    let player = Player::at("slide-3x3-5");
    player.play_well(2, 100);
    player.press("w");
    player.expect("Give up this solve?");
    player.press(Key::Return);
    player.win();
    player.expect("Personal best!");

    player.press("n");
    player.play_well(2, 100);
    player.press("w");
    player.click("Show the solution");
    player.wait(60_000);
    player.expect("That is the way");
}
