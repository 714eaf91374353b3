//! The grids method: sort the tiles into two halves, divide the first half likewise, and so on
//! until the part in hand is small enough to solve by fringes.

use super::{Board, GAP};
use crate::rules::{Cell, Size};

/// A longer side is divided. So is the whole board's, from [`SHORTEST_OF_A_BOARD`] on.
const LONGEST_WHOLE: u8 = 5;
const SHORTEST_OF_A_BOARD: u8 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Region {
    /// Its top left cell.
    pub corner: Cell,
    pub size: Size,
}

/// How far a solve has got. It never goes back: the gap disturbs a sorted half as it passes.
#[derive(Clone, Debug)]
pub struct Grids {
    pub in_hand: Region,
    /// The next one last.
    waiting: Vec<Region>,
    pub divisions: u16,
    /// Of the parts that are too small to divide.
    pub solved: u16,
}

impl Region {
    pub fn contains(self, cell: Cell) -> bool {
        (self.corner.row..self.corner.row + self.size.rows).contains(&cell.row)
            && (self.corner.column..self.corner.column + self.size.columns).contains(&cell.column)
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let Cell { row, column } = self.corner;
        self.size.cells().map(move |it| Cell::new(it.row + row - 1, it.column + column - 1))
    }

    /// Counted from 0.
    pub fn fringe(self, cell: Cell) -> u8 {
        (cell.row - self.corner.row).min(cell.column - self.corner.column)
    }

    fn cut(self, is_level: bool, first: u8) -> [Self; 2] {
        let (Size { columns, rows }, Cell { row, column }) = (self.size, self.corner);
        let part = |corner, columns, rows| Self { corner, size: Size::new(columns, rows) };
        if is_level {
            let lower = Cell::new(row + first, column);
            [part(self.corner, columns, first), part(lower, columns, rows - first)]
        } else {
            let right = Cell::new(row, column + first);
            [part(self.corner, first, rows), part(right, columns - first, rows)]
        }
    }

    fn holds_its_own(self, board: &Board) -> bool {
        let tile = |cell| board.tiles()[board.size().index(cell)];
        self.cells().map(tile).all(|tile| tile == GAP || self.contains(board.home(tile)))
    }
}

impl Grids {
    pub fn new(size: Size) -> Self {
        let in_hand = Region { corner: Cell::new(1, 1), size };
        Self { in_hand, waiting: Vec::new(), divisions: 0, solved: 0 }
    }

    /// The halves that the part in hand should be sorted into, unless it is small enough.
    pub fn halves(&self) -> Option<[Region; 2]> {
        self.cuts().next()
    }

    /// Takes note of a position.
    pub fn follow(&mut self, board: &Board) {
        loop {
            let sorted = self.cuts().find(|[first, _]| first.holds_its_own(board));
            if let Some([first, second]) = sorted {
                self.in_hand = first;
                self.waiting.push(second);
                self.divisions += 1;
            } else if self.in_hand.cells().all(|cell| board.is_home(cell))
                && let Some(next) = self.waiting.pop()
            {
                self.in_hand = next;
                self.solved += 1;
            } else {
                return;
            }
        }
    }

    /// Across the longer side first. A player may choose the other, and either half of an odd side.
    fn cuts(&self) -> impl Iterator<Item = [Region; 2]> + use<> {
        let (region, Size { columns, rows }) = (self.in_hand, self.in_hand.size);
        let shortest = if self.divisions == 0 { SHORTEST_OF_A_BOARD } else { LONGEST_WHOLE + 1 };
        [rows >= columns, rows < columns]
            .map(|is_level| (is_level, if is_level { rows } else { columns }))
            .into_iter()
            .filter(move |&(_, side)| side >= shortest)
            .flat_map(move |(is_level, side)| {
                [side.div_ceil(2), side / 2].map(|first| region.cut(is_level, first))
            })
    }
}
