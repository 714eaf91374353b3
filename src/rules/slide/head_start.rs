//! A sliding race's handicap: the same scramble, with its first tiles already home.

use super::board::{Board, GAP, Tile};
use crate::rules::Handicap;

/// The tiles go home in the order in which people place them: row by row, and then the last two
/// rows column by column. At least the last 2×2 is left to do. Records depend on every step.
pub fn head_start(scramble: &Board, handicap: Handicap) -> Board {
    let size = scramble.size();
    let (columns, rows) = (usize::from(size.columns), usize::from(size.rows));
    let top = (0..rows - 2).map(|row| (row * columns..(row + 1) * columns).collect());
    let last_rows = (rows - 2) * columns;
    let bottom = (last_rows..last_rows + columns - 2).map(|cell| vec![cell, cell + columns]);
    let parts: Vec<Vec<usize>> = top.chain(bottom).collect();
    let done = match handicap {
        // The scramble decides whether a part of a tile counts, so that it evens out.
        Handicap::Even(hundredths) => {
            let tiles = scramble.tiles().iter().enumerate();
            let chance = tiles.map(|(at, &tile)| at * at * usize::from(tile)).sum::<usize>() % 100;
            (usize::from(hundredths) + chance) / 100
        }
        _ => parts[..(parts.len() * handicap.step().unwrap_or(0)).div_ceil(4)].concat().len(),
    };
    let home: Vec<usize> = parts.into_iter().flatten().take(done).collect();
    if home.is_empty() {
        return scramble.clone();
    }
    let open: Vec<usize> = (0..size.area()).filter(|it| !home.contains(it)).collect();
    let mut rest = scramble.tiles().to_vec();
    rest.retain(|&tile| tile == GAP || !home.contains(&usize::from(tile - 1)));
    loop {
        let mut tiles: Vec<Tile> = (1..=size.area() as Tile).collect();
        open.iter().zip(&rest).for_each(|(&cell, &tile)| tiles[cell] = tile);
        let mut numbered = open.iter().filter(|&&cell| tiles[cell] != GAP);
        if let (Some(&one), Some(&other)) = (numbered.next(), numbered.next())
            && !Board::new(size, tiles.clone()).is_solvable()
        {
            tiles.swap(one, other);
        }
        let board = Board::new(size, tiles);
        if !board.is_solved() {
            return board;
        }
        // The gap was last, and now is not.
        rest.rotate_right(1);
    }
}
