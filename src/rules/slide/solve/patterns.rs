//! Additive pattern databases (Korf and Felner, 2002) for square boards of up to 16 cells.
//!
//! The tiles are split into three patterns. A pattern's table gives, for each arrangement of its
//! tiles and the gap, the fewest moves of those tiles that bring them home. No move counts in two
//! tables, so their sum is a lower bound. So is the sum for the board mirrored in its diagonal.

use super::distances::bits_of_a_zone;
use super::geometry::home;
use super::links::{Link, NO_LINK, Row};
use super::orders::{self, Orders};
use super::partition::{Layout, Tables};
use super::zones::set_of;

/// Where the tiles of one pattern are.
#[derive(Clone, Copy, Default)]
#[repr(align(4))]
pub struct Part {
    zone: u16,
    /// The number of their order, above the two lowest bits of their fewest moves.
    code: u16,
}

/// The tables of one pattern, ready for look-ups.
#[derive(Clone, Copy)]
pub struct Pattern<'a> {
    layout: &'a Layout,
    tiles: &'a [u16],
    links: &'a [Row],
    distances: &'a [u8],
    bits_of_a_zone: usize,
}

impl<'a> Pattern<'a> {
    pub fn new(Tables { layout, bytes }: &'a Tables, number: usize) -> Self {
        let tiles = layout.partition.patterns[number];
        Self {
            layout,
            tiles,
            links: layout.links(bytes, number),
            distances: layout.distances(bytes, number),
            bits_of_a_zone: bits_of_a_zone(tiles.len()),
        }
    }

    pub fn has(&self, tile: u16) -> bool {
        self.tiles.contains(&tile)
    }

    /// Its part of a solvable board, and the fewest moves of its tiles.
    pub fn start(&self, board: &[u16], gap: u16) -> (Part, u8) {
        let Layout { geometry, zones, orders, .. } = self.layout;
        let own = || (0..).zip(board.iter().copied()).filter(|&(_, tile)| self.has(tile));
        let zone = zones.number(set_of(own().map(|(cell, _)| cell)), gap);
        let order = orders::number(&own().map(|(_, tile)| tile).collect::<Vec<_>>());
        let distance: u16 = own().map(|(cell, tile)| geometry.distance(cell, home(tile))).sum();
        let code = order << 2 | self.bit(zone, order) << 1 | (distance % 2);
        let part = Part { zone, code };
        // The goal is the only place from which no move leads nearer.
        let nearer = |&part: &Part| {
            let links = self.links[usize::from(part.zone)].iter().filter(|&&link| link != NO_LINK);
            let mut next = links.map(|&link| self.after(part, Link::from_bytes(link), orders));
            next.find_map(|(part, is_nearer)| is_nearer.then_some(part))
        };
        (part, std::iter::successors(nearer(&part), nearer).count() as u8)
    }

    /// For one of its tiles crossing this edge into the gap.
    #[inline]
    pub fn link(&self, part: Part, edge: u8) -> Link {
        Link::from_bytes(self.links[usize::from(part.zone)][usize::from(edge)])
    }

    /// The part after a move, and whether that took it nearer to the goal.
    #[inline]
    pub fn after(&self, part: Part, Link { zone, turn }: Link, orders: &Orders) -> (Part, bool) {
        let order = orders.after(turn, part.code >> 2);
        // One move more and one move fewer differ in the bit that the table holds.
        let farther = (part.code + 1) % 4;
        let nearer = self.bit(zone, order) ^ farther >> 1;
        let code = order << 2 | (farther ^ nearer << 1);
        (Part { zone, code }, nearer != 0)
    }

    #[inline]
    fn bit(&self, zone: u16, order: u16) -> u16 {
        let bit = usize::from(zone) * self.bits_of_a_zone + usize::from(order);
        u16::from(self.distances[bit / 8] >> (bit % 8) & 1)
    }
}
