//! The puzzles, judged by the oracle.

use std::collections::{BTreeMap, HashSet};

use crate::game::likeness::fingerprints;
use crate::game::{Code, Mode, PUZZLES, Record, Setup};
use crate::rules::link::tests::oracle::Grid;
use crate::rules::link::{self, Allowance, Gravity, Mark, Tool};

fn dealt(number: u8, seed: u32) -> (Record, link::Setup) {
    let record = Record::of(Code { mode: Mode::of_puzzle(number), seed }).unwrap();
    let Setup::Link(setup) = record.setup.clone() else { panic!("no link-match") };
    (record, setup)
}

/// Exactly how often picking any open pair clears a board with so many pairs.
fn chance(grid: &Grid, pairs: usize, known: &mut BTreeMap<Grid, f64>) -> f64 {
    if let Some(&chance) = known.get(grid).or((pairs == 0).then_some(&1.0)) {
        return chance;
    }
    let open = grid.pairs();
    let after = open.iter().map(|&pair| {
        let mut next = grid.clone();
        next.remove(pair, Gravity::None);
        chance(&next, pairs - 1, known)
    });
    let mean = after.sum::<f64>() / open.len().max(1) as f64;
    known.insert(grid.clone(), mean);
    mean
}

#[test]
fn each_can_be_cleared_and_from_the_eleventh_hardly_by_luck() {
    for number in 1..=PUZZLES {
        let board = dealt(number, 1).1.board;
        let chance = chance(&Grid::of(&board), board.count() / 2, &mut BTreeMap::new());
        assert!(chance > 0.0 && chance < if number > 10 { 0.1 } else { 0.7 }, "{number}: {chance}");
    }
}

#[test]
fn they_rise_from_four_pairs_to_twenty_with_stones_then_ice_then_locks() {
    let setups: Vec<_> = (1..=PUZZLES).map(|it| dealt(it, 1).1).collect();
    assert_eq!([0, 59].map(|it| setups[it].board.count() / 2), [4, 20]);
    let first = |mark| setups.iter().position(|it| it.plan.marks().contains(&mark)).unwrap() + 1;
    assert_eq!([Mark::Stone, Mark::Ice, Mark::Lock].map(first), [3, 21, 41]);
    for rules in setups.iter().map(|it| &it.plan.rules) {
        assert!(rules.has_undo() && rules.gravity == Gravity::None);
        assert_eq!(rules.allowance(Tool::Refresh), Allowance::Count(0));
    }
}

#[test]
fn a_seed_changes_only_the_faces_and_no_two_puzzles_are_one() {
    let mut prints = HashSet::new();
    for number in 1..=PUZZLES {
        let ((one, first), (other, second)) = (dealt(number, 1), dealt(number, 2));
        assert!(first.board != second.board && first.board.marks().eq(second.board.marks()));
        assert_eq!(fingerprints(&one), fingerprints(&other));
        assert!(prints.insert(fingerprints(&one)));
    }
}
