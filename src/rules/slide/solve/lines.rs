//! Solving as a person does, a row or a column at a time. It is quick and cannot fail.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

use super::geometry::{Each, Geometry, cell_of};
use crate::rules::slide::Board;
use crate::rules::slide::board::GAP;

/// The cells of the gap and of up to three tiles.
type Places = [u16; 4];

/// Solves a solvable board. At the start, and whenever it has placed tiles itself, `lead` may give
/// moves that bring the board nearer to the goal, and stay off the locked cells.
pub fn solve(
    geometry: &Geometry,
    board: &Board,
    mut lead: impl FnMut(&Board, &Each<bool>) -> Vec<u16>,
) -> Vec<u16> {
    let mut board = board.clone();
    let mut locked = Each::new([]);
    let mut line = Vec::new();
    let mut play = |board: &mut Board, tiles: Vec<u16>| {
        for tile in tiles {
            board.step(tile);
            extend(&mut line, tile);
        }
    };
    let mut has_placed = true;
    for homes in order(geometry) {
        if has_placed && !board.is_solved() {
            let tiles = lead(&board, &locked);
            play(&mut board, tiles);
        }
        let tiles = bring_home(geometry, &board, &homes, &locked);
        has_placed = !tiles.is_empty();
        play(&mut board, tiles);
        for home in homes {
            locked[home] = true;
        }
    }
    line
}

/// Sliding one tile twice is no move at all.
pub fn extend(line: &mut Vec<u16>, tile: u16) {
    if line.pop_if(|last| *last == tile).is_none() {
        line.push(tile);
    }
}

/// The cells to fill, in groups that must be filled together: the last two of a line, since one
/// alone cannot get in, and the three of the last 2×2.
pub fn order(geometry: &Geometry) -> Vec<Vec<u16>> {
    let (mut top, mut left) = (0, 0);
    let mut groups = Vec::new();
    while geometry.rows - top > 2 || geometry.columns - left > 2 {
        let mut line = Vec::new();
        if geometry.rows - top >= geometry.columns - left {
            line.extend((left..geometry.columns).map(|column| geometry.cell(top, column)));
            top += 1;
        } else {
            line.extend((top..geometry.rows).map(|row| geometry.cell(row, left)));
            left += 1;
        }
        let last_two = line.split_off(line.len() - 2);
        groups.extend(line.into_iter().map(|cell| vec![cell]));
        groups.push(last_two);
    }
    let corner = geometry.cell(top, left);
    groups.push(vec![corner, corner + 1, corner + geometry.columns]);
    groups
}

/// A best-first search that sees only the gap and this group's tiles.
fn bring_home(geometry: &Geometry, board: &Board, homes: &[u16], locked: &Each<bool>) -> Vec<u16> {
    let mut start: Places = [u16::MAX; 4];
    start[0] = cell_of(board, GAP);
    for (place, home) in start[1..].iter_mut().zip(homes) {
        *place = cell_of(board, home + 1);
    }
    let mut reached = vec![(start, 0)];
    let mut seen = HashSet::from([start]);
    let mut open = BinaryHeap::from([Reverse((0, 0, 0))]);
    while let Some(Reverse((_, moves, mut index))) = open.pop() {
        let places = reached[index].0;
        if places[1..].starts_with(homes) {
            let mut cells = Vec::new();
            while index != 0 {
                cells.push(reached[index].0[0]);
                index = reached[index].1;
            }
            return tiles_along(board, cells.into_iter().rev());
        }
        for &cell in &geometry.neighbours[places[0]] {
            let mut next = places.map(|place| if place == cell { places[0] } else { place });
            next[0] = cell;
            if !locked[cell] && seen.insert(next) {
                let rank = moves + 2 * effort(geometry, next, homes);
                open.push(Reverse((rank, moves + 1, reached.len())));
                reached.push((next, index));
            }
        }
    }
    unreachable!("a group can always be brought home on a solvable board")
}

/// The tiles that slide as the gap goes through these cells.
pub fn tiles_along(board: &Board, cells: impl Iterator<Item = u16>) -> Vec<u16> {
    let mut board = board.clone();
    let slide = |cell: u16| {
        let tile = board.tiles()[usize::from(cell)];
        board.step(tile);
        tile
    };
    cells.map(slide).collect()
}

/// A guess at the moves left: the gap must reach a tile, and go round it for each step.
fn effort(geometry: &Geometry, places: Places, homes: &[u16]) -> u32 {
    let astray = || places[1..].iter().zip(homes).filter(|(at, home)| at != home);
    let steps = astray().map(|(&at, &home)| u32::from(geometry.distance(at, home)));
    let walk = astray().map(|(&at, _)| geometry.distance(at, places[0]));
    4 * steps.sum::<u32>() + u32::from(walk.min().unwrap_or(0))
}
