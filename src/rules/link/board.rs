//! Which kind of tile stands in each cell, and with which mark.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::gravity::{Gravity, Lane};
use super::marks::Mark;
use super::path;
use super::sight::Sight;
use super::word::{EMPTY, Kind, Word};
use crate::rules::{Cell, Size};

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
#[serde(try_from = "Vec<Vec<Word>>", into = "Vec<Vec<Word>>")]
pub struct Board {
    size: Size,
    words: Vec<Word>,
    count: usize,
    /// These three count marks.
    marked: usize,
    keys: usize,
    burnt: usize,
    sight: Sight,
    fingerprint: u64,
}

impl Board {
    /// The cells are inside `size`, whose sides are at most [`LONGEST_SIDE`].
    pub(crate) fn of_words(size: Size, words: impl IntoIterator<Item = (Cell, Word)>) -> Self {
        let mut board = Self {
            size,
            words: vec![Word::default(); size.area()],
            count: 0,
            marked: 0,
            keys: 0,
            burnt: 0,
            sight: Sight::empty(size),
            fingerprint: 0,
        };
        for (cell, word) in words {
            board.set(cell, word);
        }
        board
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// `None` for an empty cell, and outside the board.
    pub fn kind(&self, cell: Cell) -> Option<Kind> {
        Some(self.word(cell).kind).filter(|&kind| kind != EMPTY)
    }

    pub fn mark(&self, cell: Cell) -> Option<Mark> {
        self.word(cell).mark
    }

    /// Outside the board, that of an empty cell.
    pub fn word(&self, cell: Cell) -> Word {
        let index = self.size.contains(cell).then(|| self.size.index(cell));
        index.map_or(Word::default(), |index| self.words[index])
    }

    /// Every mark, stones included, in reading order.
    pub fn marks(&self) -> impl Iterator<Item = (Cell, Mark)> {
        let words = self.words.iter().enumerate().filter(|_| self.has_marks());
        words.filter_map(|(index, word)| word.mark.map(|mark| (self.size.cell(index), mark)))
    }

    pub fn stones(&self) -> impl Iterator<Item = Cell> {
        self.marks().filter_map(|(cell, mark)| (mark == Mark::Stone).then_some(cell))
    }

    /// The pairs that the shortest fuse has left, and its cell.
    pub fn shortest_fuse(&self) -> Option<(u16, Cell)> {
        let fuse = |(cell, mark): (Cell, Mark)| Some((mark.fuse()?, cell));
        self.marks().filter_map(fuse).min()
    }

    pub fn has_marks(&self) -> bool {
        self.marked > 0
    }

    /// Whether a key is on the board, so that its locks hold.
    pub fn is_locked(&self) -> bool {
        self.keys > 0
    }

    /// Whether a fuse has run out, after which no tile can be picked.
    pub fn is_burnt(&self) -> bool {
        self.burnt > 0
    }

    /// Whether a tile with this mark can be picked just now.
    #[inline]
    pub fn frees(&self, mark: Option<Mark>) -> bool {
        !self.is_burnt()
            && match mark {
                Some(Mark::Ice) => false,
                Some(Mark::Lock) => !self.is_locked(),
                _ => true,
            }
    }

    /// How many tiles there are.
    pub fn count(&self) -> usize {
        self.count
    }

    /// Every pair that can be joined, once each, in reading order.
    pub fn pairs(&self) -> Vec<Pair> {
        let mut pairs = Vec::new();
        for cells in self.free_by_kind().values() {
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
        self.matches(from, to).then(|| path::shortest(&self.sight, from, to))?
    }

    /// The best way between two tiles of one kind that need more than two bends, which shows a
    /// player why they did not match. `None` if there is a path, or no way at all.
    pub fn detour(&self, from: Cell, to: Cell) -> Option<Vec<Cell>> {
        if !self.matches(from, to) || self.sight.connects(from, to) {
            return None;
        }
        path::winding(self.size, from, to, |cell| !self.word(cell).blocks())
    }

    /// Lets the tiles fall until they are at rest.
    pub fn settle(&mut self, gravity: Gravity) {
        self.settle_with(gravity, &mut |_, _| {});
    }

    /// The same, telling `changed` as [`Self::pack`] does.
    pub(super) fn settle_with(
        &mut self,
        gravity: Gravity,
        changed: &mut impl FnMut(Cell, Option<Cell>),
    ) {
        // Among stones, the second pass may give the first more to do.
        let mut before = !self.fingerprint;
        while std::mem::replace(&mut before, self.fingerprint) != self.fingerprint {
            for pass in gravity.passes() {
                for lane in pass.lanes(self.size) {
                    self.pack(lane, changed);
                }
            }
        }
    }

    /// Lets one lane's tiles fall, and gives the height of its topmost pile. `changed` is told of
    /// each cell that changes, and where its new tile came from if it has one.
    pub(super) fn pack(&mut self, lane: Lane, changed: &mut impl FnMut(Cell, Option<Cell>)) -> u8 {
        let mut fill = |board: &mut Self, height, from: Option<Cell>| {
            let word = from.map_or(Word::default(), |from| board.word(from));
            board.set(lane.cell(height), word);
            changed(lane.cell(height), from);
        };
        // Cells are emptied last, since most are filled again and then leave `sight` as it is.
        let (mut pile, mut old_top) = (0, 0);
        for height in 0..lane.length() {
            let cell = lane.cell(height);
            let word = self.words[self.size.index(cell)];
            if word.kind != EMPTY {
                if height != pile {
                    fill(self, pile, Some(cell));
                }
                (pile, old_top) = (pile + 1, height + 1);
            } else if word == Word::STONE {
                (pile..old_top).for_each(|height| fill(self, height, None));
                (pile, old_top) = (height + 1, height + 1);
            }
        }
        (pile..old_top).for_each(|height| fill(self, height, None));
        pile
    }

    pub fn has_pair(&self) -> bool {
        self.free_by_kind().values().any(|cells| self.pairs_among(cells).next().is_some())
    }

    fn pairs_among(&self, cells: &[Cell]) -> impl Iterator<Item = Pair> {
        cells.iter().enumerate().flat_map(move |(index, &from)| {
            cells[index + 1..]
                .iter()
                .filter(move |&&to| self.sight.connects(from, to))
                .map(move |&to| Pair { from, to })
        })
    }

    /// The pairs of a tile with those after it.
    fn pairs_from(&self, from: Cell) -> impl Iterator<Item = Pair> {
        let mut partners: Vec<Cell> =
            self.sight.stops(from).filter(|&to| to > from && self.matches(from, to)).collect();
        partners.sort_unstable();
        partners.dedup();
        partners.into_iter().map(move |to| Pair { from, to })
    }

    /// Whether the cells hold two different tiles of one kind, which can both be picked.
    pub(super) fn matches(&self, a: Cell, b: Cell) -> bool {
        a != b
            && self.kind(a).is_some()
            && self.kind(a) == self.kind(b)
            && self.frees(self.mark(a))
            && self.frees(self.mark(b))
    }

    pub(super) fn joins(&self, Pair { from, to }: Pair) -> bool {
        self.matches(from, to) && self.sight.connects(from, to)
    }

    pub(super) fn sight(&self) -> &Sight {
        &self.sight
    }

    /// In reading order.
    pub fn tiles(&self) -> impl Iterator<Item = (Cell, Kind)> {
        let tiles = self.words.iter().enumerate().filter(|(_, word)| word.kind != EMPTY);
        tiles.map(|(index, word)| (self.size.cell(index), word.kind))
    }

    pub(super) fn cells_by_kind(&self) -> BTreeMap<Kind, Vec<Cell>> {
        let mut cells = BTreeMap::<Kind, Vec<Cell>>::new();
        for (cell, kind) in self.tiles() {
            cells.entry(kind).or_default().push(cell);
        }
        cells
    }

    fn free_by_kind(&self) -> BTreeMap<Kind, Vec<Cell>> {
        let mut cells = self.cells_by_kind();
        cells.values_mut().for_each(|cells| cells.retain(|&cell| self.frees(self.mark(cell))));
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
        let odd = self.cells_by_kind().into_values().filter(|cells| cells.len() % 2 == 1);
        odd.map(|cells| cells[0]).collect()
    }

    /// Whether the two have their tiles in the same cells, and their stones too.
    pub fn has_outline_of(&self, other: &Self) -> bool {
        let cell = |(cell, _)| cell;
        self.size == other.size
            && self.tiles().map(cell).eq(other.tiles().map(cell))
            && self.stones().eq(other.stones())
    }

    /// A 64-bit hash of the tiles, kept up to date as they move.
    pub(super) fn fingerprint(&self) -> u64 {
        self.fingerprint
    }

    pub(super) fn set(&mut self, cell: Cell, word: Word) {
        let index = self.size.index(cell);
        let old = std::mem::replace(&mut self.words[index], word);
        let key = |word: Word| {
            let mark = word.mark.map_or(0, Mark::number);
            scatter(mark << 48 | (index as u64) << Kind::BITS | u64::from(word.kind))
        };
        self.fingerprint ^= key(old) ^ key(word);
        if old.blocks() != word.blocks() {
            self.sight.set_blocked(cell, word.blocks());
        }
        let recount = |count: &mut usize, is_one: fn(Word) -> bool| {
            *count = *count + usize::from(is_one(word)) - usize::from(is_one(old));
        };
        recount(&mut self.count, |it| it.kind != EMPTY);
        if old.mark != word.mark {
            recount(&mut self.marked, |it| it.mark.is_some());
            recount(&mut self.keys, |it| it.mark == Some(Mark::Key));
            recount(&mut self.burnt, |it| it.mark == Some(Mark::Fuse(0)));
        }
    }

    fn rows(&self) -> impl Iterator<Item = &[Word]> {
        self.words.chunks(self.size.columns.max(1).into())
    }
}

/// One row a line, in aligned columns, with no line break after the last.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = self.words.iter().map(|word| word.to_string().len()).max().unwrap_or(1);
        let word = |word: &Word| format!("{:>width$}", word.to_string());
        let lines: Vec<String> =
            self.rows().map(|row| row.iter().map(word).collect::<Vec<_>>().join(" ")).collect();
        f.write_str(&lines.join("\n"))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}\n")
    }
}

impl From<Board> for Vec<Vec<Word>> {
    fn from(board: Board) -> Self {
        board.rows().map(<[Word]>::to_vec).collect()
    }
}

impl TryFrom<Vec<Vec<Word>>> for Board {
    type Error = NotARectangle;

    fn try_from(rows: Vec<Vec<Word>>) -> Result<Self, NotARectangle> {
        let columns = rows.first().map_or(0, Vec::len);
        let sides = 1..=usize::from(LONGEST_SIDE);
        let fits = sides.contains(&columns) && sides.contains(&rows.len());
        if !fits || rows.iter().any(|row| row.len() != columns) {
            return Err(NotARectangle);
        }
        let size = Size::new(columns as u8, rows.len() as u8);
        Ok(Self::of_words(size, size.cells().zip(rows.into_iter().flatten())))
    }
}

/// A Zobrist key that needs no table: the mixing step of SplitMix64.
pub(super) fn scatter(number: u64) -> u64 {
    let mut bits = (number + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}
