use chrono::{Local, NaiveDate};

use super::*;
use crate::game::Mode;
use crate::game::averages::Figure::{DidNotFinish, TooFew, Value};
use crate::game::progress::streak;

#[test]
fn statistics_count_one_profiles_games_of_one_mode() {
    let (_temporary, folders) = folder();
    let mut store = open(&folders);
    assert_eq!(figures(&store, "classic"), Statistics::default());
    let ann = profiles::create(&mut store, "Ann", None, false).unwrap().id;
    add(&mut store, ann, "classic", outcome(true, 9999, 1, 1));
    add(&mut store, GUEST, "numbers", outcome(true, 9999, 1, 1));
    let games: Vec<_> =
        (1..=35).map(|n| outcome(![1, 20, 32].contains(&n), n, (100 * n).into(), 72)).collect();
    for game in &games {
        add(&mut store, GUEST, "classic", *game);
    }
    let expected = Statistics {
        games: 35,
        wins: 32,
        losses: 3,
        best: Best { score: Some(35), ms: Some(200), moves: Some(72) },
        streak: 3,
        longest_streak: 18,
        total_ms: 63_000,
        average_of_5: Value(3400.0),
        average_of_12: Value(2980.0),
    };
    assert_eq!(figures(&store, "classic"), expected);
}

#[test]
fn an_average_drops_the_best_and_the_worst_of_the_last_clean_games() {
    let (_temporary, folders) = folder();
    let mut store = open(&folders);
    let mut average_after = |won, ms, assisted| {
        let game = Outcome { assisted, ..outcome(won, 0, ms, 50) };
        add(&mut store, GUEST, "relax-14x6", game);
        figures(&store, "relax-14x6").average_of_5
    };
    for ms in [1000, 90_000, 2000, 2001] {
        assert_eq!(average_after(true, ms, false), TooFew);
    }
    assert_eq!(average_after(true, 2002, false), Value(2001.0));
    assert_eq!(average_after(true, 5, true), Value(2001.0));
    assert_eq!(average_after(false, 5, false), Value(94_003.0 / 3.0));
    assert_eq!(average_after(false, 5, false), DidNotFinish);
}

#[test]
fn a_puzzle_that_the_solver_finished_is_no_loss_and_breaks_no_streak_but_is_a_dnf() {
    let (_temporary, folders) = folder();
    let mut store = open(&folders);
    let wins = [1000, 2000, 3000, 4000, 5000].map(|ms| outcome(true, 0, ms, 50));
    for win in wins {
        add(&mut store, GUEST, "slide-4x4", win);
        let solved = Outcome { assisted: true, ..outcome(false, 0, 10, 50) };
        add(&mut store, GUEST, "slide-4x4", solved);
    }
    let figures = figures(&store, "slide-4x4");
    assert_eq!((figures.games, figures.wins, figures.losses), (10, 5, 0));
    assert_eq!((figures.streak, figures.longest_streak), (5, 5));
    assert_eq!(figures.average_of_5, DidNotFinish);
    assert_eq!(results::count(&store, GUEST), Ok(10));
}

#[test]
fn a_win_unlocks_the_next_level_and_a_locked_one_counts_for_nothing() {
    let (_temporary, folders) = folder();
    let mut store = open(&folders);
    let mut play_level = |text, won, score, stars| {
        let game = Outcome { stars, ..outcome(won, score, 1, 1) };
        let is_stored = add_at(&mut store, GUEST, code(text), game, Utc::now()).is_some();
        let levels = campaign(&store, GUEST);
        assert_eq!(levels.len(), 90);
        let unlocked = levels.iter().filter(|level| level.unlocked).count();
        (is_stored, unlocked, levels[0].stars, levels[0].score)
    };
    assert_eq!(play_level("campaign-02-1", true, 500, 3), (false, 1, 0, None));
    assert_eq!(play_level("campaign-01-1", false, 40, 0), (true, 1, 0, Some(40)));
    assert_eq!(play_level("campaign-01-1", true, 300, 2), (true, 4, 2, Some(300)));
    assert_eq!(play_level("campaign-01-2", true, 200, 1), (true, 4, 2, Some(300)));
    assert_eq!(play_level("campaign-02-2", true, 100, 1), (true, 5, 2, Some(300)));
    let ann = profiles::create(&mut store, "Ann", None, false).unwrap().id;
    assert!(!campaign(&store, ann)[1].unlocked);
}

fn march(day: u32) -> NaiveDate {
    NaiveDate::from_ymd_opt(2026, 3, day).unwrap()
}

#[test]
fn a_daily_deal_counts_when_it_is_won_on_its_own_local_date() {
    let (_temporary, folders) = folder();
    let mut store = open(&folders);
    for (deal, day, hour, won) in
        [(1, 1, 0, true), (2, 2, 23, true), (3, 4, 0, true), (5, 5, 9, false)]
    {
        let at = march(day).and_hms_opt(hour, 30, 0).unwrap();
        let at = at.and_local_timezone(Local).unwrap().to_utc();
        let code = Code::daily(Mode::CLASSIC, march(deal));
        add_at(&mut store, GUEST, code, outcome(won, 1, 1, 1), at);
    }
    assert_eq!(
        progress::daily_wins(&store, GUEST),
        Ok([1, 2].map(|day| (Mode::CLASSIC, march(day))).into())
    );
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed() {
    let wins = [1, 3, 4, 5].map(|day| (Mode::CLASSIC, march(day)));
    assert_eq!([1, 2, 3, 5, 6, 7].map(|today| streak(&wins, march(today))), [1, 1, 1, 3, 3, 0]);
}
