//! A player's own pace, more time, and the stars and medals of the campaign.

use linkslide::internals::game::Ruling;
use linkslide::internals::rules::link::Pace;
use linkslide::internals::store::{ProfileId, results};
use slint::platform::Key;

use crate::commands::Shell;
use crate::harness::{Fixture, Player};

fn at(pace: Pace) -> Fixture {
    Fixture::new().with(|settings| settings.pace = pace)
}

fn assert_all_verify(fixture: &Fixture) {
    for entry in fixture.results() {
        assert_eq!(results::replay(&fixture.store(), entry.id).unwrap().verify(), Ok(()));
    }
}

#[test]
fn easygoing_is_the_same_game_at_half_the_speed() {
    for code in ["classic-5", "campaign-01-5"] {
        let [standard, easygoing] =
            [(Pace::Standard, 2_000), (Pace::Easygoing, 4_000)].map(|(pace, ms)| {
                let player = at(pace).play(code);
                let tiles = player.tiles();
                player.play_well(usize::MAX, ms);
                let fixture = player.quit();
                assert_all_verify(&fixture);
                let entry = fixture.results().remove(0);
                assert_eq!(
                    (entry.pace, entry.ruling, entry.outcome.won),
                    (pace, Ruling::Clean, true)
                );
                (tiles, entry.outcome.score, entry.outcome.stars)
            });
        assert_eq!(standard, easygoing, "{code}");
    }
}

#[test]
fn with_no_clock_a_level_waits_and_its_stars_go_by_the_tools() {
    for (hints, stars) in [(0, 3), (2, 2), (3, 1)] {
        let player = at(Pace::Untimed).play("campaign-01-5");
        player.wait(if hints == 0 { 600_000 } else { 0 });
        for _ in 0..hints {
            player.press(Key::F5);
            player.play_well(1, 100);
        }
        player.win();
        player.click("Next level");
        player.expect("No clock");
        assert_eq!(player.quit().results()[0].outcome.stars, stars);
    }
}

#[test]
fn scores_rank_within_their_pace_and_the_daily_ranks_all_together() {
    let fixture = at(Pace::Untimed);
    fixture.add_wins(fixture.add_profile("Oskar", false), &[("classic-20260318", 50, 0)]);
    fixture.add_profile("Mia", false);
    let player = fixture.open();
    player.go(&["Daily", "Today’s Classic"]);
    player.win();
    player.expect("Personal best! Place 2 of 2");
    player.open_rankings();
    let names = || player.rows().into_iter().map(|row| row[1].clone()).collect::<Vec<_>>();
    assert_eq!((player.value("Your pace").as_str(), names()), ("Untimed", vec!["Mia".into()]));
    player.step("Your pace", -2);
    assert_eq!(names(), ["Oskar"]);
    player.click("Time");
    assert_eq!(names(), ["Oskar", "Mia"]);

    let line = format!("--data-dir {} scores", player.fixture.path("data").display());
    let (_, scores) = Shell::new().json(&line, "");
    assert_eq!(
        [&scores["results"][0]["pace"], &scores["results"][1]["pace"]],
        ["standard", "untimed"]
    );
}

#[test]
fn more_time_is_practice_that_opens_the_next_level_and_outlives_a_kill() {
    let player = Player::at("campaign-01-5");
    player.play_well(2, 100);
    let tiles = player.tiles();
    player.run_out_of_time();
    player.click("30 seconds more, as practice");
    let player = player.kill().open();
    player.go(&["Continue", "Resume"]);
    assert_eq!(player.tiles(), tiles);
    player.wait(25_000);
    player.win();
    player.expect("Practice rank 1 · extra time");
    player.go(&["More", "Review"]);
    player.wait_for("After every move");
    player.expect_no("Time ran out");
    let player = player.quit().play("campaign-02-5");
    player.expect_no("still locked");
    let told: Vec<_> =
        player.fixture.results().iter().map(|it| (it.is_clean(), it.outcome.stars)).collect();
    assert_eq!(told, [(true, 0), (false, 1)]);
    assert_all_verify(&player.fixture);
}

#[test]
fn the_second_loss_on_time_offers_the_easier_pace() {
    let player = Player::at("campaign-01-5");
    for (pace, offer) in
        [(Pace::Easygoing, "Play with twice the time"), (Pace::Untimed, "Play with no clock")]
    {
        player.run_out_of_time();
        player.expect_no(offer);
        player.click("Try again");
        player.run_out_of_time();
        player.click(offer);
        assert_eq!(player.fixture.settings().pace, pace);
    }
    assert!(player.place().ends_with("Untimed"));
}

#[test]
fn a_quick_win_with_no_tool_earns_a_medal_and_stars_open_a_way_past_a_level() {
    let fixture = Fixture::new();
    fixture.add_wins(ProfileId::GUEST, &[("campaign-01-1", 100, 0), ("campaign-02-1", 4_000, 0)]);
    let player = fixture.open();
    player.click("Campaign");
    let stop = |number: u8| {
        let mut names = player.controls().into_iter().map(|it| Player::name(&it));
        names.find(|it| it.starts_with(&format!("Level {number}:"))).unwrap()
    };
    assert_eq!([1, 2].map(|it| player.description(&stop(it)).ends_with("Medal")), [true, false]);
    assert_eq!([3, 4, 5].map(|it| player.is_enabled(&stop(it))), [true; 3]);
    player.click(&stop(4));
    player.click("Start");
    player.win();
    player.expect("A medal");
    assert_eq!(player.fixture.results().last().unwrap().ruling, Ruling::Clean);
}
