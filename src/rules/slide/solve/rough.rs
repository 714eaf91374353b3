//! Judges a large board while its tiles are still far from home, and their order matters little.
//!
//! A beam left to itself would gather in one neighbourhood and sort only that, and strand tiles
//! elsewhere. So this one keeps the gap all over the board.

use super::beam::Judge;
use super::geometry::{Geometry, Move, home};
use crate::rules::slide::board::GAP;

pub struct Rough<'a>(pub &'a Geometry);

impl Rough<'_> {
    fn squared_distance(&self, tile: u16, cell: u16) -> i32 {
        self.0.squared_distance(cell, home(tile))
    }
}

impl Judge for Rough<'_> {
    /// The sum of the tiles' squared distances.
    type Opinion = i32;

    fn start(&self, tiles: &[u16]) -> i32 {
        let placed = (0..).zip(tiles).filter(|(_, tile)| **tile != GAP);
        placed.map(|(cell, &tile)| self.squared_distance(tile, cell)).sum()
    }

    fn after(&self, before: &i32, _: &[u16], Move { tile, from, to }: Move) -> i32 {
        before + self.squared_distance(tile, to) - self.squared_distance(tile, from)
    }

    /// Its work is done when the tiles are two to four cells from home.
    fn rank(&self, &sum: &i32, _: u16) -> i32 {
        let enough = i32::from(self.0.area()) * i32::from(self.0.rows + self.0.columns) / 3;
        if sum < enough { i32::MIN } else { sum }
    }

    fn spread(&self) -> usize {
        usize::from(self.0.area()) * 3 / 8
    }
}
