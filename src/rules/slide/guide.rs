//! The solutions found so far, so that hints are instant and never go round in a circle.

use std::collections::HashMap;
use std::iter;

use super::{Board, Solution, Tile};

/// A solution of the largest board, in under twenty megabytes.
const MOST_POSITIONS: usize = 20_000;

#[derive(Clone, Debug, Default)]
pub struct Guide {
    ways: HashMap<Board, Way>,
}

#[derive(Clone, Copy, Debug)]
struct Way {
    tile: Tile,
    /// Always more than that of the position which `tile` leads to, so every way ends.
    at_most: u32,
    optimal: bool,
}

impl Guide {
    /// Keeps the shorter way wherever it knows two. Ignores what does not solve `board`.
    pub fn learn(&mut self, board: &Board, solution: &Solution) {
        let mut position = board.clone();
        let mut line = Vec::new();
        for &tile in &solution.tiles {
            if position.is_solved() {
                break;
            }
            line.push((position.clone(), tile));
            if !position.step(tile) {
                return;
            }
        }
        if !position.is_solved() {
            return;
        }
        if self.ways.len() > MOST_POSITIONS {
            self.ways = self.follow(board).collect();
        }
        let mut after = 0;
        for (position, tile) in line.into_iter().rev() {
            let new = Way { tile, at_most: after + 1, optimal: solution.optimal };
            let way = self.ways.entry(position).or_insert(new);
            if new.at_most < way.at_most {
                *way = new;
            }
            way.optimal |= new.optimal;
            after = way.at_most;
        }
    }

    /// The tile to slide, if a way from here is known.
    pub fn next(&self, board: &Board) -> Option<Tile> {
        self.ways.get(board).map(|way| way.tile)
    }

    /// The moves that following [`Guide::next`] takes, and whether that is proved the fewest.
    pub fn remaining(&self, board: &Board) -> Option<(u32, bool)> {
        if board.is_solved() {
            return Some((0, true));
        }
        let optimal = self.ways.get(board)?.optimal;
        Some((self.follow(board).count() as u32, optimal))
    }

    fn follow(&self, board: &Board) -> impl Iterator<Item = (Board, Way)> {
        let mut position = board.clone();
        iter::from_fn(move || {
            let (before, way) = self.ways.get_key_value(&position)?;
            position.step(way.tile);
            Some((before.clone(), *way))
        })
    }
}
