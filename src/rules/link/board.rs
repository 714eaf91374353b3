//! Which kind of tile stands in each cell.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::gravity::{Gravity, Lane};
use super::path;
use super::sight::Sight;
use crate::rules::{Cell, Size};

/// Counted from 1.
pub type Kind = u16;

pub const EMPTY: Kind = 0;

/// The most rows or columns whose ring can still be named by a [`Cell`].
pub const LONGEST_SIDE: u8 = u8::MAX - 1;

/// With more tiles of a kind, following each one's sight is quicker than trying every two.
const MOST_TRIED_IN_PAIRS: usize = 256;

/// Rows that are uneven, or too few, too many or too long for a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotARectangle;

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
    /// The cells are inside `size`, whose sides are at most [`LONGEST_SIDE`].
    pub(crate) fn new(size: Size, tiles: impl IntoIterator<Item = (Cell, Kind)>) -> Self {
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
            if cells.len() <= MOST_TRIED_IN_PAIRS {
                pairs.extend(self.pairs_among(cells));
            } else {
                pairs.extend(cells.iter().flat_map(|&from| self.pairs_from(from)));
            }
        }
        pairs.sort_unstable_by_key(|pair| (pair.from, pair.to));
        pairs
    }

    /// The path with the fewest bends, and then the fewest cells, between two tiles of one kind.
    pub fn path(&self, from: Cell, to: Cell) -> Option<Vec<Cell>> {
        (self.matches(from, to)).then(|| path::shortest(&self.sight, from, to))?
    }

    /// The best way between two tiles of one kind that need more than two bends, which shows a
    /// player why they did not match. `None` if there is a path, or no way at all.
    pub fn detour(&self, from: Cell, to: Cell) -> Option<Vec<Cell>> {
        if !self.matches(from, to) || self.sight.connects(from, to) {
            return None;
        }
        path::winding(self.size, from, to, |cell| self.kind(cell).is_none())
    }

    /// Lets the tiles fall until they are at rest.
    pub fn settle(&mut self, gravity: Gravity) {
        for pass in gravity.passes() {
            for cell in self.size.cells() {
                let lane = pass.lane(self.size, cell);
                if lane.cell(0) == cell {
                    self.pack(lane);
                }
            }
        }
    }

    fn pack(&mut self, lane: Lane) {
        let mut pile = 0;
        for height in 0..lane.length() {
            if let Some(kind) = self.kind(lane.cell(height)) {
                if height != pile {
                    self.set(lane.cell(height), EMPTY);
                    self.set(lane.cell(pile), kind);
                }
                pile += 1;
            }
        }
    }

    pub fn has_pair(&self) -> bool {
        (self.cells_by_kind().values()).any(|cells| self.pairs_among(cells).next().is_some())
    }

    fn pairs_among(&self, cells: &[Cell]) -> impl Iterator<Item = Pair> {
        cells.iter().enumerate().flat_map(move |(index, &from)| {
            (cells[index + 1..].iter())
                .filter(move |&&to| self.sight.connects(from, to))
                .map(move |&to| Pair { from, to })
        })
    }

    /// The pairs of a tile with those after it.
    fn pairs_from(&self, from: Cell) -> impl Iterator<Item = Pair> {
        let mut partners: Vec<Cell> = (self.sight.stops(from))
            .filter(|&to| to > from && self.matches(from, to))
            .collect();
        partners.sort_unstable();
        partners.dedup();
        partners.into_iter().map(move |to| Pair { from, to })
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
        self.unpaired().is_empty()
    }

    /// The first tile of each kind that occurs an odd number of times.
    pub fn unpaired(&self) -> Vec<Cell> {
        let kinds = self.cells_by_kind().into_values();
        let odd = kinds.filter(|cells| cells.len() % 2 == 1);
        odd.map(|cells| cells[0]).collect()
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

    fn rows(&self) -> impl Iterator<Item = impl Iterator<Item = Option<Kind>>> {
        let Size { columns, rows } = self.size();
        (1..=rows)
            .map(move |row| (1..=columns).map(move |column| self.kind(Cell::new(row, column))))
    }
}

/// One row a line, in aligned columns, with no line break after the last.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let highest = self.tiles().map(|(_, kind)| kind).max();
        let width = highest.map_or(1, |kind| kind.to_string().len());
        let word = |kind: Option<Kind>| match kind {
            Some(kind) => format!("{kind:>width$}"),
            None => format!("{:>width$}", '.'),
        };
        let lines: Vec<String> = self
            .rows()
            .map(|row| row.map(word).collect::<Vec<_>>().join(" "))
            .collect();
        f.write_str(&lines.join("\n"))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}\n")
    }
}

impl From<Board> for Vec<Vec<Kind>> {
    fn from(board: Board) -> Self {
        board
            .rows()
            .map(|row| row.map(|kind| kind.unwrap_or(EMPTY)).collect())
            .collect()
    }
}

impl TryFrom<Vec<Vec<Kind>>> for Board {
    type Error = NotARectangle;

    fn try_from(rows: Vec<Vec<Kind>>) -> Result<Self, NotARectangle> {
        let columns = rows.first().map_or(0, Vec::len);
        let sides = 1..=usize::from(LONGEST_SIDE);
        let fits = sides.contains(&columns) && sides.contains(&rows.len());
        if !fits || rows.iter().any(|row| row.len() != columns) {
            return Err(NotARectangle);
        }
        let size = Size::new(columns as u8, rows.len() as u8);
        Ok(Self::new(
            size,
            size.cells().zip(rows.into_iter().flatten()),
        ))
    }
}

/// A Zobrist key that needs no table: the mixing step of SplitMix64.
pub(super) fn scatter(number: u64) -> u64 {
    let mut bits = (number + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}
