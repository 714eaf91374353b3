//! What each move of a pattern's tile does to its zone and order. A search reads it from a table.

use super::geometry::Geometry;
use super::orders::{Orders, Turn};
use super::zones::{Zone, Zones};

/// The most pairs of neighbouring cells that a board with tables can have.
const EDGES: usize = 24;
const LINK_BYTES: usize = 4;

/// A zone's link for each edge.
pub type Row = [[u8; LINK_BYTES]; EDGES];

/// In the table, where no tile of the pattern can cross an edge.
pub const NO_LINK: [u8; LINK_BYTES] = [u8::MAX; LINK_BYTES];

#[derive(Clone, Copy, Default)]
pub struct Link {
    pub zone: u16,
    pub turn: Turn,
}

impl Link {
    #[inline]
    pub fn from_bytes(bytes: [u8; LINK_BYTES]) -> Self {
        let both = u32::from_le_bytes(bytes);
        Self { zone: both as u16, turn: (both >> 16) as Turn }
    }

    fn to_bytes(self) -> [u8; LINK_BYTES] {
        (u32::from(self.zone) | u32::from(self.turn) << 16).to_le_bytes()
    }
}

/// The pairs of neighbouring cells, the lower cell first.
pub fn edges(geometry: &Geometry) -> impl Iterator<Item = [u16; 2]> {
    (0..geometry.area()).flat_map(|cell| {
        let later = geometry.neighbours[cell].iter().filter(move |&&other| other > cell);
        later.map(move |&other| [cell, other])
    })
}

/// A row for each zone of patterns with so many tiles.
pub fn table(geometry: &Geometry, zones: &Zones, orders: &Orders, tiles: usize) -> Vec<u8> {
    let (edges, zones_of_size): (Vec<_>, _) = (edges(geometry).collect(), zones.of_size(tiles));
    let mut table = vec![[NO_LINK; EDGES]; zones_of_size.len()];
    for (links, &Zone { taken, region }) in table.iter_mut().zip(zones_of_size) {
        for (link, &[one, other]) in links.iter_mut().zip(&edges) {
            for (from, to) in [(one, other), (other, one)] {
                if taken >> from & region >> to & 1 != 0 {
                    let after = taken ^ 1 << from ^ 1 << to;
                    let was = (taken & ((1 << from) - 1)).count_ones();
                    let is = (after & ((1 << to) - 1)).count_ones();
                    let (zone, turn) = (zones.number(after, from), orders.turn(was, is));
                    *link = Link { zone, turn }.to_bytes();
                }
            }
        }
    }
    table.into_flattened().into_flattened()
}
