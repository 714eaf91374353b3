//! The line that is drawn between two tiles. A path is given as its two ends and its bends.

use super::Board;
use crate::rules::{Cell, Direction, Size};

impl Board {
    /// The path with the fewest bends, and then the fewest cells, between two tiles of one kind.
    pub fn path(&self, from: Cell, to: Cell) -> Option<Vec<Cell>> {
        if !self.matches(from, to) {
            return None;
        }
        (self.sight().bridges(from, to))
            .map(|[near, far]| corners(&[from, near, far, to]))
            .min_by_key(|path| (path.len(), length(path)))
    }

    /// The best way between two tiles of one kind that need more than two bends, which shows a
    /// player why they did not match. `None` if there is a path, or no way at all.
    pub fn detour(&self, from: Cell, to: Cell) -> Option<Vec<Cell>> {
        if !self.matches(from, to) || self.sight().connects(from, to) {
            return None;
        }
        // With its ring, the largest board has more cells than a `Size` can count.
        let width = usize::from(self.size().columns) + 2;
        let index = |cell: Cell| usize::from(cell.row) * width + usize::from(cell.column);
        let mut best: Vec<Option<Arrival>> =
            vec![None; width * (usize::from(self.size().rows) + 2)];
        let mut frontier = vec![from];
        let mut segments = 0;
        while !frontier.is_empty() && best[index(to)].is_none() {
            segments += 1;
            for bend in std::mem::take(&mut frontier) {
                let so_far = best[index(bend)].map_or(0, |arrival| arrival.length);
                for cell in Direction::ALL
                    .into_iter()
                    .flat_map(|way| self.ray(bend, way, to))
                {
                    let arrival = Arrival {
                        segments,
                        length: so_far + distance(bend, cell),
                        bend,
                    };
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

    /// The cells in one direction, as far as the ring or the first tile other than `goal`.
    fn ray(&self, start: Cell, direction: Direction, goal: Cell) -> impl Iterator<Item = Cell> {
        let next = move |&cell: &Cell| step(self.size(), cell, direction);
        std::iter::successors(next(&start), next)
            .take_while(move |&cell| cell == goal || self.kind(cell).is_none())
    }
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

/// Leaves out the points at which the line does not turn.
fn corners(points: &[Cell]) -> Vec<Cell> {
    let mut path: Vec<Cell> = Vec::with_capacity(points.len());
    for &point in points {
        if let [.., before, _] = path[..]
            && (before.row == point.row || before.column == point.column)
        {
            path.pop();
        }
        if path.last() != Some(&point) {
            path.push(point);
        }
    }
    path
}

fn length(path: &[Cell]) -> u32 {
    path.windows(2).map(|ends| distance(ends[0], ends[1])).sum()
}

fn distance(a: Cell, b: Cell) -> u32 {
    u32::from(a.row.abs_diff(b.row)) + u32::from(a.column.abs_diff(b.column))
}
