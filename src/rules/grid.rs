//! Sizes, cells and directions.

use std::cmp::Ordering;
use std::fmt;

use serde::{Deserialize, Serialize};

/// A board's extent, written columns × rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Size {
    pub columns: u8,
    pub rows: u8,
}

/// Counted from 1 at the top left, which leaves 0 for the ring around a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "[u8; 2]", into = "[u8; 2]")]
pub struct Cell {
    pub row: u8,
    pub column: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Size {
    pub const fn new(columns: u8, rows: u8) -> Self {
        Self { columns, rows }
    }

    pub const fn area(self) -> usize {
        self.columns as usize * self.rows as usize
    }

    pub fn contains(self, cell: Cell) -> bool {
        (1..=self.rows).contains(&cell.row) && (1..=self.columns).contains(&cell.column)
    }

    /// The place in reading order of a cell that the board contains.
    pub fn index(self, cell: Cell) -> usize {
        usize::from(cell.row - 1) * usize::from(self.columns) + usize::from(cell.column - 1)
    }

    pub fn cell(self, index: usize) -> Cell {
        let columns = usize::from(self.columns);
        Cell::new((index / columns + 1) as u8, (index % columns + 1) as u8)
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.area()).map(move |index| self.cell(index))
    }

    /// Past an edge, it is the cell at the other.
    pub fn neighbour_or_opposite(self, cell: Cell, direction: Direction) -> Cell {
        let back = |&cell: &Cell| self.neighbour(cell, direction.opposite());
        let opposite = || std::iter::successors(Some(cell), back).last();
        self.neighbour(cell, direction).or_else(opposite).unwrap_or(cell)
    }

    /// The next cell that way, unless the board ends there.
    pub fn neighbour(self, cell: Cell, direction: Direction) -> Option<Cell> {
        let (down, right) = match direction {
            Direction::Up => (-1, 0),
            Direction::Down => (1, 0),
            Direction::Left => (0, -1),
            Direction::Right => (0, 1),
        };
        let next =
            Cell::new(cell.row.checked_add_signed(down)?, cell.column.checked_add_signed(right)?);
        self.contains(next).then_some(next)
    }

    /// The cells beside one, in the order of [`Direction::ALL`].
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        Direction::ALL.into_iter().filter_map(move |way| self.neighbour(cell, way))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.columns, self.rows)
    }
}

impl Cell {
    pub const fn new(row: u8, column: u8) -> Self {
        Self { row, column }
    }

    /// The Manhattan distance.
    pub fn steps_to(self, other: Self) -> u8 {
        self.row.abs_diff(other.row) + self.column.abs_diff(other.column)
    }

    /// `None` unless the other is another cell of the same row or column.
    pub fn direction_to(self, other: Self) -> Option<Direction> {
        match (other.row.cmp(&self.row), other.column.cmp(&self.column)) {
            (Ordering::Less, Ordering::Equal) => Some(Direction::Up),
            (Ordering::Greater, Ordering::Equal) => Some(Direction::Down),
            (Ordering::Equal, Ordering::Less) => Some(Direction::Left),
            (Ordering::Equal, Ordering::Greater) => Some(Direction::Right),
            _ => None,
        }
    }
}

impl From<[u8; 2]> for Cell {
    fn from([row, column]: [u8; 2]) -> Self {
        Self { row, column }
    }
}

impl From<Cell> for [u8; 2] {
    fn from(cell: Cell) -> Self {
        [cell.row, cell.column]
    }
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    pub fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}
