//! Which kind of tile stands in each cell.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Gravity;
use super::layout::Layout;
use super::sight::Sight;
use crate::rules::{Cell, Size};

/// Counted from 1.
pub type Kind = u16;

pub(super) const EMPTY: Kind = 0;

/// The most rows or columns whose ring can still be named by a [`Cell`].
pub(super) const LONGEST_SIDE: u8 = u8::MAX - 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pair {
    pub from: Cell,
    pub to: Cell,
}

/// In JSON, a list of rows with 0 for an empty cell.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<Vec<Kind>>", into = "Vec<Vec<Kind>>")]
pub struct Board {
    size: Size,
    kinds: Vec<Kind>,
    count: usize,
    sight: Sight,
    fingerprint: u64,
}

impl Board {
    pub(super) fn new(size: Size, tiles: impl IntoIterator<Item = (Cell, Kind)>) -> Self {
        let mut board = Self {
            size,
            kinds: vec![EMPTY; size.area()],
            count: 0,
            sight: Sight::empty(size),
            fingerprint: 0,
        };
        for (cell, kind) in tiles {
            board.set(cell, kind);
        }
        board
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// `None` for an empty cell, and outside the board.
    pub fn kind(&self, cell: Cell) -> Option<Kind> {
        let kind = self
            .size
            .contains(cell)
            .then(|| self.kinds[self.size.index(cell)]);
        kind.filter(|&kind| kind != EMPTY)
    }

    /// How many tiles there are.
    pub fn count(&self) -> usize {
        self.count
    }

    /// Every pair that can be joined, once each, in reading order.
    pub fn pairs(&self) -> Vec<Pair> {
        let mut pairs = Vec::new();
        for cells in self.cells_by_kind().values() {
            pairs.extend(self.pairs_among(cells));
        }
        pairs.sort_unstable_by_key(|pair| (pair.from, pair.to));
        pairs
    }

    pub fn settle(&mut self, gravity: Gravity) {
        *self = Layout::new(self.clone(), gravity).into_board();
    }

    pub(super) fn has_pair(&self) -> bool {
        (self.cells_by_kind().values()).any(|cells| self.pairs_among(cells).next().is_some())
    }

    fn pairs_among(&self, cells: &[Cell]) -> impl Iterator<Item = Pair> {
        cells.iter().enumerate().flat_map(move |(index, &from)| {
            (cells[index + 1..].iter())
                .filter(move |&&to| self.sight.connects(from, to))
                .map(move |&to| Pair { from, to })
        })
    }

    /// Whether the cells hold two different tiles of one kind.
    pub(super) fn matches(&self, a: Cell, b: Cell) -> bool {
        a != b && self.kind(a).is_some() && self.kind(a) == self.kind(b)
    }

    pub(super) fn joins(&self, Pair { from, to }: Pair) -> bool {
        self.matches(from, to) && self.sight.connects(from, to)
    }

    pub(super) fn sight(&self) -> &Sight {
        &self.sight
    }

    /// In reading order.
    pub fn tiles(&self) -> impl Iterator<Item = (Cell, Kind)> {
        (self.kinds.iter().enumerate())
            .filter(|&(_, &kind)| kind != EMPTY)
            .map(|(index, &kind)| (self.size.cell(index), kind))
    }

    pub(super) fn cells_by_kind(&self) -> BTreeMap<Kind, Vec<Cell>> {
        let mut cells = BTreeMap::<Kind, Vec<Cell>>::new();
        for (cell, kind) in self.tiles() {
            cells.entry(kind).or_default().push(cell);
        }
        cells
    }

    /// The kind of every tile, in ascending order.
    pub(super) fn faces(&self) -> Vec<Kind> {
        let mut faces: Vec<Kind> = self.tiles().map(|(_, kind)| kind).collect();
        faces.sort_unstable();
        faces
    }

    pub(super) fn is_paired(&self) -> bool {
        (self.cells_by_kind().values()).all(|cells| cells.len() % 2 == 0)
    }

    /// Whether the two have their tiles in the same cells.
    pub(super) fn has_outline_of(&self, other: &Self) -> bool {
        let cell = |(cell, _)| cell;
        self.size == other.size && self.tiles().map(cell).eq(other.tiles().map(cell))
    }

    /// A 64-bit hash of the tiles, kept up to date as they move.
    pub(super) fn fingerprint(&self) -> u64 {
        self.fingerprint
    }

    pub(super) fn set(&mut self, cell: Cell, kind: Kind) {
        let index = self.size.index(cell);
        let old = std::mem::replace(&mut self.kinds[index], kind);
        let key = |kind| scatter((index as u64) << Kind::BITS | u64::from(kind));
        self.fingerprint ^= key(old) ^ key(kind);
        if (old == EMPTY) != (kind == EMPTY) {
            self.sight.set_blocked(cell, kind != EMPTY);
            self.count = self.count + usize::from(old == EMPTY) - usize::from(kind == EMPTY);
        }
    }
}

/// A Zobrist key that needs no table: the mixing step of SplitMix64.
pub(super) fn scatter(number: u64) -> u64 {
    let mut bits = (number + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}
