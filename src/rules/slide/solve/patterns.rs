//! Additive pattern databases (Korf and Felner, 2002) for square boards of up to 16 cells.
//!
//! The tiles are split into three patterns. A pattern's table holds, for each arrangement of its
//! tiles, the fewest moves of those tiles that bring them home. No move counts in two tables, so
//! their sum is a lower bound. So is the sum for the board mirrored in its diagonal.

use super::geometry::{Each, Geometry, Move, home};
use super::ida::Bound;
use crate::rules::Size;
use crate::rules::slide::board::GAP;

/// An index holds a tile's cell in this many bits. That leaves a table two thirds empty, but a
/// move changes the index with one XOR.
const BITS: usize = 4;
const CELL: usize = (1 << BITS) - 1;
const ARRANGEMENTS_BETWEEN_REPORTS: usize = 1 << 13;

#[derive(Clone, Copy, Debug)]
pub struct Partition {
    pub side: u8,
    pub patterns: [&'static [u8]; 3],
}

pub const FIFTEEN: Partition = Partition {
    side: 4,
    patterns: [&[1, 5, 6, 9, 10, 13], &[7, 8, 11, 12, 14, 15], &[2, 3, 4]],
};

impl Partition {
    pub fn size(self) -> Size {
        Size::new(self.side, self.side)
    }

    /// Of the three tables, one after another.
    pub fn bytes(self) -> usize {
        self.patterns.into_iter().map(entries).sum()
    }

    /// `None` if it is told to stop.
    pub fn build(self, keep_going: &mut dyn FnMut() -> bool) -> Option<Vec<u8>> {
        let mut bytes = vec![0; self.bytes()];
        let mut rest = &mut bytes[..];
        for pattern in self.patterns {
            let table = rest.split_off_mut(..entries(pattern))?;
            fill(table, pattern, self.size(), keep_going)?;
        }
        Some(bytes)
    }
}

fn entries(pattern: &[u8]) -> usize {
    1 << (BITS * pattern.len())
}

/// Searches breadth first from the goal. Other tiles move for free, so a position is an arrangement of
/// the pattern with the whole region that the gap can roam.
fn fill(
    table: &mut [u8],
    pattern: &[u8],
    size: Size,
    keep_going: &mut dyn FnMut() -> bool,
) -> Option<()> {
    let geometry = Geometry::new(size);
    let beside = Each::new((0..geometry.area()).map(|cell| {
        let cells = geometry.neighbours[cell].iter();
        cells.fold(0_u16, |set, &cell| set | 1 << cell)
    }));
    let roam = |gap: u8, taken: u16| {
        let (mut region, mut edge) = (0_u16, 1_u16 << gap);
        while edge != 0 {
            region |= edge;
            edge = members(edge).fold(0, |set, cell| set | beside[cell]) & !(region | taken);
        }
        region
    };
    let cells = |index: usize| (0..pattern.len()).map(move |n| (index >> (BITS * n) & CELL) as u8);
    let taken = |index| cells(index).fold(0_u16, |set, cell| set | 1 << cell);

    let homes = pattern.iter().map(|&tile| usize::from(home(tile)));
    let goal = homes.rfold(0, |index, cell| index << BITS | cell);
    let mut gaps_seen = vec![0_u16; table.len()];
    gaps_seen[goal] = roam(geometry.area() - 1, taken(goal));
    let mut layer = vec![(goal as u32, gaps_seen[goal])];
    let mut moves = 0;
    while !layer.is_empty() {
        moves += 1;
        let mut next_layer = Vec::new();
        for batch in layer.chunks(ARRANGEMENTS_BETWEEN_REPORTS) {
            keep_going().then_some(())?;
            for &(index, region) in batch {
                let (index, taken) = (index as usize, taken(index as usize));
                for (n, from) in cells(index).enumerate() {
                    for to in members(beside[from] & region) {
                        let next = index ^ usize::from(from ^ to) << (BITS * n);
                        let seen = gaps_seen[next];
                        if seen & 1 << from != 0 {
                            continue;
                        }
                        if seen == 0 {
                            table[next] = moves;
                        }
                        let region = roam(from, taken ^ (1 << from | 1 << to));
                        gaps_seen[next] |= region;
                        next_layer.push((next as u32, region));
                    }
                }
            }
        }
        layer = next_layer;
    }
    Some(())
}

fn members(mut set: u16) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let cell = (set != 0).then_some(set.trailing_zeros() as u8)?;
        set &= set - 1;
        Some(cell)
    })
}

/// The tables of a partition, ready for look-ups.
pub struct Patterns<'a> {
    area: u8,
    /// Each with the place of its index in an [`Arrangement`].
    tables: [(&'a [u8], usize); 3],
    /// Where a tile's cell, and its mirror image's, stand in an [`Arrangement`].
    shifts: Each<[u8; 2]>,
    mirrored_cell: Each<u8>,
}

/// The cell of every tile, in the order of the patterns: the three indexes side by side.
type Arrangement = u64;

impl<'a> Patterns<'a> {
    pub fn new(partition: Partition, bytes: &'a [u8]) -> Self {
        let (side, area) = (partition.side, partition.side * partition.side);
        let mirrored_cell = Each::new((0..area).map(|cell| cell % side * side + cell / side));
        let mut shifts = Each::<[u8; 2]>::new([]);
        for (n, tile) in partition.patterns.concat().into_iter().enumerate() {
            let shift = (BITS * n) as u8;
            shifts[tile][0] = shift;
            shifts[mirrored_cell[home(tile)] + 1][1] = shift;
        }
        let mut start = 0;
        let tables = partition.patterns.map(|pattern| {
            let table = &bytes[start..][..entries(pattern)];
            start += table.len();
            (table, usize::from(shifts[pattern[0]][0]))
        });
        Self {
            area,
            tables,
            shifts,
            mirrored_cell,
        }
    }

    /// Puts a tile on a cell, or takes it off.
    fn toggle(&self, [plain, mirrored]: [Arrangement; 2], tile: u8, cell: u8) -> [Arrangement; 2] {
        let [shift, mirrored_shift] = self.shifts[tile];
        [
            plain ^ Arrangement::from(cell) << shift,
            mirrored ^ Arrangement::from(self.mirrored_cell[cell]) << mirrored_shift,
        ]
    }

    fn sum(&self, arrangement: Arrangement) -> u32 {
        let look_up = |&(table, shift): &(&[u8], usize)| {
            u32::from(table[(arrangement >> shift) as usize & (table.len() - 1)])
        };
        self.tables.iter().map(look_up).sum()
    }
}

impl Bound for Patterns<'_> {
    type State = [Arrangement; 2];

    fn start(&self, tiles: &Each<u8>) -> Self::State {
        let cells = (0..self.area).filter(|&cell| tiles[cell] != GAP);
        cells.fold([0; 2], |state, cell| self.toggle(state, tiles[cell], cell))
    }

    fn after(&self, before: Self::State, _: &mut Each<u8>, step: Move) -> Self::State {
        let lifted = self.toggle(before, step.tile, step.from);
        self.toggle(lifted, step.tile, step.to)
    }

    fn at_least(&self, [plain, mirrored]: Self::State) -> u32 {
        self.sum(plain).max(self.sum(mirrored))
    }
}
