//! Where the tiles stand, how they slide, and which positions can be solved.

use std::fmt;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::rules::{Cell, Dice, Direction, Size};

/// The columns or rows that a board may have.
pub const SIDES: RangeInclusive<u8> = 2..=20;

/// A tile's number, from 1.
pub type Tile = u16;

pub const GAP: Tile = 0;

/// Holds each tile once. The goal is the tiles in reading order, with the gap last. In JSON,
/// a list of rows with 0 for the gap.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Vec<Vec<Tile>>", into = "Vec<Vec<Tile>>")]
pub struct Board {
    size: Size,
    tiles: Vec<Tile>,
}

/// Rows that are uneven, outside [`SIDES`], or do not hold each tile once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotABoard;

/// A board whose parity is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unsolvable {
    pub last_tile: Tile,
    /// Whether it could reach the other usual goal, which has the gap in the first cell.
    pub reaches_gap_first: bool,
}

/// The size with these sides, if a board may have it.
pub fn size(columns: usize, rows: usize) -> Option<Size> {
    let side = |length| u8::try_from(length).ok().filter(|n| SIDES.contains(n));
    Some(Size::new(side(columns)?, side(rows)?))
}

/// Uniform among the solvable positions other than the goal. Game codes depend on every step of
/// this, so it must never change. A side outside [`SIDES`] becomes the nearest within.
pub fn scramble(size: Size, seed: u32) -> Board {
    let side = |length: u8| length.clamp(*SIDES.start(), *SIDES.end());
    let size = Size::new(side(size.columns), side(size.rows));
    let purpose = u16::from_be_bytes([size.columns, size.rows]);
    let mut dice = Dice::new(seed.into(), purpose.into());
    let mut board = Board::new(size, (0..size.area() as Tile).collect());
    loop {
        dice.shuffle(&mut board.tiles);
        if board.is_solvable() && !board.is_solved() {
            return board;
        }
    }
}

impl Board {
    /// `tiles` must be each number below the area once.
    pub(crate) fn new(size: Size, tiles: Vec<Tile>) -> Self {
        Self { size, tiles }
    }

    pub fn goal(size: Size) -> Self {
        Self::new(size, (1..size.area() as Tile).chain([GAP]).collect())
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// In reading order, with [`GAP`] for the gap.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// `None` at the gap and outside the board.
    pub fn tile(&self, cell: Cell) -> Option<Tile> {
        let inside = self.size.contains(cell);
        inside.then(|| self.tiles[self.size.index(cell)]).filter(|&tile| tile != GAP)
    }

    /// A number that is no tile gives the gap's cell.
    pub fn cell_of(&self, tile: Tile) -> Cell {
        match self.tiles.iter().position(|&other| other == tile) {
            Some(index) => self.size.cell(index),
            None => self.gap(),
        }
    }

    pub fn gap(&self) -> Cell {
        self.cell_of(GAP)
    }

    /// Where a tile belongs.
    pub fn home(&self, tile: Tile) -> Cell {
        self.size.cell(usize::from(tile - 1))
    }

    pub(super) fn belongs_at(&self, cell: Cell) -> Tile {
        self.size.index(cell) as Tile + 1
    }

    /// Whether the cell holds its own tile.
    pub fn is_home(&self, cell: Cell) -> bool {
        self.tile(cell) == Some(self.belongs_at(cell))
    }

    /// The tile that could go this way, into the gap.
    pub fn going(&self, direction: Direction) -> Option<Tile> {
        self.tile(self.size.neighbour(self.gap(), direction.opposite())?)
    }

    pub fn is_solved(&self) -> bool {
        (1..self.tiles.len()).zip(&self.tiles).all(|(wanted, &tile)| usize::from(tile) == wanted)
    }

    /// How many tiles are not home.
    pub fn astray(&self) -> usize {
        let is_astray = |&(home, &tile): &(Tile, &Tile)| tile != GAP && tile != home;
        (1..).zip(&self.tiles).filter(is_astray).count()
    }

    /// Why no slides can solve this board, if none can.
    pub fn unsolvable(&self) -> Option<Unsolvable> {
        let last_tile = self.tiles.len() as Tile - 1;
        (!self.is_solvable()).then(|| Unsolvable {
            last_tile,
            reaches_gap_first: !Self::new(self.size, (0..=last_tile).collect()).is_solvable(),
        })
    }

    /// A move along a row keeps the reading order. One along a column takes a tile past
    /// `columns - 1` others, so this sum's parity never changes, and at the goal it is even.
    pub(super) fn is_solvable(&self) -> bool {
        // The swaps that sort the tiles are odd or even as their inversions are.
        let mut tiles: Vec<Tile> = self.tiles.iter().copied().filter(|&it| it != GAP).collect();
        let mut swaps = 0;
        for index in 0..tiles.len() {
            while let home = usize::from(tiles[index] - 1)
                && home != index
            {
                tiles.swap(index, home);
                swaps += 1;
            }
        }
        let rows_below_gap = usize::from(self.size.rows - self.gap().row);
        (swaps + rows_below_gap * usize::from(self.size.columns - 1)).is_multiple_of(2)
    }

    /// The sum of the tiles' Manhattan distances from their homes.
    pub fn distance(&self) -> u32 {
        let tiles = self.size.cells().zip(&self.tiles).filter(|&(_, &tile)| tile != GAP);
        tiles.map(|(cell, &tile)| u32::from(cell.steps_to(self.home(tile)))).sum()
    }

    pub(super) fn can_slide(&self, tile: Tile) -> bool {
        let (cell, gap) = (self.cell_of(tile), self.gap());
        (cell.row == gap.row) != (cell.column == gap.column)
    }

    /// Slides every tile between the gap and a cell in its row or column, and says how many.
    pub(super) fn move_gap(&mut self, target: Cell) -> u8 {
        let gap = self.gap();
        let count = gap.steps_to(target);
        let stride = if gap.row == target.row { 1 } else { usize::from(self.size.columns) };
        let mut at = self.size.index(gap);
        for _ in 0..count {
            let next = if target > gap { at + stride } else { at - stride };
            self.tiles.swap(at, next);
            at = next;
        }
        count
    }

    /// Makes a single move. A tile that is not beside the gap stays, and gives `false`.
    pub fn step(&mut self, tile: Tile) -> bool {
        let cell = self.cell_of(tile);
        cell.steps_to(self.gap()) == 1 && self.move_gap(cell) == 1
    }

    pub fn rows(&self) -> impl Iterator<Item = &[Tile]> {
        self.tiles.chunks(self.size.columns.into())
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = (self.size().area() - 1).to_string().len();
        let line = |row: &[Tile]| {
            let cells: Vec<_> = row.iter().map(|tile| format!("{tile:width$}")).collect();
            cells.join(" ")
        };
        f.write_str(&self.rows().map(line).collect::<Vec<_>>().join("\n"))
    }
}

impl From<Board> for Vec<Vec<Tile>> {
    fn from(board: Board) -> Self {
        board.rows().map(<[Tile]>::to_vec).collect()
    }
}

impl TryFrom<Vec<Vec<Tile>>> for Board {
    type Error = NotABoard;

    fn try_from(rows: Vec<Vec<Tile>>) -> Result<Self, NotABoard> {
        let (columns, tiles) = (rows.first().map_or(0, Vec::len), rows.concat());
        size(columns, rows.len())
            .filter(|_| rows.iter().all(|row| row.len() == columns))
            .filter(|_| (0..tiles.len() as Tile).all(|tile| tiles.contains(&tile)))
            .map(|size| Self::new(size, tiles))
            .ok_or(NotABoard)
    }
}
