use super::{all_sizes, board, distances, solves};
use crate::rules::slide::method::{self, Aim, Stage};
use crate::rules::slide::{Board, scramble};
use crate::rules::{Cell, Direction, Size};

/// Follows the advice to the end, and gives the number of moves.
fn follow(start: &Board) -> usize {
    let (mut board, size, mut line) = (start.clone(), start.size(), Vec::new());
    while let Some(advice) = method::advice(&board) {
        let tile = advice.first(&board).unwrap();
        let is_done = |row| (1..=size.columns).all(|column| board.is_home(Cell::new(row, column)));
        let finished = (1..size.rows - 1).take_while(|&row| is_done(row)).count();
        assert!(usize::from(board.cell_of(tile).row) > finished, "{board}");
        let settled = method::settled(&board);
        assert!(board.step(tile), "{board}");
        let after = method::settled(&board);
        assert!(settled.iter().all(|tile| after.contains(tile)), "{board}");
        line.push(tile);
        assert!(line.len() < 60 * size.area(), "goes round in circles:\n{start}");
    }
    assert!(solves(start, &line), "{start}");
    line.len()
}

#[test]
fn every_position_of_the_narrow_boards_is_solved() {
    for size in [(2, 2), (2, 3), (3, 2)].map(|(columns, rows)| Size::new(columns, rows)) {
        for tiles in distances(size, usize::MAX).into_keys() {
            follow(&Board::new(size, tiles));
        }
    }
}

/// The benchmark does the same for 200 scrambles of each.
#[test]
fn every_size_is_solved_without_moving_a_finished_row() {
    for size in all_sizes() {
        let scrambles = if size.area() <= 12 { 200 } else { 1 };
        for seed in 0..scrambles {
            follow(&scramble(size, seed));
        }
    }
}

#[test]
fn a_4x4_takes_at_most_150_moves_on_average() {
    let moves = (0..200).map(|seed| follow(&scramble(Size::new(4, 4), seed)));
    assert!(moves.sum::<usize>() <= 150 * 200);
}

#[test]
fn a_column_that_the_player_has_finished_is_kept() {
    let start = board("1 7 4 3\n5 0 2 8\n9 6 15 12\n13 10 11 14");

    assert_eq!(method::settled(&start), [1, 5, 9, 13]);
    let line = method::solve(&start);
    assert!(solves(&start, &line));
    assert!([1, 5, 9, 13].iter().all(|tile| !line.contains(tile)));
}

#[test]
fn the_advice_names_the_tile_its_target_and_the_route() {
    let advice = method::advice(&board("1 5 2\n4 0 3\n7 8 6")).unwrap();
    let (stage, tiles) = (Stage::Turn, [2, 3]);
    assert_eq!(advice.aim, Aim::Pair { stage, tiles, is_row: true });
    assert_eq!((advice.tile, advice.direction), (2, Direction::Left));
    assert_eq!((advice.target, advice.spared), (Cell::new(1, 2), Some(3)));
    assert_eq!(advice.route, [Cell::new(1, 2), Cell::new(1, 3)]);
    let last = method::advice(&board("1 2\n0 3")).unwrap();
    assert_eq!(last.aim, Aim::Round { clockwise: true });
    assert_eq!(method::advice(&board("2 1\n3 0")), None);
}
