//! The way that a person solves it: row by row, then the last two rows column by column.
//!
//! Advice depends on the position alone, so a player may stray from it and come back at any move.

mod line;
mod route;

use self::line::Remainder;
use super::Board;
use crate::rules::{Cell, Direction};

/// What to do next, as far as the next slide of a tile that matters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    pub aim: Aim,
    pub tile: u8,
    /// Where the tile is bound.
    pub target: Cell,
    /// The cells that the gap goes through. The last is the tile's, so that the tile slides.
    pub route: Vec<Cell>,
    /// The way that the tile slides then.
    pub direction: Direction,
    /// A tile that is not home yet, but that the gap must go round too.
    pub spared: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// The tile goes straight home.
    Place,
    /// The last two tiles of a line go home together.
    Pair {
        stage: Stage,
        tiles: [u8; 2],
        is_row: bool,
    },
    /// The last three tiles go round their four cells.
    Round { clockwise: bool },
}

/// Of the trick for a line's last two tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The second would be caught in the first one's home, and has to get out of the way.
    Free,
    /// The first goes to the corner, which is the second's home.
    Corner,
    /// The second lines up behind it.
    Follow,
    /// Both slide into place.
    Turn,
}

impl Advice {
    /// The tile that moves first.
    pub fn first(&self, board: &Board) -> Option<u8> {
        board.tile(*self.route.first()?)
    }
}

/// `None` for a board that is solved, or cannot be.
pub fn advice(board: &Board) -> Option<Advice> {
    if board.is_solved() || !board.is_solvable() {
        return None;
    }
    match Remainder::of(board).line() {
        Some(line) => line.advice(board),
        None => round(board),
    }
}

/// The tiles to slide, each by one cell, when every piece of advice is followed.
pub fn solve(board: &Board) -> Vec<u8> {
    let (mut board, mut tiles) = (board.clone(), Vec::new());
    while let Some(tile) = advice(&board).and_then(|advice| advice.first(&board)) {
        board.step(tile);
        tiles.push(tile);
    }
    tiles
}

/// The tiles that are home for good: the method never moves them again.
pub fn settled(board: &Board) -> Vec<u8> {
    let remainder = Remainder::of(board);
    let locked = (remainder.line()).map_or_else(Vec::new, |line| line.locked(board));
    let is_settled =
        |cell: &Cell| board.is_solved() || !remainder.contains(*cell) || locked.contains(cell);
    let cells = board.size().cells().filter(is_settled);
    cells.filter_map(|cell| board.tile(cell)).collect()
}

/// The rows and columns still to finish, with the last 2×2 as one.
pub fn lines_left(board: &Board) -> usize {
    Remainder::of(board).lines() + usize::from(!board.is_solved())
}

/// The shorter way round the last 2×2, where twelve moves bring every tile back.
fn round(board: &Board) -> Option<Advice> {
    let (bottom, right) = (board.size().rows, board.size().columns);
    let ring =
        [(1, 1), (1, 0), (0, 0), (0, 1)].map(|(up, left)| Cell::new(bottom - up, right - left));
    let gap = ring.iter().position(|&cell| cell == board.gap())?;
    let mut turned = board.clone();
    let forward = (1..12).position(|step| {
        turned.move_gap(ring[(gap + step) % 4]);
        turned.is_solved()
    })?;
    // The tiles go against the gap.
    let clockwise = forward >= 6;
    let next = ring[(gap + if clockwise { 3 } else { 1 }) % 4];
    let tile = board.tile(next)?;
    route::advise(
        board,
        Aim::Round { clockwise },
        board.home(tile),
        vec![next],
        None,
    )
}
