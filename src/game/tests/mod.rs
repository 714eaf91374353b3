//! Whole games for the tests of this module and of the store.

mod codes;
mod files;
mod likeness;
mod modes;
pub mod played;
mod puzzles;
mod verifying;

use std::path::{Path, PathBuf};

use chrono::{DateTime, Utc};
use proptest::test_runner::{Config, RngSeed};

use super::{Action, Code, Game, Record, Replay, Setup};
use crate::rules::Step;
use crate::rules::link;
use crate::rules::slide;

pub fn code(text: &str) -> Code {
    text.parse().unwrap()
}

pub fn moment(text: &str) -> DateTime<Utc> {
    text.parse().unwrap()
}

pub fn fixture(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    folder.join(name)
}

/// The deal played to a win, at four steps a second.
pub fn won(code: Code) -> Replay {
    won_from(code, Setup::of(code).unwrap())
}

fn won_from(code: Code, setup: Setup) -> Replay {
    let actions: Vec<_> = match &setup {
        Setup::Link(setup) => (0..setup.plan.rules.stages())
            .flat_map(|stage| {
                let mut deal = link::deal(&setup.plan, code.seed, stage);
                if stage == 0 && (deal.board != setup.board || deal.line.is_empty()) {
                    deal.line = solution(&setup.board);
                }
                let opening = (stage > 0).then_some(link::Action::NextStage(deal.board));
                opening.into_iter().chain(deal.line.into_iter().map(link::Action::Pair))
            })
            .map(Action::Link)
            .collect(),
        Setup::Series(_) => unreachable!("no code deals one"),
        Setup::Slide(board) => slide::Solver::default()
            .short(board)
            .tiles
            .into_iter()
            .map(|tile| Action::Slide(slide::Action::Slide(tile)))
            .collect(),
    };
    // A level with a goal is won before its board is empty.
    let mut game = Game::new(code, setup.clone()).unwrap();
    let steps = (0..).step_by(250).zip(actions).take_while(|(at, action)| {
        let goes_on = !game.outcome().won;
        if goes_on {
            game.apply(*at, action).unwrap();
        }
        goes_on
    });
    finished(Record {
        code,
        title: String::new(),
        look: "fruit".into(),
        setup,
        steps: steps.map(|(at, action)| Step { at, action }).collect(),
    })
}

fn finished(record: Record) -> Replay {
    Replay {
        is_challenge: false,
        profile: "Ann".into(),
        finished_at: moment("2026-03-14T09:26:53.589Z"),
        outcome: record.replay().as_ref().map(Game::outcome).unwrap(),
        record,
    }
}

fn won_custom(seed: u32) -> Replay {
    let tools = [link::Allowance::Count(1); 3];
    let size = crate::rules::Size::new(5, 3);
    let plan = link::Plan::custom(size, 3, link::Gravity::SplitVertical, Some(60), tools).unwrap();
    won_from(code(&format!("custom-{seed}")), Setup::custom(plan, seed))
}

/// A link board and a scramble that were given outright.
fn won_given() -> [Replay; 2] {
    let board = link::Setup::given(link::tests::board("a . b/a c b/. c .")).unwrap();
    let scramble = slide::tests::board("4 1 2/5 0 3");
    [
        won_from(code("board-7"), Setup::Link(board)),
        won_from(code("scramble-0"), Setup::Slide(scramble)),
    ]
}

fn solution(board: &link::Board) -> Vec<link::Pair> {
    match link::solve(board, link::Gravity::None, link::Effort::Hint) {
        link::Verdict::Solved(line) => line,
        verdict => panic!("{verdict:?}"),
    }
}

fn seeded(cases: u32) -> Config {
    Config { cases, failure_persistence: None, rng_seed: RngSeed::Fixed(5), ..Config::default() }
}
