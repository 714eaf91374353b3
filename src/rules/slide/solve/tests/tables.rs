use std::collections::HashSet;
use std::sync::{Arc, LazyLock};

use crate::rules::Size;
use crate::rules::slide::solve::batches::{Batches, SHARING, Sharing};
use crate::rules::slide::solve::conflicts::Conflicts;
use crate::rules::slide::solve::crew::Crew;
use crate::rules::slide::solve::depth_first::DepthFirst;
use crate::rules::slide::solve::geometry::{Each, Geometry};
use crate::rules::slide::solve::ida::{self, Meter, Search};
use crate::rules::slide::solve::partition::{Layout, Partition, Tables};
use crate::rules::slide::solve::repeats::{self, REFUSED, STATE_BYTES, State};
use crate::rules::slide::solve::tree::Tree;
use crate::rules::slide::tests::{board, distances, goal, solves, wander};
use crate::rules::slide::{BUDGET, Board, Progress, Solver, scramble};

const FOUR: Size = Size::new(4, 4);

/// With the real tables, built once for all these tests.
static SOLVER: LazyLock<Solver> = LazyLock::new(Solver::default);

fn real_tables() -> Arc<Tables> {
    SOLVER.cache.tables(&mut || true).unwrap()
}

fn small_tables(patterns: [&'static [u16]; 3], threads: usize) -> Tables {
    let layout = Layout::new(Partition { side: 3, patterns, longest_repeat: 12, states: 3000 });
    let bytes = layout.build(Crew(Some(threads)), &mut || true).unwrap();
    Tables { layout, bytes }
}

/// The solution, and the reports without their repetitions.
fn solve(search: impl Search, board: &Board, budget: u64) -> (Option<Vec<u16>>, Vec<Progress>) {
    let mut reports = Vec::new();
    let mut note = |progress| {
        reports.push(progress);
        true
    };
    let geometry = Geometry::new(board.size());
    let line = ida::solve(&geometry, search, board, &mut Meter::new(budget, &mut note));
    reports.dedup();
    (line, reports)
}

#[test]
fn on_3x3_bounds_and_solutions_agree_with_breadth_first_search() {
    let size = Size::new(3, 3);
    let geometry = Geometry::new(size);
    let mut positions: Vec<_> = distances(size, usize::MAX).into_iter().collect();
    assert_eq!(positions.len(), 181_440);
    positions.sort_unstable();
    for (tiles, moves) in &positions {
        let bound = Conflicts(&geometry).start(&Each::new(tiles.iter().copied())) as usize;
        assert!(bound <= *moves && bound % 2 == moves % 2, "{tiles:?}");
    }
    let partitions: [[&[u16]; 3]; 2] =
        [[&[1, 2, 3, 4, 5, 7], &[6], &[8]], [&[1, 2], &[3, 5, 6], &[4, 7, 8]]];
    for patterns in partitions {
        let tables = small_tables(patterns, 1);
        let tree = Tree::new(&tables);
        let ends = positions.iter().filter(|(_, moves)| !(6..30).contains(moves));
        for (tiles, moves) in positions.iter().step_by(97).chain(ends) {
            let board = Board::new(size, tiles.clone());
            let line = solve(Batches::new(&tree, &board, SHARING), &board, BUDGET).0.unwrap();
            assert!(line.len() == *moves && solves(&board, &line), "{board}");
        }
    }
}

#[test]
fn tables_are_the_same_however_many_threads_build_them() {
    let [alone, together] =
        [1, 4].map(|threads| small_tables([&[1, 2, 3], &[4, 7], &[5, 6, 8]], threads));
    assert!(alone.bytes == together.bytes);
}

#[test]
fn the_automaton_refuses_runs_but_keeps_a_shortest_way_to_every_position() {
    for (size, length, depth) in [(Size::new(3, 3), 12, 19), (FOUR, 8, 13)] {
        let (geometry, distances) = (Geometry::new(size), distances(size, depth));
        let automaton = repeats::automaton(&geometry, length, &mut || true).unwrap();
        let last = geometry.area() - 1;
        let mut layer = vec![(goal(size), last, State::from(last))];
        let (mut reached, mut refused) = (HashSet::from([goal(size)]), 0);
        for moves in 1..=depth {
            for (tiles, gap, state) in std::mem::take(&mut layer) {
                let states = automaton[usize::from(state) * STATE_BYTES..].as_chunks().0;
                for (&next, &state) in geometry.neighbours[gap].iter().zip(states) {
                    let (mut tiles, state) = (tiles.clone(), State::from_le_bytes(state));
                    tiles.swap(gap.into(), next.into());
                    if distances[&tiles] == moves && state == REFUSED {
                        refused += 1;
                    } else if distances[&tiles] == moves {
                        reached.insert(tiles.clone());
                        layer.push((tiles, next, state));
                    }
                }
            }
        }
        assert!(reached.len() == distances.len() && refused > 0, "{size}");
    }
}

#[test]
fn the_real_tables_agree_with_the_search_without() {
    real_tables();
    let geometry = Geometry::new(FOUR);
    for seed in 0..20 {
        let board = wander(FOUR, 36, seed);
        let found = SOLVER.shortest(&board, BUDGET, &mut |_| true).unwrap();
        assert!(found.optimal && solves(&board, &found.tiles), "{board}");
        let plain = solve(DepthFirst::new(&geometry, &board), &board, BUDGET).0.unwrap();
        assert_eq!(found.tiles.len(), plain.len());
        let moves = plain.len() as u32;
        for between in [0..=200, moves..=moves + 2, moves - 2..=moves] {
            assert_eq!(SOLVER.fewest(&board, between, BUDGET, &mut |_| true), Some(moves));
        }
    }
}

#[test]
fn korfs_second_board_takes_55_moves() {
    let board = board("10 5 1 0 15 9 13 14 2 8 4 7 6 12 11 3");
    let found = SOLVER.shortest(&board, BUDGET, &mut |_| true).unwrap();
    assert!(found.tiles.len() == 55 && solves(&board, &found.tiles));
    assert!(SOLVER.cache.is_loaded());
}

#[test]
fn solutions_reports_and_budgets_do_not_depend_on_the_threads() {
    let tables = real_tables();
    let tree = Tree::new(&tables);
    for seed in 0..6 {
        let board = scramble(FOUR, seed);
        let with = |threads, budget| {
            let sharing = Sharing { crew: Crew(Some(threads)), width: 256, nodes_alone: 0 };
            solve(Batches::new(&tree, &board, sharing), &board, budget)
        };
        let spent = with(1, 100_000).1.last().unwrap().nodes;
        for budget in [spent / 2, spent, spent + 1] {
            let (line, reports) = with(1, budget);
            assert_eq!(line.is_some(), budget > spent && spent < 100_000);
            assert_eq!(with(4, budget), (line, reports));
        }
    }
}

#[test]
fn a_search_of_long_jobs_ends_at_its_budget_and_at_one_no() {
    let tables = real_tables();
    // One of the deepest boards, of 80 moves.
    let board = board("0 12 9 13 15 11 10 14 3 7 2 5 4 8 6 1");
    let tree = Tree::new(&tables);
    let sharing = Sharing { crew: Crew(Some(3)), width: 64, nodes_alone: 0 };
    let search =
        |meter: &mut Meter| ida::fewest(Batches::new(&tree, &board, sharing), &(78..=80), meter);
    let mut always = |_| true;
    let mut meter = Meter::new(100_000, &mut always);
    assert_eq!((search(&mut meter), meter.progress.nodes), (None, 100_000));
    let mut answers = [true, true, true, false].into_iter();
    assert_eq!(search(&mut Meter::new(BUDGET, &mut |_| answers.next().unwrap())), None);
}
