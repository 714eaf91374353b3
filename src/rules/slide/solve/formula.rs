//! Judges the boards that are too large for the fitted estimate.
//!
//! Manhattan distance alone strands a few tiles far from the gap. So tiles weigh more the farther
//! their home is from the gap's last cell, long distances count more than their length, and the
//! gap is drawn toward the first tile, in the order of [`lines::order`], that is not yet home.
//! The weights come from a search over random boards from 8×8 to 20×20.

use super::beam::Judge;
use super::geometry::{Each, Geometry, Move, home};
use super::lines;
use crate::rules::slide::board::GAP;

/// A tile's weight, and what is added for each line between its home and the last cell.
const WEIGHT: i32 = 2;
const WEIGHT_PER_LINE: i32 = 1;
/// In units of a tile's weight: a squared step from home, and a tile in its own line that it must pass.
const SQUARED_STEP: i32 = 3;
const CONFLICT: i32 = 10;
/// A step between the gap and the next tile, a step of that tile from home, and a tile done.
const GAP_STEP: i32 = 60;
const NEXT_STEP: i32 = 30;
const DONE: i32 = 36;

pub struct Formula<'a> {
    geometry: &'a Geometry,
    weight: Each<i32>,
    order: Vec<u16>,
    /// The place of each tile in `order`.
    turn: Each<u16>,
}

#[derive(Clone, Copy)]
pub struct Opinion {
    /// Of all distances and conflicts, less that at the start.
    cost: i32,
    /// How many tiles are home before the first that is not, and where that one stands.
    done: u16,
    next_at: u16,
}

impl<'a> Formula<'a> {
    pub fn new(geometry: &'a Geometry) -> Self {
        let last = geometry.area() - 1;
        let mut weight = Each::new([]);
        for tile in 1..=last {
            let [rows, columns] =
                [&geometry.row, &geometry.column].map(|line| line[last] - line[home(tile)]);
            weight[tile] = WEIGHT + WEIGHT_PER_LINE * i32::from(rows.max(columns));
        }
        let order: Vec<u16> = lines::order(geometry).concat().iter().map(|home| home + 1).collect();
        let mut turn = Each::new([]);
        for (place, &tile) in (0..).zip(&order) {
            turn[tile] = place;
        }
        Self { geometry, weight, order, turn }
    }

    fn next_astray(&self, tiles: &[u16], done: u16, cost: i32) -> Opinion {
        let rest = &self.order[usize::from(done)..];
        let is_home = |&&tile: &&u16| tiles[usize::from(home(tile))] == tile;
        let more = rest.iter().take_while(is_home).count();
        let next = rest.get(more).unwrap_or(&GAP);
        let next_at = tiles.iter().take_while(|&tile| tile != next).count() as u16;
        Opinion { cost, done: done + more as u16, next_at }
    }

    /// Negative when the tile leaves its own line.
    fn new_conflicts(&self, tiles: &[u16], Move { tile, from, to }: Move) -> i32 {
        let geometry = self.geometry;
        let (line, along, stride, length) = if geometry.row[from] == geometry.row[to] {
            (&geometry.column, &geometry.row, geometry.columns, geometry.rows)
        } else {
            (&geometry.row, &geometry.column, 1, geometry.columns)
        };
        let own = line[home(tile)];
        let (cell, sign) = match (line[from] == own, line[to] == own) {
            (true, _) => (from, -1),
            (_, true) => (to, 1),
            _ => return 0,
        };
        let first = cell - along[cell] * stride;
        let conflicts = (0..length).map(|place| {
            let other = tiles[usize::from(first + place * stride)];
            let is_rival = (place != along[cell]) & (line[home(other)] == own);
            let is_reversed = (place < along[cell]) != (other < tile);
            i32::from(is_rival & is_reversed) * (self.weight[tile] + self.weight[other])
        });
        sign * CONFLICT * conflicts.sum::<i32>()
    }
}

impl Judge for Formula<'_> {
    type Opinion = Opinion;

    fn start(&self, tiles: &[u16]) -> Opinion {
        self.next_astray(tiles, 0, 0)
    }

    fn after(&self, before: &Opinion, tiles: &[u16], step: Move) -> Opinion {
        let away = |cell| self.geometry.squared_distance(cell, home(step.tile));
        let farther = self.weight[step.tile] * SQUARED_STEP * (away(step.to) - away(step.from));
        let cost = before.cost + farther + self.new_conflicts(tiles, step);
        let turn = self.turn[step.tile];
        if turn > before.done {
            Opinion { cost, ..*before }
        } else if step.to == home(step.tile) {
            self.next_astray(tiles, turn + 1, cost)
        } else {
            Opinion { cost, done: turn, next_at: step.to }
        }
    }

    fn rank(&self, opinion: &Opinion, gap: u16) -> i32 {
        let Some(&next) = self.order.get(usize::from(opinion.done)) else {
            return i32::MIN;
        };
        let steps_to = |cell| i32::from(self.geometry.distance(opinion.next_at, cell));
        opinion.cost + GAP_STEP * steps_to(gap) + NEXT_STEP * steps_to(home(next))
            - DONE * i32::from(opinion.done)
    }
}
