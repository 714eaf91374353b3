//! The leaderboard and the statistics.

use i_slint_backend_testing::AccessibleRole as Role;
use linkslide::internals::rules::Size;
use linkslide::internals::store::ProfileId;
use slint::platform::Key;

use crate::harness::{Fixture, Player};

fn column(player: &Player, index: usize) -> Vec<String> {
    player.rows().into_iter().map(|row| row[index].clone()).collect()
}

#[test]
fn rows_rank_by_score_then_by_date_and_mine_is_marked() {
    let fixture = Fixture::new();
    fixture.add_wins(fixture.add_profile("Early", false), &[("classic-1", 900, 5)]);
    fixture.add_wins(fixture.add_profile("Quick", false), &[("classic-2", 50, 3)]);
    fixture.add_wins(ProfileId::GUEST, &[("classic-3", 7000, 9)]);
    fixture.add_wins(fixture.add_profile("Late", false), &[("classic-4", 900, 1)]);
    let player = fixture.open();
    player.open_rankings();
    assert_eq!(column(&player, 1), ["Quick", "Early", "Late", "Guest"]);

    let mut rows = player.controls();
    rows.retain(|row| row.accessible_role() == Some(Role::ListItem));
    let marks: Vec<_> = rows.iter().map(|row| row.accessible_description().unwrap()).collect();
    assert_eq!(marks, ["", "", "You", ""]);

    player.tab_to("Results");
    [Key::PageDown, Key::UpArrow, Key::Return].into_iter().for_each(|key| player.press(key));
    player.expect("0:00 / 1:04");
}

#[test]
fn puzzles_rank_by_time_or_by_moves() {
    let fixture = Fixture::new().with(|settings| settings.slide_size = Size::new(3, 3));
    let wins = [
        ("slide-3x3-1", 900, 0),
        ("slide-3x3-2", 100, 0),
        ("slide-3x3-3", 5000, 0),
        ("slide-3x3-4", 400, 0),
    ];
    fixture.add_wins(ProfileId::GUEST, &wins);
    let player = fixture.open();
    player.go(&["Leaderboard", "Rankings", "Sliding puzzle"]);
    let moves =
        || column(&player, 2).iter().map(|moves| moves.parse().unwrap()).collect::<Vec<u32>>();
    assert!(column(&player, 3).is_sorted() && !moves().is_sorted());
    player.click("Moves");
    assert!(moves().len() == 4 && moves().is_sorted());
}

#[test]
fn statistics_count_one_profiles_games_in_one_mode() {
    let fixture = Fixture::new();
    fixture.add_wins(ProfileId::GUEST, &[("campaign-01-9", 500, 1)]);
    let wins = [("campaign-01-1", 1000, 2), ("campaign-01-2", 2000, 1), ("numbers-1", 900, 1)];
    fixture.add_wins(fixture.add_profile("Mia", false), &wins);
    let player = fixture.play("campaign-01-3");
    player.run_out_of_time();
    player.press_control("t");
    let figures = ["Games", "Wins", "Losses", "Winning streak", "Longest streak"];
    assert_eq!(figures.map(|label| player.figure(label)), ["3", "2", "1", "0", "2"]);
    let mias_best =
        player.fixture.results().into_iter().find(|entry| entry.code.seed == 1).unwrap().outcome;
    assert_eq!(player.figure("Best score"), mias_best.score.to_string());
    player.click("Classic");
    player.expect("Finish a game in this mode");
}

#[test]
fn a_speed_solver_gets_the_average_of_five() {
    let fixture = Fixture::new();
    let codes = ["slide-3x3-1", "slide-3x3-2", "slide-3x3-3", "slide-3x3-4"];
    fixture.add_wins(ProfileId::GUEST, &codes.map(|code| (code, 300, 1)));
    let player = fixture.play("slide-3x3-5");
    player.win();
    let mut times: Vec<_> = player.fixture.results().iter().map(|entry| entry.outcome.ms).collect();
    times.sort();
    let average = times[1..4].iter().sum::<u64>() / 3;
    let written = format!("0:{:02}.{:03}", average / 1000, average % 1000);
    player.expect(&written);
    player.press_control("t");
    assert_eq!(player.figure("Average of 5"), written);
}

#[test]
fn the_leaderboard_shows_today_this_week_or_all_time() {
    let fixture = Fixture::new();
    // It is Wednesday.
    fixture.add_wins(
        ProfileId::GUEST,
        &[("classic-1", 900, 0), ("classic-2", 900, 2), ("classic-3", 900, 3)],
    );
    let player = fixture.open();
    player.open_rankings();
    let rows = ["Today", "This week", "All time"].map(|period| {
        player.click(period);
        player.rows().len()
    });
    assert_eq!(rows, [1, 2, 3]);
    player.expect("1. Guest");
    player.expect_no("2. Guest");
}

#[test]
fn a_trend_is_read_point_by_point_with_its_dates() {
    let fixture = Fixture::new();
    fixture.add_wins(
        ProfileId::GUEST,
        &[("numbers-1", 4000, 20), ("numbers-2", 2000, 1), ("numbers-3", 1000, 1)],
    );
    let player = fixture.open();
    player.go(&["Leaderboard", "Statistics", "Relax", "Numbers", "A day"]);
    assert_eq!(player.description("Trend"), "17 Mar · 0:22.5, the average of 2 games");
    player.step("Trend", -1);
    assert_eq!(player.description("Trend"), "26 Feb · 1:00.0");
}

#[test]
fn an_achievement_is_told_once_and_watching_earns_none() {
    let fixture = Fixture::new();
    fixture.add_wins(fixture.add_profile("Oskar", false), &[("classic-1", 100, 1)]);
    fixture.add_profile("Mia", false);
    let player = fixture.open();
    player.go(&["Leaderboard", "Rankings", "Watch"]);
    player.wait(10_000);
    player.press_control("t");
    player.click("Achievements");
    player.expect("Mia: 0 of 42");
    player.press_control("h");
    player.go(&["Classic", "Play"]);
    player.win();
    player.expect("New achievement: Against the Clock");
    player.click("Play again");
    player.win();
    player.expect_no("New achievement");
    player.press_control("t");
    player.click("Achievements");
    assert_eq!(player.description("Old Hand"), "Win 25 games of Classic. 2 / 25");
}
