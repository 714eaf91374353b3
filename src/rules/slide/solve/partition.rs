//! Which tiles have a table together, and what the tables of a board hold: the links for each size
//! of pattern, then the distances of each pattern, and then the automaton of repeats.

use super::crew::{Crew, Next};
use super::distances::{self, bits_of_a_zone};
use super::geometry::{Geometry, home};
use super::links::{self, Row};
use super::orders::Orders;
use super::repeats::{self, STATE_BYTES};
use super::zones::{Zones, set_of};
use crate::rules::Size;

pub const PATTERNS: usize = 3;

#[derive(Clone, Copy, Debug)]
pub struct Partition {
    pub side: u8,
    /// Each has up to six tiles, in rising order.
    pub patterns: [&'static [u16]; PATTERNS],
    /// The longest run of moves that the automaton refuses, and the states that it has room for.
    pub longest_repeat: u8,
    pub states: u16,
}

/// Of some seventy partitions, this one needed the fewest nodes for random boards.
pub const FIFTEEN: Partition = Partition {
    side: 4,
    patterns: [&[5, 6, 9, 10, 13, 14], &[4, 7, 8, 11, 12, 15], &[1, 2, 3]],
    longest_repeat: 12,
    states: 13_500,
};

impl Partition {
    pub fn size(self) -> Size {
        Size::new(self.side, self.side)
    }
}

/// Where everything lies in the tables of a partition. It takes a millisecond or so to make.
pub struct Layout {
    pub partition: Partition,
    pub geometry: Geometry,
    pub zones: Zones,
    pub orders: Orders,
    /// Of the patterns, each once.
    sizes: Vec<usize>,
}

impl Layout {
    pub fn new(partition: Partition) -> Self {
        let geometry = Geometry::new(partition.size());
        let mut sizes = partition.patterns.map(<[u16]>::len).to_vec();
        sizes.sort_unstable();
        sizes.dedup();
        Self {
            partition,
            zones: Zones::new(&geometry, &sizes),
            orders: Orders::new(sizes[sizes.len() - 1]),
            geometry,
            sizes,
        }
    }

    pub fn bytes(&self) -> usize {
        self.start(PATTERNS) + usize::from(self.partition.states) * STATE_BYTES
    }

    pub fn links<'a>(&self, bytes: &'a [u8], pattern: usize) -> &'a [Row] {
        let tiles = self.partition.patterns[pattern].len();
        let rows = bytes.as_chunks().0.as_chunks().0;
        &rows[self.rows_before(tiles)..self.rows_before(tiles + 1)]
    }

    pub fn distances<'a>(&self, bytes: &'a [u8], pattern: usize) -> &'a [u8] {
        &bytes[self.start(pattern)..self.start(pattern + 1)]
    }

    pub fn automaton<'a>(&self, bytes: &'a [u8]) -> &'a [[u8; STATE_BYTES]] {
        bytes[self.start(PATTERNS)..].as_chunks().0
    }

    /// `None` if it is told to stop.
    pub fn build(&self, crew: Crew, keep_going: &mut dyn FnMut() -> bool) -> Option<Vec<u8>> {
        let Self { partition, geometry, zones, orders, sizes } = self;
        let links = sizes.iter().map(|&tiles| links::table(geometry, zones, orders, tiles));
        let links = links.collect::<Vec<_>>().concat();
        let work = |job: usize, keep_going: &mut dyn FnMut() -> bool| {
            let Some(tiles) = partition.patterns.get(job) else {
                return repeats::automaton(geometry, partition.longest_repeat, keep_going);
            };
            let homes = set_of(tiles.iter().map(|&tile| home(tile)));
            let goal = zones.number(homes, geometry.area() - 1).into();
            distances::table(tiles.len(), goal, self.links(&links, job), orders, keep_going)
        };
        let (mut bytes, mut is_wanted) = (links.clone(), true);
        crew.share(PATTERNS + 1, work, |part| {
            bytes.extend(part.unwrap_or_default());
            is_wanted = keep_going();
            if is_wanted { Next::Together } else { Next::Stop }
        });
        is_wanted.then_some(())?;
        assert!(bytes.len() <= self.bytes(), "the automaton has too little room");
        bytes.resize(self.bytes(), 0);
        Some(bytes)
    }

    /// Of the links for patterns with fewer tiles.
    fn rows_before(&self, tiles: usize) -> usize {
        let smaller = self.sizes.iter().filter(|&&size| size < tiles);
        smaller.map(|&size| self.zones.of_size(size).len()).sum()
    }

    /// The byte where a pattern's distances begin, or after the last pattern, the automaton.
    fn start(&self, pattern: usize) -> usize {
        let bytes = |tiles: &&[u16]| {
            self.zones.of_size(tiles.len()).len() * bits_of_a_zone(tiles.len()) / 8
        };
        let earlier: usize = self.partition.patterns[..pattern].iter().map(bytes).sum();
        self.rows_before(usize::MAX) * size_of::<Row>() + earlier
    }
}

pub struct Tables {
    pub layout: Layout,
    pub bytes: Vec<u8>,
}
