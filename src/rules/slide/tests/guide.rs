use super::{board, wander};
use crate::rules::slide::{Board, Guide, Solution, Solver, scramble};
use crate::rules::{Dice, Size};

fn unproved(tiles: &[u16]) -> Solution {
    Solution { tiles: tiles.to_vec(), optimal: false }
}

/// Checks that the guide reaches the goal in as many moves as it says.
fn follow(guide: &Guide, board: &Board) {
    let mut board = board.clone();
    for _ in 0..guide.remaining(&board).unwrap().0 {
        assert!(board.step(guide.next(&board).unwrap()));
    }
    assert!(board.is_solved());
    assert_eq!(guide.next(&board), None);
}

#[test]
fn the_shorter_of_two_ways_is_kept_in_either_order() {
    let start = board("1 2 / 0 3");
    let long = unproved(&[1, 2, 3, 1, 2, 3, 1, 2, 3, 1, 2]);
    let short = Solution { tiles: vec![3], optimal: true };
    for [first, second] in [[&long, &short], [&short, &long]] {
        let mut guide = Guide::default();
        guide.learn(&start, first);
        let known = (first.tiles.len() as u32, first.optimal);
        assert_eq!(guide.remaining(&start), Some(known));
        guide.learn(&start, second);
        assert_eq!(guide.next(&start), Some(3));
        assert_eq!(guide.remaining(&start), Some((1, true)));
    }
}

#[test]
fn a_loop_is_cut_out_and_a_wrong_solution_is_ignored() {
    let start = board("1 2 / 0 3");
    let mut guide = Guide::default();
    for wrong in [&[][..], &[1], &[2, 3], &[9]] {
        guide.learn(&start, &unproved(wrong));
        assert_eq!(guide.remaining(&start), None);
    }
    guide.learn(&start, &unproved(&[1, 2, 2, 1, 3]));
    assert_eq!(guide.remaining(&start), Some((1, false)));
}

#[test]
fn following_hints_finishes_however_the_player_strays_between_them() {
    let solver = Solver::default();
    let mut dice = Dice::new(4, 0);
    for (columns, rows) in [(2, 2), (3, 3), (4, 4), (2, 7), (6, 5)] {
        let mut board = scramble(Size::new(columns, rows), 3);
        let mut guide = Guide::default();
        for _ in 0..3 {
            guide.learn(&board, &solver.short(&board));
            follow(&guide, &board);
            for _ in 0..dice.below(12) {
                guide.next(&board).map(|tile| board.step(tile));
            }
            for _ in 0..board.size().area() {
                board.step(dice.below(board.size().area()) as u16);
            }
        }
    }
}

#[test]
fn a_full_guide_forgets_all_but_the_way_at_hand() {
    let size = Size::new(4, 4);
    let walk_back = |seed| {
        let (mut board, mut dice) = (wander(size, 0, 0), Dice::new(seed, 0));
        let mut tiles: Vec<_> = (0..30_000).map(|_| dice.below(16) as u16).collect();
        tiles.retain(|&tile| board.step(tile));
        tiles.reverse();
        (board, unproved(&tiles))
    };
    let mut guide = Guide::default();
    for (board, solution) in (0..12).map(walk_back) {
        guide.learn(&board, &solution);
        follow(&guide, &board);
    }
    assert_eq!(guide.next(&walk_back(0).0), None);
}
