use std::cmp::Reverse;

use super::*;
use crate::game::Standing;
use crate::rules::Dice;

/// The rank and the seed of each row. [`add`] numbers its seeds from 0.
fn board(store: &Store, mode: &str, ranking: Ranking, clean: bool) -> Vec<(u64, u32)> {
    let rows = leaderboard::top(
        store,
        leaderboard::Filter::new(mode.parse().unwrap(), ranking, clean),
        GUEST,
        10,
    );
    let rows = rows.unwrap().into_iter();
    rows.map(|row| (row.rank, row.entry.code.seed)).collect()
}

#[test]
fn scores_rank_lost_games_too_and_ties_go_to_the_shorter_then_the_earlier() {
    let (_temporary, folders) = folder();
    let mut store = open(&folders);
    let games = [(true, 90, 5), (true, 100, 9), (false, 1000, 99), (true, 100, 8), (true, 100, 8)];
    let placings = games.map(|(won, score, ms)| {
        let placing = add(&mut store, GUEST, "classic", outcome(won, score, ms, 1)).unwrap();
        (placing.rank.unwrap(), placing.personal_best)
    });
    assert_eq!(placings, [(1, true), (1, true), (1, false), (2, false), (3, false)]);
    let expected = [(1, 2), (2, 3), (3, 4), (4, 1), (5, 0)];
    assert_eq!(board(&store, "classic", Ranking::Usual, true), expected);
    assert_eq!(board(&store, "stages-easy", Ranking::Usual, true), []);
}

#[test]
fn only_wins_rank_by_time_or_moves() {
    let (_temporary, folders) = folder();
    let mut store = open(&folders);
    let games = [(false, 1, 1), (true, 900, 40), (true, 10_000, 30), (true, 800, 40)];
    let placings = games.map(|(won, ms, moves)| {
        let placing = add(&mut store, GUEST, "slide-4x4", outcome(won, 0, ms, moves)).unwrap();
        (placing.rank, placing.personal_best)
    });
    assert_eq!(placings, [(None, false), (Some(1), true), (Some(2), false), (Some(1), true)]);
    let by = |ranking| board(&store, "slide-4x4", ranking, true);
    assert_eq!(by(Ranking::Usual), [(1, 3), (2, 1), (3, 2)]);
    assert_eq!(by(Ranking::Moves), [(1, 2), (2, 3), (3, 1)]);
    let best = Best { score: None, ms: Some(800), moves: Some(30) };
    assert_eq!(progress::bests(&store, GUEST), Ok(vec![("slide-4x4".parse().unwrap(), best)]));
}

#[test]
fn assisted_games_and_repeats_rank_apart_and_set_no_best() {
    let (_temporary, folders) = folder();
    let mut store = open(&folders);
    add(&mut store, GUEST, "numbers", outcome(true, 150, 900, 15));
    let assisted = Outcome { assisted: true, ..outcome(true, 150, 500, 15) };
    let assisted = add(&mut store, GUEST, "numbers", assisted);
    let again = outcome(true, 150, 100, 15);
    let repeat = add_at(&mut store, GUEST, code("numbers-0"), again, Utc::now());
    for placing in [assisted.unwrap(), repeat.unwrap()] {
        assert_eq!(
            (placing.rank, placing.ruling.standing(), placing.personal_best),
            (Some(1), Standing::Practice, false)
        );
    }
    assert_eq!(board(&store, "numbers", Ranking::Usual, true), [(1, 0)]);
    assert_eq!(board(&store, "numbers", Ranking::Usual, false), [(1, 0), (2, 1)]);
    assert_eq!(progress::bests(&store, GUEST).unwrap()[0].1.ms, Some(900));
}

#[test]
fn a_custom_game_is_kept_but_not_ranked() {
    let (_temporary, folders) = folder();
    let mut store = open(&folders);
    let placing = add(&mut store, GUEST, "custom", outcome(true, 70, 900, 7)).unwrap();
    assert_eq!((placing.rank, placing.personal_best), (None, false));
    for clean in [true, false] {
        assert_eq!(board(&store, "custom", Ranking::Usual, clean), []);
    }
    let statistics = figures(&store, "custom");
    assert_eq!((statistics.wins, statistics.best.score), (1, Some(70)));
}

#[test]
fn an_unranked_puzzle_or_one_of_a_single_slide_is_kept_but_sets_no_best() {
    let (_temporary, folders) = folder();
    let mut store = open(&folders);
    let (trivial, other) = (won(code("slide-2x2-2")), won(code("slide-3x3-1")));
    assert_eq!(trivial.record.steps.len(), 1);
    for (game, standing) in [(trivial, Attempt::First), (other, Attempt::Unranked)] {
        let mode = game.record.code.mode;
        let finished = results::Finished {
            profile: GUEST,
            record: game.record,
            outcome: game.outcome,
            conditions: standing.into(),
            at: game.finished_at,
        };
        let placing = finish::game(&mut store, finished).unwrap().unwrap();
        assert_eq!((placing.rank, placing.personal_best), (None, false));
        assert_eq!(board(&store, &mode.to_string(), Ranking::Usual, true), []);
        let figures = figures(&store, &mode.to_string());
        assert_eq!((figures.wins, figures.best), (1, Best::default()));
    }
    assert_eq!(progress::bests(&store, GUEST), Ok(vec![]));
}

#[test]
fn every_board_equals_a_plain_sort_with_the_players_best_row_after_the_top() {
    let (_temporary, folders) = folder();
    let mut store = open(&folders);
    let players = ["A", "B", "C", "D", "E"]
        .map(|name| profiles::create(&mut store, name, None, false).unwrap().id);
    let mut dice = Dice::new(1, 0);
    let mut roll = |bound| dice.below(bound) as u32;
    for _ in 0..150 {
        let player = players[roll(5) as usize];
        let code = code(&format!("{}-{}", ["classic", "slide-3x3"][roll(2) as usize], roll(30)));
        let outcome = outcome(roll(4) > 0, roll(3), roll(3).into(), roll(3));
        let at = DateTime::from_timestamp(roll(3).into(), 0).unwrap();
        add_at(&mut store, player, code, outcome, at);
    }
    let orders =
        [("classic", Ranking::Usual), ("slide-3x3", Ranking::Usual), ("slide-3x3", Ranking::Moves)];
    for ((mode, ranking), clean) in
        orders.into_iter().flat_map(|order| [(order, true), (order, false)])
    {
        let (by_score, mode) = (mode == "classic", mode.parse().unwrap());
        let mut sorted = results::all(&store).unwrap();
        sorted.retain(|e| {
            e.code.mode == mode && e.is_clean() == clean && (by_score || e.outcome.won)
        });
        sorted.sort_by_key(|results::Entry { outcome, .. }| {
            let moves = (ranking == Ranking::Moves).then_some(outcome.moves);
            (Reverse(by_score.then_some(outcome.score)), moves, outcome.ms)
        });
        let all: Vec<_> = (1..).zip(sorted).map(|(rank, entry)| Ranked { rank, entry }).collect();
        for me in players {
            let own = all.iter().find(|row| row.entry.profile == me);
            let expected = all[..2].iter().chain(own.filter(|row| row.rank > 2));
            let found =
                leaderboard::top(&store, leaderboard::Filter::new(mode, ranking, clean), me, 2)
                    .unwrap();
            assert_eq!(found, expected.cloned().collect::<Vec<_>>());
        }
    }
}
