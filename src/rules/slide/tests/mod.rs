//! What the sliding puzzle's tests share: oracles that use none of the code under test.

mod board;
mod deal;
mod game;
mod guide;
mod method;

use std::collections::{HashMap, VecDeque};

use super::Board;
use crate::rules::{Dice, Size};

pub fn board(text: &str) -> Board {
    crate::formats::board::slide(text).unwrap()
}

pub fn goal(size: Size) -> Vec<u16> {
    (1..size.area() as u16).chain([0]).collect()
}

pub fn all_sizes() -> impl Iterator<Item = Size> {
    let large = [(20, 2), (3, 20), (16, 16), (17, 15), (20, 20)].map(|(a, b)| Size::new(a, b));
    (2..=10).flat_map(|columns| (2..=10).map(move |rows| Size::new(columns, rows))).chain(large)
}

/// The gap's place, and the places beside it.
fn around_gap(size: Size, tiles: &[u16]) -> (usize, Vec<usize>) {
    let columns = usize::from(size.columns);
    let gap = tiles.iter().position(|&tile| tile == 0).unwrap();
    let beside = [
        gap.checked_sub(columns),
        (gap + columns < tiles.len()).then_some(gap + columns),
        (gap % columns > 0).then(|| gap - 1),
        (gap % columns + 1 < columns).then_some(gap + 1),
    ];
    (gap, beside.into_iter().flatten().collect())
}

/// The fewest moves of every position within `depth` of the goal, by breadth-first search.
pub fn distances(size: Size, depth: usize) -> HashMap<Vec<u16>, usize> {
    let mut found = HashMap::from([(goal(size), 0)]);
    let mut queue = VecDeque::from([(goal(size), 0)]);
    while let Some((tiles, moves)) = queue.pop_front().filter(|&(_, moves)| moves < depth) {
        let (gap, beside) = around_gap(size, &tiles);
        for place in beside {
            let mut next = tiles.clone();
            next.swap(gap, place);
            found.entry(next).or_insert_with_key(|next| {
                queue.push_back((next.clone(), moves + 1));
                moves + 1
            });
        }
    }
    found
}

/// Where some random moves from the goal end.
pub fn wander(size: Size, moves: usize, seed: u64) -> Board {
    let (mut tiles, mut dice) = (goal(size), Dice::new(seed, 0));
    let mut came_from = None;
    for _ in 0..moves {
        let (gap, mut beside) = around_gap(size, &tiles);
        beside.retain(|&place| Some(place) != came_from);
        tiles.swap(gap, beside[dice.below(beside.len())]);
        came_from = Some(gap);
    }
    Board::new(size, tiles)
}

/// Whether these are legal single moves that reach the goal, and not before the last.
pub fn solves(board: &Board, line: &[u16]) -> bool {
    let (mut tiles, goal) = (board.tiles().to_vec(), goal(board.size()));
    for &tile in line {
        let (gap, beside) = around_gap(board.size(), &tiles);
        match beside.into_iter().find(|&place| tiles[place] == tile) {
            Some(place) if tiles != goal => tiles.swap(gap, place),
            _ => return false,
        }
    }
    tiles == goal
}
