//! What stays the same while a plain board is searched: where its cells lie, and how tiles fall.

use crate::rules::link::board::scatter;
use crate::rules::link::{Gravity, Pair};
use crate::rules::{Cell, Size};

/// Enough for 24×12, with two rows to spare for looking down from the last.
pub const SPOTS: usize = 368;
/// The rows or columns that a mask has room for, with the ring.
pub const LINES: usize = u32::BITS as usize;
/// Spots are read this many at a time.
pub const CHUNK: usize = size_of::<u64>();

/// A cell's place in reading order, where each row ends in a spot that is always empty.
pub type Spot = u16;

pub struct Frame {
    pub size: Size,
    /// From a spot to the one below it.
    pub stride: usize,
    /// How many chunks hold the board.
    pub chunks: usize,
    /// Whether tiles fall along rows first.
    pub is_sideways: bool,
    /// A random number for each chunk, for keys.
    pub salts: [u64; SPOTS / CHUNK],
    /// For each pass of the gravity.
    pub falls: Vec<[Fall; SPOTS]>,
    cells: [Cell; SPOTS],
}

/// Where a spot is in its lane.
#[derive(Clone, Copy, Default)]
pub struct Fall {
    pub height: u8,
    /// An empty spot, at the top.
    pub above: Spot,
}

impl Frame {
    pub fn has_room_for(size: Size) -> bool {
        let (stride, chunks) = spread(size);
        let longest = usize::from(size.rows.max(size.columns));
        chunks * CHUNK + 2 * stride <= SPOTS && longest + 2 <= LINES
    }

    /// `None` without gravity, or if the board is too large.
    pub fn new(size: Size, gravity: Gravity) -> Option<Self> {
        let (stride, chunks) = Self::has_room_for(size).then(|| spread(size))?;
        let first = gravity.passes().first()?;
        let mut frame = Self {
            size,
            stride,
            chunks,
            is_sideways: first.lane(size, Cell::new(1, 1)) == first.lane(size, Cell::new(1, 2)),
            salts: std::array::from_fn(|chunk| scatter(chunk as u64)),
            falls: Vec::new(),
            cells: [Cell::new(0, 0); SPOTS],
        };
        for cell in size.cells() {
            frame.cells[frame.index(cell)] = cell;
        }
        for pass in gravity.passes() {
            let mut falls = [Fall::default(); SPOTS];
            for lane in pass.lanes(size) {
                let mut above = size.columns.into();
                for height in (0..lane.length()).rev() {
                    let index = frame.index(lane.cell(height));
                    falls[index] = Fall { height, above };
                    above = index as Spot;
                }
            }
            frame.falls.push(falls);
        }
        Some(frame)
    }

    pub fn index(&self, cell: Cell) -> usize {
        usize::from(cell.row - 1) * self.stride + usize::from(cell.column - 1)
    }

    pub fn cell(&self, spot: Spot) -> Cell {
        self.cells[usize::from(spot)]
    }

    pub fn pair(&self, spots: [Spot; 2]) -> Pair {
        let [from, to] = spots.map(|spot| self.cell(spot));
        Pair { from, to }
    }
}

/// The stride and the chunks.
fn spread(size: Size) -> (usize, usize) {
    let stride = usize::from(size.columns) + 1;
    (stride, (stride * usize::from(size.rows)).div_ceil(CHUNK))
}
