//! Numbers the *zones* of a pattern: the cells that its tiles take, with a region that they leave
//! to the gap. The gap roams its region for free, since other tiles' moves are not the pattern's.

use super::geometry::Geometry;

/// A bit for each cell.
pub type Cells = u16;

/// The most cells that a board with tables can have.
pub const CELLS: usize = Cells::BITS as usize;

#[derive(Clone, Copy)]
pub struct Zone {
    pub taken: Cells,
    pub region: Cells,
}

/// By the number of tiles, and then by the cells that they take.
pub struct Zones([Vec<Zone>; CELLS]);

impl Zones {
    /// For patterns of these sizes.
    pub fn new(geometry: &Geometry, sizes: &[usize]) -> Self {
        let (board, columns) = (set_of(0..geometry.area()), geometry.columns);
        let not_leftmost = set_of((0..geometry.area()).filter(|&cell| geometry.column[cell] > 0));
        let roam = |mut region: Cells, free: Cells| loop {
            let sideways = (region << 1 & not_leftmost) | (region & not_leftmost) >> 1;
            let grown = (region | sideways | region << columns | region >> columns) & free;
            if grown == std::mem::replace(&mut region, grown) {
                break region;
            }
        };
        let mut zones: [Vec<Zone>; CELLS] = Default::default();
        for taken in (0..board).filter(|taken| sizes.contains(&(taken.count_ones() as usize))) {
            let mut free = board & !taken;
            while free != 0 {
                let region = roam(1 << free.trailing_zeros(), free);
                zones[taken.count_ones() as usize].push(Zone { taken, region });
                free ^= region;
            }
        }
        Self(zones)
    }

    /// In the order of their numbers, which start from 0 for each size.
    pub fn of_size(&self, tiles: usize) -> &[Zone] {
        &self.0[tiles]
    }

    pub fn number(&self, taken: Cells, gap: u16) -> u16 {
        let zones = self.of_size(taken.count_ones() as usize);
        let first = zones.partition_point(|zone| zone.taken < taken);
        let others = zones[first..].iter().take_while(|zone| zone.region & 1 << gap == 0);
        (first + others.count()) as u16
    }
}

pub fn set_of(cells: impl Iterator<Item = u16>) -> Cells {
    cells.fold(0, |set, cell| set | 1 << cell)
}
