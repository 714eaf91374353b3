//! A lower bound for any size that needs no tables: Manhattan distance and linear conflicts.

use super::geometry::{Each, Geometry, Move, home};
use crate::rules::slide::board::GAP;

pub struct Conflicts<'a>(pub &'a Geometry);

impl Conflicts<'_> {
    /// It is 0 only at the goal, and has the parity of the truth.
    pub fn start(&self, tiles: &Each<u16>) -> u32 {
        let geometry = self.0;
        let distances = (0..geometry.area())
            .filter(|&cell| tiles[cell] != GAP)
            .map(|cell| u32::from(geometry.distance(cell, home(tiles[cell]))));
        let rows = (0..geometry.rows).map(|row| self.in_row(tiles, row));
        let columns = (0..geometry.columns).map(|column| self.in_column(tiles, column));
        distances.chain(rows).chain(columns).sum()
    }

    /// `tiles` are as before the move, and are left so.
    #[inline]
    pub fn after(&self, before: u32, tiles: &mut Each<u16>, step: Move) -> u32 {
        let (geometry, home) = (self.0, home(step.tile));
        let vertical = geometry.row[step.from] != geometry.row[step.to];
        let line = if vertical { &geometry.row } else { &geometry.column };
        let [was, is] = [step.from, step.to].map(|cell| line[cell].abs_diff(line[home]));
        let moved = before + u32::from(is) - u32::from(was);
        // Conflicts change only where a tile enters or leaves its own line.
        if was != 0 && is != 0 {
            return moved;
        }
        let conflicts = |tiles: &Each<u16>| {
            if vertical {
                self.in_row(tiles, line[home])
            } else {
                self.in_column(tiles, line[home])
            }
        };
        let old = conflicts(tiles);
        (tiles[step.from], tiles[step.to]) = (GAP, step.tile);
        let new = conflicts(tiles);
        (tiles[step.from], tiles[step.to]) = (step.tile, GAP);
        moved + new - old
    }

    /// Of the tiles that are in their own row, all but one rising run must step out and back in.
    fn in_row(&self, tiles: &Each<u16>, row: u16) -> u32 {
        let geometry = self.0;
        let line = (0..geometry.columns).map(|column| tiles[geometry.cell(row, column)]);
        let own = line.filter(|&tile| tile != GAP && geometry.row[home(tile)] == row);
        detours(own.map(|tile| geometry.column[home(tile)]))
    }

    fn in_column(&self, tiles: &Each<u16>, column: u16) -> u32 {
        let geometry = self.0;
        let line = (0..geometry.rows).map(|row| tiles[geometry.cell(row, column)]);
        let own = line.filter(|&tile| tile != GAP && geometry.column[home(tile)] == column);
        detours(own.map(|tile| geometry.row[home(tile)]))
    }
}

/// Two moves for each place outside a longest rising run, which patience sorting finds.
fn detours(places: impl Iterator<Item = u16>) -> u32 {
    let (mut pile_tops, mut outside) = (0_u32, 0);
    for place in places {
        let higher = pile_tops >> place << place;
        outside += u32::from(higher != 0);
        pile_tops ^= (higher & higher.wrapping_neg()) | (1 << place);
    }
    2 * outside
}
