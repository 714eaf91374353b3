//! A board's geometry as look-up tables. In the solvers a cell is its place in reading order.

use std::ops::{Index, IndexMut};

use crate::rules::Size;
use crate::rules::slide::Board;

/// More than the cells of any board, and a power of two, so that a look-up needs no bounds check.
const ROOM: usize = 512;

/// A value for each cell or tile.
#[derive(Clone)]
pub struct Each<T>([T; ROOM]);

impl<T: Default> Each<T> {
    /// The values from 0 on, and defaults after them.
    pub fn new(values: impl IntoIterator<Item = T>) -> Self {
        let mut values = values.into_iter().fuse();
        Self(std::array::from_fn(|_| values.next().unwrap_or_default()))
    }
}

impl<T> Index<u16> for Each<T> {
    type Output = T;

    fn index(&self, index: u16) -> &T {
        &self.0[usize::from(index) % ROOM]
    }
}

impl<T> IndexMut<u16> for Each<T> {
    fn index_mut(&mut self, index: u16) -> &mut T {
        &mut self.0[usize::from(index) % ROOM]
    }
}

/// A tile going one cell.
#[derive(Clone, Copy)]
pub struct Move {
    pub tile: u16,
    pub from: u16,
    pub to: u16,
}

pub struct Geometry {
    pub columns: u16,
    pub rows: u16,
    /// From 0, as is `column`.
    pub row: Each<u16>,
    pub column: Each<u16>,
    pub neighbours: Each<Vec<u16>>,
}

impl Geometry {
    pub fn new(size: Size) -> Self {
        let neighbours = |cell| size.neighbours(cell).map(|it| size.index(it) as u16).collect();
        Self {
            columns: size.columns.into(),
            rows: size.rows.into(),
            row: Each::new(size.cells().map(|cell| u16::from(cell.row - 1))),
            column: Each::new(size.cells().map(|cell| u16::from(cell.column - 1))),
            neighbours: Each::new(size.cells().map(neighbours)),
        }
    }

    pub fn area(&self) -> u16 {
        self.columns * self.rows
    }

    pub fn cell(&self, row: u16, column: u16) -> u16 {
        row * self.columns + column
    }

    pub fn squared_distance(&self, from: u16, to: u16) -> i32 {
        let [down, across] =
            [&self.row, &self.column].map(|line| i32::from(line[from].abs_diff(line[to])));
        down * down + across * across
    }

    pub fn distance(&self, from: u16, to: u16) -> u16 {
        self.row[from].abs_diff(self.row[to]) + self.column[from].abs_diff(self.column[to])
    }
}

/// The cell where a tile belongs. The gap's is no cell of any board.
pub fn home(tile: u16) -> u16 {
    tile.wrapping_sub(1)
}

pub fn cell_of(board: &Board, tile: u16) -> u16 {
    board.size().index(board.cell_of(tile)) as u16
}
