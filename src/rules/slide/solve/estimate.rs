//! A small network that judges boards of up to 7×7. `examples/fit_estimate` fits it.
//!
//! A board lies in the bottom right corner of a 7×7 one. Each tile that is not home adds a row of
//! weights, for its home and its cell, to the hidden sums, so a move changes them by two rows. The
//! gap's cell adds one more row, and chooses the weights of the output. All is in whole numbers,
//! so every machine finds the same solution.

use std::sync::LazyLock;

use super::beam::Judge;
use super::geometry::{Each, Geometry, Move, home};
use crate::rules::slide::board::GAP;

pub const SIDE: usize = 7;
pub const CELLS: usize = SIDE * SIDE;
pub const HIDDEN: usize = 128;
/// The gap's rows are those of the last home. The output's weights follow them.
const GAP_HOME: usize = CELLS - 1;
const OUTPUT: usize = CELLS;

pub static FITTED: LazyLock<Estimate> =
    LazyLock::new(|| Estimate::from_bytes(include_bytes!("../../../../assets/estimate.bin")));

#[derive(Clone, Copy)]
#[repr(align(32))]
struct Row([i16; HIDDEN]);

pub struct Estimate {
    /// By home, and then by cell.
    rows: Vec<Row>,
    /// What each row adds straight to the output.
    direct: Vec<i32>,
}

pub struct Estimator<'a> {
    estimate: &'a Estimate,
    /// Where each cell of the board is in the 7×7.
    places: Each<usize>,
}

#[derive(Clone, Copy)]
pub struct Sums {
    hidden: [i16; HIDDEN],
    direct: i32,
    astray: i32,
}

impl Estimate {
    /// Each row's hidden weights in two bytes, and then its direct one in four, little end first.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let row = |bytes: &[u8; 2 * HIDDEN + 4]| {
            let (hidden, direct) = (bytes.as_chunks().0, bytes.as_chunks().0[HIDDEN / 2]);
            (
                Row(std::array::from_fn(|it| i16::from_le_bytes(hidden[it]))),
                i32::from_le_bytes(direct),
            )
        };
        let (rows, direct) = bytes.as_chunks().0.iter().map(row).unzip();
        Self { rows, direct }
    }
}

impl<'a> Estimator<'a> {
    pub fn suits(geometry: &Geometry) -> bool {
        usize::from(geometry.rows.max(geometry.columns)) <= SIDE
    }

    pub fn new(estimate: &'a Estimate, geometry: &Geometry) -> Self {
        let place = |cell| {
            let below = usize::from(geometry.rows - 1 - geometry.row[cell]);
            GAP_HOME - below * SIDE - usize::from(geometry.columns - 1 - geometry.column[cell])
        };
        Self { estimate, places: Each::new((0..geometry.area()).map(place)) }
    }

    #[inline(always)]
    fn row(&self, home: usize, cell: u16) -> (&[i16; HIDDEN], i32) {
        let index = home * CELLS + self.places[cell];
        (&self.estimate.rows[index].0, self.estimate.direct[index])
    }
}

impl Judge for Estimator<'_> {
    type Opinion = Sums;

    /// Each tile is taken from its home, whose row is all zeros, to its cell.
    fn start(&self, tiles: &[u16]) -> Sums {
        let goal = Sums { hidden: [0; HIDDEN], direct: 0, astray: 0 };
        let placed = (0..).zip(tiles).filter(|(_, tile)| **tile != GAP);
        placed.fold(goal, |sums, (to, &tile)| {
            self.after(&sums, tiles, Move { tile, from: home(tile), to })
        })
    }

    #[inline(always)]
    fn after(&self, before: &Sums, _: &[u16], Move { tile, from, to }: Move) -> Sums {
        let own = self.places[home(tile)];
        let ((left, lost), (entered, gained)) = (self.row(own, from), self.row(own, to));
        let mut hidden = before.hidden;
        for unit in 0..HIDDEN {
            hidden[unit] = hidden[unit].wrapping_sub(left[unit]).wrapping_add(entered[unit]);
        }
        let astray = before.astray + i32::from(from == home(tile)) - i32::from(to == home(tile));
        Sums { hidden, direct: before.direct - lost + gained, astray }
    }

    #[inline(always)]
    fn rank(&self, sums: &Sums, gap: u16) -> i32 {
        let ((added, direct), (weights, _)) = (self.row(GAP_HOME, gap), self.row(OUTPUT, gap));
        let mut rank = sums.direct + direct;
        for unit in 0..HIDDEN {
            let active = sums.hidden[unit].wrapping_add(added[unit]).max(0);
            rank = rank.wrapping_add(i32::from(active).wrapping_mul(weights[unit].into()));
        }
        if sums.astray == 0 { i32::MIN } else { rank }
    }
}
