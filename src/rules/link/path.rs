//! The line that is drawn between two tiles. A path is given as its two ends and its bends.

use super::sight::Sight;
use crate::rules::{Cell, Direction, Size};

/// Of the paths with at most two bends, the one with the fewest, and then with the fewest cells.
pub fn shortest(sight: &Sight, from: Cell, to: Cell) -> Option<Vec<Cell>> {
    let (path, count) = sight
        .bridges(from, to)
        .map(|[near, far]| corners([from, near, far, to]))
        .min_by_key(|&(path, count)| (count, length(&path[..count])))?;
    Some(path[..count].to_vec())
}

/// The same, with any number of bends.
pub fn winding(
    size: Size,
    from: Cell,
    to: Cell,
    is_empty: impl Fn(Cell) -> bool,
) -> Option<Vec<Cell>> {
    // The cells in one direction, as far as the ring or the first tile other than the goal.
    let ray = |start: Cell, direction| {
        let next = move |&cell: &Cell| step(size, cell, direction);
        std::iter::successors(next(&start), next).take_while(|&cell| cell == to || is_empty(cell))
    };
    // With its ring, the largest board has more cells than a `Size` can count.
    let width = usize::from(size.columns) + 2;
    let index = |cell: Cell| usize::from(cell.row) * width + usize::from(cell.column);
    let mut best: Vec<Option<Arrival>> = vec![None; width * (usize::from(size.rows) + 2)];
    let mut frontier = vec![from];
    let mut segments = 0;
    while !frontier.is_empty() && best[index(to)].is_none() {
        segments += 1;
        for bend in std::mem::take(&mut frontier) {
            let so_far = best[index(bend)].map_or(0, |arrival| arrival.length);
            for cell in Direction::ALL.into_iter().flat_map(|way| ray(bend, way)) {
                let arrival = Arrival { segments, length: so_far + distance(bend, cell), bend };
                let known = &mut best[index(cell)];
                if known.is_none() {
                    frontier.push(cell);
                }
                *known = Some(known.map_or(arrival, |known| known.min(arrival)));
            }
        }
    }
    let earlier = |&cell: &Cell| best[index(cell)].map(|arrival| arrival.bend);
    let mut way: Vec<Cell> = std::iter::successors(Some(to), earlier).collect();
    way.reverse();
    (way.len() > 1).then_some(way)
}

/// How a cell is reached. The order of the fields is the order of preference.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Arrival {
    segments: u32,
    length: u32,
    bend: Cell,
}

/// Like [`Size::neighbour`], but the ring counts.
fn step(size: Size, Cell { row, column }: Cell, direction: Direction) -> Option<Cell> {
    match direction {
        Direction::Up => (row > 0).then(|| Cell::new(row - 1, column)),
        Direction::Down => (row <= size.rows).then(|| Cell::new(row + 1, column)),
        Direction::Left => (column > 0).then(|| Cell::new(row, column - 1)),
        Direction::Right => (column <= size.columns).then(|| Cell::new(row, column + 1)),
    }
}

/// Leaves out the points at which the line does not turn, and says how many are left.
fn corners(points: [Cell; 4]) -> ([Cell; 4], usize) {
    let (mut path, mut count) = (points, 0);
    for point in points {
        if let [.., before, _] = path[..count]
            && (before.row == point.row || before.column == point.column)
        {
            count -= 1;
        }
        if path[..count].last() != Some(&point) {
            path[count] = point;
            count += 1;
        }
    }
    (path, count)
}

fn length(path: &[Cell]) -> u32 {
    path.windows(2).map(|ends| distance(ends[0], ends[1])).sum()
}

fn distance(a: Cell, b: Cell) -> u32 {
    u32::from(a.row.abs_diff(b.row)) + u32::from(a.column.abs_diff(b.column))
}
