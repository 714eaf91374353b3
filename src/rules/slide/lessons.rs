//! The boards of the lessons. Stored games depend on every step of this, so it must never change.

use super::board::{Board, Tile};
use super::deal::{Deal, Rules, draw};
use crate::rules::{Dice, Size};

struct Exercise {
    side: u8,
    /// The tiles of the first cells, where 0 leaves a cell to the dice.
    pinned: &'static [Tile],
    /// Those that the lesson is about, which start well away from home.
    astray: &'static [Tile],
    /// How many tiles it asks for, where that is not all of them.
    enough: Option<usize>,
}

const EXERCISES: [Exercise; 10] = [
    Exercise { side: 2, pinned: &[], astray: &[], enough: None },
    Exercise { side: 3, pinned: &[], astray: &[1], enough: Some(1) },
    Exercise { side: 3, pinned: &[1], astray: &[2, 3], enough: Some(3) },
    Exercise { side: 3, pinned: &[1, 3, 2], astray: &[], enough: Some(3) },
    Exercise { side: 3, pinned: &[1, 2, 3], astray: &[4, 7], enough: None },
    Exercise { side: 3, pinned: &[], astray: &[1], enough: None },
    Exercise { side: 4, pinned: &[], astray: &[1], enough: Some(4) },
    Exercise { side: 4, pinned: &[], astray: &[1], enough: None },
    Exercise { side: 3, pinned: &[1, 2, 3, 7, 0, 0, 4], astray: &[], enough: None },
    Exercise { side: 4, pinned: &[1, 2, 3, 4, 5, 6, 7, 8], astray: &[9, 13], enough: None },
];
pub const LESSONS: u8 = EXERCISES.len() as u8;

/// Of the first lessons, in stored games whose codes name no help.
const FIXED_BOARDS: [&[Tile]; 5] = [
    &[0, 3, 2, 1],
    &[2, 5, 8, 0, 7, 4, 6, 3, 1],
    &[1, 5, 8, 7, 0, 6, 3, 2, 4],
    &[1, 3, 2, 7, 0, 5, 4, 8, 6],
    &[1, 2, 3, 8, 6, 0, 5, 7, 4],
];

impl Deal {
    /// A fresh board for a lesson, which is counted from 1.
    pub fn exercise(number: u8, seed: u32) -> Self {
        let Exercise { side, pinned, astray, enough } = EXERCISES[place(number)];
        let size = Size::new(side, side);
        let mut dice = Dice::new(seed.into(), u64::from(number) << 8);
        let is_pinned = |tile: Tile| tile != 0 && pinned.contains(&tile);
        let mut free: Vec<Tile> = (0..size.area() as Tile).filter(|&it| !is_pinned(it)).collect();
        loop {
            dice.shuffle(&mut free);
            let mut tiles = free.clone();
            for (cell, &tile) in pinned.iter().enumerate().filter(|it| *it.1 != 0) {
                tiles.insert(cell, tile);
            }
            let board = Board::new(size, tiles);
            let is_far = |&tile: &Tile| board.cell_of(tile).steps_to(board.home(tile)) >= 2;
            if board.is_solvable() && board.distance() >= 3 && astray.iter().all(is_far) {
                let rules =
                    Rules { enough, has_free_undo: true, is_exercise: true, ..Rules::default() };
                return Self { board, rules };
            }
        }
    }

    /// The board of a stored game whose code names no help.
    pub fn lesson(number: u8, seed: u32) -> Self {
        let Exercise { side, enough, .. } = EXERCISES[place(number)];
        let (size, mut dice) = (Size::new(side, side), Dice::new(seed.into(), number.into()));
        let board = match FIXED_BOARDS.get(place(number)) {
            Some(tiles) => Board::new(size, tiles.to_vec()),
            None => loop {
                let board = draw(size, &mut dice);
                if board.tiles()[0] != 1 {
                    break board;
                }
            },
        };
        Self { board, rules: Rules { enough, ..Rules::default() } }
    }
}

fn place(number: u8) -> usize {
    usize::from(number.clamp(1, LESSONS) - 1)
}
