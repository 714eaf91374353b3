//! The search without tables, for a board of any size.

use super::conflicts::Conflicts;
use super::geometry::{Each, Geometry, Move, cell_of};
use super::ida::{End, Meter, Search};
use crate::rules::slide::Board;
use crate::rules::slide::board::GAP;

/// A millisecond or two of search.
const NODES_BETWEEN_REPORTS: u64 = 1 << 15;

pub struct DepthFirst<'a> {
    geometry: &'a Geometry,
    tiles: Each<u16>,
    gap: u16,
    next_report: u64,
    /// Filled from the goal backward.
    line: Vec<u16>,
}

impl<'a> DepthFirst<'a> {
    pub fn new(geometry: &'a Geometry, board: &Board) -> Self {
        Self {
            geometry,
            tiles: Each::new(board.tiles().iter().copied()),
            gap: cell_of(board, GAP),
            next_report: 0,
            line: Vec::new(),
        }
    }

    /// If the search ends here, whether with a solution.
    fn explore(
        &mut self,
        bound: u32,
        gap: u16,
        came_from: u16,
        allowed: u32,
        meter: &mut Meter,
    ) -> Option<bool> {
        if meter.progress.nodes >= self.next_report {
            self.next_report = meter.progress.nodes + NODES_BETWEEN_REPORTS.min(meter.unspent());
            if !meter.report() {
                return Some(false);
            }
        }
        for &from in &self.geometry.neighbours[gap] {
            if from == came_from {
                continue;
            }
            meter.progress.nodes += 1;
            let (tile, to) = (self.tiles[from], gap);
            let step = Move { tile, from, to };
            let end = match Conflicts(self.geometry).after(bound, &mut self.tiles, step) {
                0 => Some(true),
                left if left >= allowed => None,
                left => {
                    (self.tiles[from], self.tiles[to]) = (GAP, tile);
                    let end = self.explore(left, from, gap, allowed - 1, meter);
                    (self.tiles[from], self.tiles[to]) = (tile, GAP);
                    end
                }
            };
            if end.is_some() {
                self.line.push(tile);
                return end;
            }
        }
        None
    }
}

impl Search for DepthFirst<'_> {
    const LONG: Option<u64> = Some(500_000);

    fn at_least(&self) -> u32 {
        Conflicts(self.geometry).start(&self.tiles)
    }

    fn within(&mut self, moves: u32, meter: &mut Meter) -> Option<End> {
        Some(if self.explore(self.at_least(), self.gap, self.gap, moves, meter)? {
            End::Solved(self.line.drain(..).rev().collect())
        } else {
            End::Stopped
        })
    }
}
