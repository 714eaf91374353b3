//! The run, and the other rules under which a dead end loses.

use super::oracle::assert_clears;
use super::*;
use crate::rules::link::Allowance::Count;

/// Plays a run's boards by the dealer's lines, and has the oracle replay each under its gravity.
fn clear_boards(seed: u32, boards: u8) -> Game {
    let (mut game, mut line) = start(&Plan::run(), seed);
    for (stage, gravity) in (0..boards).zip(Gravity::ALL.into_iter().cycle()) {
        if stage > 0 {
            let deal = game.next_stage(seed);
            game.apply(game.ms(), &Action::NextStage(deal.board)).unwrap();
            line = deal.line;
        }
        assert_eq!((game.plan().rules.gravity, game.board().count()), (gravity, 144));
        assert_clears(game.board(), gravity, &line);
        let at = game.ms() + 1_000;
        play(&mut game, at, &line);
    }
    game
}

#[test]
fn the_gravities_come_in_turn_and_then_again_with_less_time() {
    let game = clear_boards(481_516, 15);
    assert_eq!((game.status(), game.stage()), (Status::BetweenStages, 14));
    assert_eq!([0, 12, 13].map(|it| game.time_for(it).unwrap()), [360_000, 360_000, 290_000]);
    assert_eq!([Tool::Hint, Tool::Refresh].map(|it| game.left(it)), [Count(20), Count(18)]);
}

#[test]
#[ignore = "takes minutes, and another test plays 15 boards"]
fn every_board_of_two_hundred_runs_can_be_cleared() {
    for seed in 0..200 {
        assert_eq!(clear_boards(seed, Plan::run().rules.stages()).status(), Status::Won);
    }
}

#[test]
fn each_board_adds_its_seconds_to_one_score() {
    // The combo rises to 5 over the first five pairs, and 359 seconds are left.
    let board = 10 + 20 + 30 + 40 + 68 * 50 + 5 * 359;
    assert_eq!(clear_boards(1, 2).score(), 2 * board);
}

#[test]
fn a_dead_end_costs_a_life_and_with_none_left_ends_the_run() {
    let mut dice = Dice::new(3, 0);
    let (mut game, mut dead_ends) = (start(&Plan::run(), 3).0, 0);
    while game.status() != Status::Lost {
        let action = match random_pair(&mut dice, game.board()) {
            Some(pair) => Action::Pair(pair),
            None if game.status() == Status::BetweenStages => {
                game.apply(0, &Action::NextStage(game.next_stage(3).board)).unwrap();
                // Or lives would come faster than they go.
                while dead_ends > 0 && game.left(Tool::Refresh) != Count(0) {
                    game.apply(0, &Action::Refresh(game.refreshed(3).board)).unwrap();
                }
                continue;
            }
            None => {
                let (board, lives) =
                    (game.refreshed(3).board, game.held(Item::Tool(Tool::Refresh)));
                assert!(game.apply(0, &Action::FreeRefresh(board.clone())).is_err());
                game.apply(0, &game.forced_refresh()(board)).unwrap();
                assert_eq!(game.left(Tool::Refresh), Count(lives - 1));
                dead_ends += 1;
                continue;
            }
        };
        game.apply(0, &action).unwrap();
    }
    assert!(dead_ends > 0 && game.is_stuck() && !game.is_out_of_time());
    assert!(game.apply(0, &Action::MoreTime).is_err());
}

#[test]
fn with_no_refresh_a_dead_end_is_lost_at_once() {
    let board = board("1 2 3\n2 1 3");
    let mut game = game_on(Plan::unscored(board.size(), 3).strict(), board);
    assert!(!game.can_use(Tool::Refresh));
    assert!(play(&mut game, 5, &[pair([1, 3], [2, 3])]).contains(&Event::Lost));
}
