//! The way that a person solves it: row by row, then the last two rows column by column.
//!
//! Advice depends on the position alone, so a player may stray from it and come back at any move.

mod advice;
mod line;
mod route;

pub use self::advice::{Advice, Aim, Stage};
use self::line::Remainder;
use super::{Board, Tile};
use crate::rules::Cell;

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
pub fn solve(board: &Board) -> Vec<Tile> {
    follow(board, |_| false)
}

/// How many moves the advice takes to a position that is wanted, or else to the goal.
pub fn moves_until(board: &Board, is_wanted: impl Fn(&Board) -> bool) -> u32 {
    follow(board, is_wanted).len() as u32
}

fn follow(board: &Board, is_wanted: impl Fn(&Board) -> bool) -> Vec<Tile> {
    let (mut board, mut tiles) = (board.clone(), Vec::new());
    while !is_wanted(&board)
        && let Some(tile) = advice(&board).and_then(|advice| advice.first(&board))
    {
        board.step(tile);
        tiles.push(tile);
    }
    tiles
}

/// The tiles that are home for good: the method never moves them again.
pub fn settled(board: &Board) -> Vec<Tile> {
    let remainder = Remainder::of(board);
    let locked = remainder.line().map_or_else(Vec::new, |line| line.locked(board));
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
    route::advise(board, Aim::Round { clockwise }, board.home(tile), vec![next], None)
}
