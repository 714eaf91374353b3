//! How promising a position looks to the beam search. This is no bound, only a good guide.
//!
//! Manhattan distance alone strands a few tiles far from the gap. So tiles weigh more the farther
//! their home is from the gap's last cell, long distances count more than their length, and the
//! gap is drawn toward the first tile, in the order of [`lines::order`], that is not yet home.
//! The weights come from a search over random boards from 5×5 to 10×10.

use super::geometry::{Each, Geometry, Move, home};
use super::lines;
use crate::rules::slide::board::GAP;

/// A tile's weight, and what is added for each line between its home and the last cell.
const WEIGHT: i32 = 4;
const WEIGHT_PER_LINE: i32 = 1;
/// In units of a tile's weight: a step from home, a squared step, and a tile in its own line that
/// it must pass.
const STEP: i32 = 4;
const SQUARED_STEP: i32 = 3;
const CONFLICT: i32 = 10;
/// A step between the gap and the next tile, a step of that tile from home, and a tile done.
const GAP_STEP: i32 = 70;
const NEXT_STEP: i32 = 16;
const DONE: i32 = 36;

pub struct Judge<'a> {
    geometry: &'a Geometry,
    weight: Each<i32>,
    /// By tile, then by cell.
    cost: Vec<Each<i32>>,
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

impl<'a> Judge<'a> {
    pub fn new(geometry: &'a Geometry) -> Self {
        let last = geometry.area() - 1;
        let apart = |a: u16, b: u16| {
            [&geometry.row, &geometry.column].map(|line| i32::from(line[a].abs_diff(line[b])))
        };
        let mut weight = Each::new([]);
        for tile in 1..=last {
            let [rows, columns] = apart(home(tile), last);
            weight[tile] = WEIGHT + WEIGHT_PER_LINE * rows.max(columns);
        }
        let costs = |tile: u16| {
            Each::new((0..=last).map(|cell| {
                let steps = apart(cell, home(tile)).map(|n| STEP * n + SQUARED_STEP * n * n);
                weight[tile] * (steps[0] + steps[1])
            }))
        };
        let cost = (0..=last).map(costs).collect();
        let order: Vec<u16> = lines::order(geometry).concat().iter().map(|home| home + 1).collect();
        let mut turn = Each::new([]);
        for (place, &tile) in (0..).zip(&order) {
            turn[tile] = place;
        }
        Self { geometry, weight, cost, order, turn }
    }

    pub fn start(&self, tiles: &[u16]) -> Opinion {
        self.next_astray(tiles, 0, 0)
    }

    /// `tiles` are as before the move.
    pub fn after(&self, before: Opinion, tiles: &[u16], step: Move) -> Opinion {
        let costs = &self.cost[usize::from(step.tile)];
        let cost =
            before.cost + costs[step.to] - costs[step.from] + self.new_conflicts(tiles, step);
        let turn = self.turn[step.tile];
        if turn > before.done {
            Opinion { cost, ..before }
        } else if step.to == home(step.tile) {
            self.next_astray(tiles, turn + 1, cost)
        } else {
            Opinion { cost, done: turn, next_at: step.to }
        }
    }

    /// Lower is better, and the goal is [`i32::MIN`].
    pub fn rank(&self, opinion: Opinion, gap: u16) -> i32 {
        let Some(&next) = self.order.get(usize::from(opinion.done)) else {
            return i32::MIN;
        };
        let steps_to = |cell| i32::from(self.geometry.distance(opinion.next_at, cell));
        opinion.cost + GAP_STEP * steps_to(gap) + NEXT_STEP * steps_to(home(next))
            - DONE * i32::from(opinion.done)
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
