//! What the sliding modes deal. Game codes depend on every step of this, so it must never change.

use super::board::{Board, GAP, Tile, scramble};
use super::method;
use crate::rules::{Dice, Direction, Size};

/// How many boards a marathon may have.
pub const MARATHONS: [u8; 4] = [3, 5, 10, 42];

/// How a mode departs from the plain puzzle.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rules {
    /// The boards that follow the first, on the same clock.
    pub later: Vec<Board>,
    /// The tiles hide their faces from the first slide on. The time to learn them counts.
    pub is_blind: bool,
    /// Undo and redo are part of play, and no help.
    pub has_free_undo: bool,
    /// An exercise may end as soon as its first so many tiles are home. In a stored lesson that is
    /// no exercise, any settled tiles count.
    pub enough: Option<usize>,
    /// A game that has had help is not won.
    pub is_exercise: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    pub board: Board,
    pub rules: Rules,
}

/// Keeps apart the deals of modes whose codes have the same size and number.
#[derive(Clone, Copy)]
enum Purpose {
    Easy = 1,
    Relay,
    Marathon,
    Blindfold,
    Fewest,
}

impl Rules {
    /// Whether nothing more is asked of this board.
    pub fn is_met_by(&self, board: &Board) -> bool {
        let has_enough = |tiles| {
            if self.is_exercise {
                board.size().cells().take(tiles).all(|cell| board.is_home(cell))
            } else {
                method::settled(board).len() >= tiles
            }
        };
        board.is_solved() || self.enough.is_some_and(has_enough)
    }
}

impl Deal {
    pub fn plain(board: Board) -> Self {
        Self { board, rules: Rules::default() }
    }

    pub fn easy(size: Size, seed: u32) -> Self {
        Self::short_walk(size, size.area() as u16 + 2, seed)
    }

    /// So many moves from the goal, of which none turns straight back.
    pub fn short_walk(size: Size, moves: u16, seed: u32) -> Self {
        let mut dice = dice(Purpose::Easy, size, seed);
        let mut board = Board::goal(size);
        let mut last = GAP;
        for _ in 0..moves {
            let tiles = Direction::ALL.into_iter().filter_map(|way| board.going(way));
            let tiles: Vec<Tile> = tiles.filter(|&tile| tile != last).collect();
            last = tiles[dice.below(tiles.len())];
            board.step(last);
        }
        if board.is_solved() {
            Self::short_walk(size, moves, seed.wrapping_add(1))
        } else {
            Self::plain(board)
        }
    }

    /// Every square from 2×2 up to this side.
    pub fn relay(side: u8, seed: u32) -> Self {
        let mut dice = dice(Purpose::Relay, Size::new(side, side), seed);
        let mut next = |side| draw(Size::new(side, side), &mut dice);
        Self::series(next(2), (3..=side).map(next).collect())
    }

    pub fn marathon(size: Size, boards: u8, seed: u32) -> Self {
        let mut dice = dice(Purpose::Marathon, size, seed);
        // Or a longer marathon would begin with a shorter one, seen before.
        let mut dice = Dice::new(dice.seed(), boards.into());
        let mut next = |_| draw(size, &mut dice);
        Self::series(next(0), (1..boards).map(next).collect())
    }

    pub fn blindfold(size: Size, seed: u32) -> Self {
        let board = draw(size, &mut dice(Purpose::Blindfold, size, seed));
        Self { board, rules: Rules { is_blind: true, ..Rules::default() } }
    }

    pub fn fewest_moves(size: Size, seed: u32) -> Self {
        let board = draw(size, &mut dice(Purpose::Fewest, size, seed));
        Self { board, rules: Rules { has_free_undo: true, ..Rules::default() } }
    }

    pub fn series(first: Board, later: Vec<Board>) -> Self {
        Self { board: first, rules: Rules { later, ..Rules::default() } }
    }
}

fn dice(purpose: Purpose, size: Size, seed: u32) -> Dice {
    let purpose = u32::from_be_bytes([0, purpose as u8, size.columns, size.rows]);
    Dice::new(seed.into(), purpose.into())
}

pub(super) fn draw(size: Size, dice: &mut Dice) -> Board {
    scramble(size, dice.below(1 << 30) as u32)
}
