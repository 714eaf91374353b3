//! A board's geometry as look-up tables. In the solvers a cell is its place in reading order.

use std::ops::{Index, IndexMut};

use crate::rules::Size;
use crate::rules::slide::Board;

/// A value for each cell or tile. It has room for any `u8`, so a look-up needs no bounds check.
#[derive(Clone)]
pub struct Each<T>([T; 256]);

impl<T: Default> Each<T> {
    /// The values from 0 on, and defaults after them.
    pub fn new(values: impl IntoIterator<Item = T>) -> Self {
        let mut values = values.into_iter().fuse();
        Self(std::array::from_fn(|_| values.next().unwrap_or_default()))
    }
}

impl<T> Index<u8> for Each<T> {
    type Output = T;

    fn index(&self, index: u8) -> &T {
        &self.0[usize::from(index)]
    }
}

impl<T> IndexMut<u8> for Each<T> {
    fn index_mut(&mut self, index: u8) -> &mut T {
        &mut self.0[usize::from(index)]
    }
}

/// A tile going one cell.
#[derive(Clone, Copy)]
pub struct Move {
    pub tile: u8,
    pub from: u8,
    pub to: u8,
}

pub struct Geometry {
    pub columns: u8,
    pub rows: u8,
    /// From 0, as is `column`.
    pub row: Each<u8>,
    pub column: Each<u8>,
    pub neighbours: Each<Vec<u8>>,
}

impl Geometry {
    pub fn new(size: Size) -> Self {
        let neighbours = |cell| size.neighbours(cell).map(|it| size.index(it) as u8).collect();
        Self {
            columns: size.columns,
            rows: size.rows,
            row: Each::new(size.cells().map(|cell| cell.row - 1)),
            column: Each::new(size.cells().map(|cell| cell.column - 1)),
            neighbours: Each::new(size.cells().map(neighbours)),
        }
    }

    pub fn area(&self) -> u8 {
        self.columns * self.rows
    }

    pub fn cell(&self, row: u8, column: u8) -> u8 {
        row * self.columns + column
    }

    pub fn distance(&self, from: u8, to: u8) -> u8 {
        self.row[from].abs_diff(self.row[to]) + self.column[from].abs_diff(self.column[to])
    }
}

/// The cell where a tile belongs. The gap's is no cell of any board.
pub fn home(tile: u8) -> u8 {
    tile.wrapping_sub(1)
}

pub fn cell_of(board: &Board, tile: u8) -> u8 {
    board.size().index(board.cell_of(tile)) as u8
}
