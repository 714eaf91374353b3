//! A plain board in a few hundred bytes, so that a move is made on a copy.

use super::frame::{CHUNK, Frame, LINES, SPOTS, Spot};
use crate::rules::Cell;
use crate::rules::link::{Board, Kind};

/// Kinds are numbered anew, from 1 to below this.
pub const KINDS: usize = u64::BITS as usize;

#[derive(Clone)]
pub struct Position {
    /// 0 for an empty spot.
    pub kinds: [u8; SPOTS],
    /// For each row, a bit for each column that has a tile.
    pub rows: [u32; LINES],
    pub columns: [u32; LINES],
}

impl Position {
    /// The board must be at rest. `kinds` are fewer than [`KINDS`], in ascending order. `None` if the
    /// board has another.
    pub fn new(board: &Board, kinds: &[Kind], frame: &Frame) -> Option<Self> {
        let mut position = Self { kinds: [0; SPOTS], rows: [0; LINES], columns: [0; LINES] };
        for (cell, kind) in board.tiles() {
            let number = 1 + kinds.binary_search(&kind).ok()?;
            position.kinds[frame.index(cell)] = number as u8;
            position.flip(cell);
        }
        Some(position)
    }

    pub fn is_clear(&self) -> bool {
        self.rows == [0; LINES]
    }

    /// The position once two tiles are gone and the others have fallen.
    #[inline]
    pub fn after(&self, pair: [Spot; 2], frame: &Frame) -> Self {
        let mut next = self.clone();
        for gap in remove(&mut next.kinds, pair, frame) {
            next.flip(frame.cell(gap));
        }
        next
    }

    /// A 64-bit hash of that position, for less than it costs to make. `scratch` starts as zeros.
    #[inline]
    pub fn key_after(&self, pair: [Spot; 2], frame: &Frame, scratch: &mut [u8; SPOTS]) -> u64 {
        let used = frame.chunks * CHUNK;
        scratch[..used].copy_from_slice(&self.kinds[..used]);
        remove(scratch, pair, frame);
        hash(scratch, frame)
    }

    /// Whether an open pair can never be wrong: it is the last of its kind, and its tiles top their
    /// lanes. No other tile then moves for it, now or later, so its going only opens paths. With two
    /// passes, a tile does not stay on top.
    pub fn is_safe(&self, [a, b]: [Spot; 2], frame: &Frame) -> bool {
        let [falls] = &frame.falls[..] else {
            return false;
        };
        let is_on_top = |spot: Spot, twin: Spot| {
            let above = falls[usize::from(spot)].above;
            above == twin || self.kinds[usize::from(above)] == 0
        };
        let kind = self.kinds[usize::from(a)];
        is_on_top(a, b)
            && is_on_top(b, a)
            && self.kinds.iter().filter(|&&it| it == kind).count() == 2
    }

    /// A byte for each spot of a chunk, with its top bit set if its tile has a twin `step` further.
    #[inline]
    pub fn twins(&self, start: usize, step: usize) -> u64 {
        const TOPS: u64 = 0x8080_8080_8080_8080;
        // No kind has the top bit, so nothing carries over into the next byte.
        let filled = |bytes: u64| (bytes + !TOPS) & TOPS;
        let kinds = self.chunk(start);
        filled(kinds) & !filled(kinds ^ self.chunk(start + step))
    }

    /// Whether a path joins two different cells. As in `Sight`, it has the form of an H.
    #[inline]
    pub fn connects(&self, a: Cell, b: Cell) -> bool {
        is_bridged(&self.rows, (a.row, a.column), (b.row, b.column))
            || is_bridged(&self.columns, (a.column, a.row), (b.column, b.row))
    }

    fn chunk(&self, start: usize) -> u64 {
        let bytes = self.kinds[start..start + CHUNK].try_into();
        u64::from_le_bytes(bytes.expect("a whole chunk"))
    }

    fn flip(&mut self, Cell { row, column }: Cell) {
        self.rows[usize::from(row)] ^= 1 << column;
        self.columns[usize::from(column)] ^= 1 << row;
    }
}

/// Takes two tiles off, and lets the others fall. Gives the two spots that are left empty.
#[inline]
fn remove(kinds: &mut [u8; SPOTS], mut gaps: [Spot; 2], frame: &Frame) -> [Spot; 2] {
    for falls in &frame.falls {
        let [first, second] = gaps;
        // Should they share a lane, closing the lower gap would move the higher.
        let is_lower = falls[usize::from(first)].height < falls[usize::from(second)].height;
        gaps = if is_lower { [second, first] } else { gaps };
        for gap in &mut gaps {
            loop {
                let above = falls[usize::from(*gap)].above;
                let kind = kinds[usize::from(above)];
                kinds[usize::from(*gap)] = kind;
                if kind == 0 {
                    break;
                }
                *gap = above;
            }
        }
    }
    gaps
}

/// UMAC's NH, with its two halves folded together.
#[inline]
fn hash(kinds: &[u8; SPOTS], frame: &Frame) -> u64 {
    let (chunks, _) = kinds.as_chunks::<CHUNK>();
    let salted = |at: usize| u64::from_le_bytes(chunks[at]).wrapping_add(frame.salts[at]);
    let product = |at| u128::from(salted(2 * at)) * u128::from(salted(2 * at + 1));
    let sum = (0..frame.chunks.div_ceil(2)).map(product).fold(0, u128::wrapping_add);
    sum as u64 ^ (sum >> u64::BITS) as u64
}

/// Whether legs along these lines have a bridge. Each end is a line and a place along it.
#[inline]
fn is_bridged(lines: &[u32; LINES], a: (u8, u8), b: (u8, u8)) -> bool {
    let leg = |(line, place): (u8, u8)| span(lines[usize::from(line) % LINES], place);
    let mut places = leg(a) & leg(b);
    let (mut line, far) = (a.0.min(b.0) + 1, a.0.max(b.0));
    while places != 0 && line < far {
        places &= !lines[usize::from(line) % LINES];
        line += 1;
    }
    places != 0
}

/// A place, and the empty ones on both sides of it.
#[inline]
fn span(line: u32, place: u8) -> u32 {
    let (before, after) = (line & ((1 << place) - 1), line & (!1 << place));
    let first = (before << 1 | 1).ilog2();
    (after.wrapping_sub(1) & !after) >> first << first
}
