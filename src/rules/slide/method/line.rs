//! One row or column of the method, with the trick for its last two tiles.

use super::advice::{Advice, Aim, Stage};
use super::route::{self, advise};
use crate::rules::slide::{Board, Tile};
use crate::rules::{Cell, Size};

/// The board less its finished top rows and left columns. It is at least 2×2.
#[derive(Clone, Copy)]
pub struct Remainder {
    size: Size,
    top: u8,
    left: u8,
}

/// The top row of a remainder, or the left column of one that is two rows high.
#[derive(Clone, Copy)]
pub struct Line {
    within: Remainder,
    is_row: bool,
}

/// Where a line's last two tiles and the gap stand.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Trio {
    first: Cell,
    second: Cell,
    gap: Cell,
}

impl Remainder {
    pub fn of(board: &Board) -> Self {
        let size = board.size();
        let (mut top, mut left) = (1, 1);
        let is_home = |row, column| board.is_home(Cell::new(row, column));
        loop {
            if top + 1 < size.rows && (left..=size.columns).all(|column| is_home(top, column)) {
                top += 1;
            } else if left + 1 < size.columns && (top..=size.rows).all(|row| is_home(row, left)) {
                left += 1;
            } else {
                return Self { size, top, left };
            }
        }
    }

    pub fn contains(self, cell: Cell) -> bool {
        cell.row >= self.top && cell.column >= self.left
    }

    /// How many rows and columns are still to do before the last 2×2.
    pub fn lines(self) -> usize {
        usize::from(self.size.rows - self.top + self.size.columns - self.left) - 2
    }

    pub fn line(self) -> Option<Line> {
        (self.lines() > 0).then_some(Line { within: self, is_row: self.top + 1 < self.size.rows })
    }
}

impl Line {
    /// The cells at its start whose tiles are home, short of the last two.
    pub fn locked(self, board: &Board) -> Vec<Cell> {
        self.singles().take_while(|&cell| board.is_home(cell)).collect()
    }

    pub fn advice(self, board: &Board) -> Option<Advice> {
        let locked = self.locked(board);
        let is_open = |cell| self.within.contains(cell) && !locked.contains(&cell);
        match self.singles().nth(locked.len()) {
            Some(home) => {
                let route = route::nearer(board, board.belongs_at(home), home, &is_open)?;
                advise(board, Aim::Place, home, route, None)
            }
            None => self.pair(board, &is_open),
        }
    }

    /// The cell this far back from the line's end, and this far in from the line.
    fn cell(self, back: u8, inward: u8) -> Cell {
        let Remainder { size, top, left } = self.within;
        if self.is_row {
            Cell::new(top + inward, size.columns - back)
        } else {
            Cell::new(size.rows - back, left + inward)
        }
    }

    /// The cells that are filled one by one. A column of two has none.
    fn singles(self) -> impl Iterator<Item = Cell> {
        let Remainder { size, left, .. } = self.within;
        let farthest = if self.is_row { size.columns - left } else { 1 };
        (2..=farthest).rev().map(move |back| self.cell(back, 0))
    }

    fn tiles(self, board: &Board) -> [Tile; 2] {
        [1, 0].map(|back| board.belongs_at(self.cell(back, 0)))
    }

    fn trio(self, board: &Board) -> Trio {
        let [first, second] = self.tiles(board).map(|tile| board.cell_of(tile));
        Trio { first, second, gap: board.gap() }
    }

    fn pair(self, board: &Board, is_open: &dyn Fn(Cell) -> bool) -> Option<Advice> {
        let tiles @ [first, second] = self.tiles(board);
        let (corner, behind, at) = (self.cell(0, 0), self.cell(0, 1), self.trio(board));
        let advise = |stage, target, route, spared| {
            advise(board, Aim::Pair { stage, tiles, is_row: self.is_row }, target, route, spared)
        };
        if let Some(cell) = self.last_turn(board) {
            return advise(Stage::Turn, board.home(board.tile(cell)?), vec![cell], None);
        }
        if at.first == corner && at.second == behind {
            let home = self.cell(1, 0);
            let route = route::nearer(board, first, home, &|cell| cell != behind && is_open(cell))?;
            return advise(Stage::Turn, home, route, Some(second));
        }
        if self.is_ready(at) {
            let is_open = |cell| cell != corner && is_open(cell);
            let route = route::nearer(board, second, behind, &is_open)?;
            return advise(Stage::Follow, behind, route, Some(first));
        }
        if self.is_near(at) && !self.can_corner(board, is_open) {
            let route = self.escape(at, is_open)?;
            return if *route.last()? == at.first {
                advise(Stage::Free, corner, route, Some(second))
            } else {
                advise(Stage::Free, self.cell(1, 2), route, Some(first))
            };
        }
        let route = route::nearer(board, first, corner, is_open)?;
        advise(Stage::Corner, corner, route, None)
    }

    /// The cell to slide from, where one or two slides finish the line, from either side.
    fn last_turn(self, board: &Board) -> Option<Cell> {
        let back = (0..2).find(|&back| self.cell(back, 0) == board.gap())?;
        let around = [self.cell(1 - back, 0), self.cell(1 - back, 1)];
        let finishes = |route: &&[Cell]| {
            let mut after = board.clone();
            for &cell in *route {
                after.move_gap(cell);
            }
            (0..2).all(|back| after.is_home(self.cell(back, 0)))
        };
        let routes = [&[self.cell(back, 1)][..], &around];
        routes.into_iter().find(finishes).map(|route| route[0])
    }

    /// The first tile is in the corner, and the second is not caught in the dead end beside it.
    fn is_ready(self, at: Trio) -> bool {
        let dead_end = self.cell(1, 0);
        let is_caught = at.second == dead_end || at.gap == dead_end && at.second == self.cell(1, 1);
        at.first == self.cell(0, 0) && !is_caught
    }

    /// Within the room that an escape needs.
    fn is_near(self, at: Trio) -> bool {
        let is_within = |cell, depth| {
            (0..depth).any(|inward| (0..2).any(|back| self.cell(back, inward) == cell))
        };
        is_within(at.first, 2) && is_within(at.second, 3)
    }

    /// Whether the plain way to the corner leaves the second tile free.
    fn can_corner(self, board: &Board, is_open: &dyn Fn(Cell) -> bool) -> bool {
        let (mut board, [first, _]) = (board.clone(), self.tiles(board));
        // One cell at a time, as advice is followed: routes of one length may differ.
        while let Some(route) = route::nearer(&board, first, self.cell(0, 0), is_open) {
            board.move_gap(route[0]);
        }
        self.is_ready(self.trio(&board))
    }

    /// The shortest way to be ready, as far as the first slide of either tile.
    fn escape(self, at: Trio, is_open: &dyn Fn(Cell) -> bool) -> Option<Vec<Cell>> {
        let next = |trio: Trio| {
            let cells = self.within.size.neighbours(trio.gap).filter(|&cell| is_open(cell));
            let moved = cells.map(move |gap| {
                let slid = |cell| if cell == gap { trio.gap } else { cell };
                Trio { first: slid(trio.first), second: slid(trio.second), gap }
            });
            moved.filter(|&trio| self.is_near(trio))
        };
        let way = route::shortest(at, next, |trio| self.is_ready(trio))?;
        let slide = way.iter().position(|trio| [at.first, at.second].contains(&trio.gap))?;
        Some(way[..=slide].iter().map(|trio| trio.gap).collect())
    }
}
