use crate::rules::Size;
use crate::rules::slide::solve::beam::Judge;
use crate::rules::slide::solve::estimate::{Estimator, FITTED};
use crate::rules::slide::solve::geometry::{Geometry, Move, cell_of};
use crate::rules::slide::solve::{lines, short};
use crate::rules::slide::tests::{all_sizes, board, distances, solves};
use crate::rules::slide::{BUDGET, Board, GAP, Solver, method, scramble};

#[test]
fn without_tables_shortest_agrees_with_breadth_first_search() {
    let solver = Solver::default();
    for (columns, rows, depth) in
        [(2, 2, 6), (3, 2, 21), (2, 4, 36), (3, 3, 21), (4, 3, 16), (4, 4, 13), (7, 10, 9)]
    {
        let size = Size::new(columns, rows);
        let mut positions: Vec<_> = distances(size, depth).into_iter().collect();
        positions.sort_unstable();
        for (tiles, moves) in positions.iter().step_by(positions.len().div_ceil(200)) {
            let board = Board::new(size, tiles.clone());
            let found = solver.shortest(&board, BUDGET, &mut |_| true).unwrap();
            assert!(found.optimal && solves(&board, &found.tiles), "{board}");
            assert_eq!(found.tiles.len(), *moves, "{board}");
        }
    }
}

#[test]
fn a_hint_proves_even_the_two_deepest_3x3() {
    for text in ["8 6 7 2 5 4 3 0 1", "6 4 7 8 5 0 3 2 1"] {
        let found = Solver::default().short(&board(text));
        assert_eq!((found.tiles.len(), found.optimal), (31, true));
    }
}

#[test]
fn line_by_line_solves_every_position_of_narrow_boards() {
    for size in [Size::new(2, 2), Size::new(3, 2), Size::new(2, 3)] {
        let geometry = Geometry::new(size);
        for tiles in distances(size, usize::MAX).into_keys() {
            let board = Board::new(size, tiles);
            let line = lines::solve(&geometry, &board, |_, _| Vec::new());
            assert!(solves(&board, &line), "{board}");
        }
    }
}

#[test]
fn even_a_starved_beam_solves_every_size() {
    for (size, seed) in all_sizes().zip(0..) {
        let board = scramble(size, seed);
        let line = short::solve(&Geometry::new(size), &board, 2000, &|| true);
        assert!(solves(&board, &line), "{board}");
    }
}

#[test]
fn hints_on_large_boards_are_short_and_claim_no_proof() {
    let solver = Solver::default();
    for (side, boards, most) in [(5, 6, 112), (7, 4, 330), (10, 1, 1400)] {
        let lengths = (0..boards).map(|seed| {
            let board = scramble(Size::new(side, side), seed);
            let found = solver.short(&board);
            assert!(solves(&board, &found.tiles) && !found.optimal);
            found.tiles.len() as u32
        });
        assert!(lengths.sum::<u32>() <= boards * most);
    }
}

#[test]
fn a_solved_board_needs_nothing_and_an_unsolvable_one_gets_nothing() {
    let solver = Solver::default();
    for (text, is_solved) in [("1 2 3 0", true), ("2 1 3 0", false)] {
        let found = solver.shorter(&board(text));
        assert_eq!((found.tiles.len(), found.optimal), (0, is_solved));
        let proved = solver.shortest(&board(text), BUDGET, &mut |_| true);
        assert_eq!(proved, is_solved.then_some(found));
    }
}

#[test]
fn a_long_search_reports_and_ends_at_its_budget() {
    let mut reports = Vec::new();
    let found = Solver::default().shortest(&scramble(Size::new(5, 5), 0), 200_000, &mut |now| {
        reports.push(now);
        true
    });
    assert!(found.is_none() && reports.len() > 5);
    assert!(reports.is_sorted_by_key(|report| (report.at_least, report.nodes)));
    assert!(reports[0].at_least < reports[reports.len() - 1].at_least);
    assert!((200_000..201_000).contains(&reports[reports.len() - 1].nodes));
}

#[test]
fn one_no_stops_a_search_before_any_table_is_built() {
    let solver = Solver::default();
    let mut answers = [false].into_iter();
    let board = scramble(Size::new(4, 4), 0);
    let found = solver.shortest(&board, BUDGET, &mut |_| answers.next().unwrap());
    assert!(found.is_none() && !solver.cache.is_loaded());
}

#[test]
fn a_search_for_a_shorter_solution_stops_when_it_is_told_to() {
    let board = scramble(Size::new(5, 5), 0);
    let asked = std::cell::Cell::new(0);
    let hurried = Solver::default().shorter_while(&board, &|| {
        asked.set(asked.get() + 1);
        false
    });
    assert!(solves(&board, &hurried.tiles) && !hurried.optimal);
    // No beam has run: this is the solution that goes line by line.
    let geometry = Geometry::new(board.size());
    assert_eq!(hurried.tiles, lines::solve(&geometry, &board, |_, _| Vec::new()));
    assert!(hurried.tiles.len() > Solver::default().short(&board).tiles.len());
    assert!(asked.get() <= board.size().area(), "{}", asked.get());
}

#[test]
fn the_largest_board_takes_at_most_half_the_coachs_moves() {
    let board = scramble(Size::new(20, 20), 7);
    let short = Solver::default().shorter(&board).tiles;
    assert!(
        solves(&board, &short) && 2 * short.len() <= method::solve(&board).len(),
        "{}",
        short.len()
    );
}

#[test]
fn the_estimate_of_a_position_is_the_same_by_any_way_to_it() {
    let mut board = scramble(Size::new(6, 5), 1);
    let geometry = Geometry::new(board.size());
    let judge = Estimator::new(&FITTED, &geometry);
    let mut sums = judge.start(board.tiles());
    for tile in method::solve(&board) {
        let step = Move { tile, from: cell_of(&board, tile), to: cell_of(&board, GAP) };
        sums = judge.after(&sums, board.tiles(), step);
        board.step(tile);
        let rank = judge.rank(&sums, step.from);
        assert_eq!(rank, judge.rank(&judge.start(board.tiles()), step.from));
        assert_eq!(rank == i32::MIN, board.is_solved());
    }
}
