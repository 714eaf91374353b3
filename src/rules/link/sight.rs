//! How far each cell can see over empty cells, which makes the two-bend test a few look-ups.
//!
//! Every path of at most two bends has the form of an H: a leg from each tile, both along rows or
//! both along columns, and a bridge between the legs. A leg may have no length.

use std::ops::RangeInclusive;

use crate::rules::{Cell, Size};

/// Covers the board and the ring around it.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Sight {
    rows: Lines,
    columns: Lines,
}

/// All the rows, or all the columns.
#[derive(Clone, PartialEq, Eq)]
struct Lines {
    length: usize,
    spans: Vec<Span>,
}

/// The run of a line that is made of one cell and the empty cells on both sides of it.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Span {
    first: u8,
    last: u8,
}

/// A line's number, and a place along it.
type Spot = (u8, u8);

impl Sight {
    pub fn empty(size: Size) -> Self {
        Self {
            rows: Lines::empty(size.rows, size.columns),
            columns: Lines::empty(size.columns, size.rows),
        }
    }

    pub fn set_blocked(&mut self, cell: Cell, blocked: bool) {
        self.rows.set_blocked((cell.row, cell.column), blocked);
        self.columns.set_blocked((cell.column, cell.row), blocked);
    }

    /// Whether a path joins two different cells of the board, whatever is in them.
    #[inline]
    pub fn connects(&self, a: Cell, b: Cell) -> bool {
        self.bridge_columns(a, b).next().is_some() || self.bridge_rows(a, b).next().is_some()
    }

    /// The two ends of every bridge.
    pub fn bridges(&self, a: Cell, b: Cell) -> impl Iterator<Item = [Cell; 2]> {
        let upright = move |column| [Cell::new(a.row, column), Cell::new(b.row, column)];
        let level = move |row| [Cell::new(row, a.column), Cell::new(row, b.column)];
        self.bridge_columns(a, b).map(upright).chain(self.bridge_rows(a, b).map(level))
    }

    /// Every cell in which a path from this one meets a tile, some of them many times.
    pub fn stops(&self, from: Cell) -> impl Iterator<Item = Cell> {
        let by_rows = self.rows.stops(&self.columns, (from.row, from.column));
        let by_columns = self.columns.stops(&self.rows, (from.column, from.row));
        by_rows
            .map(|(row, column)| Cell::new(row, column))
            .chain(by_columns.map(|(column, row)| Cell::new(row, column)))
    }

    #[inline]
    fn bridge_columns(&self, a: Cell, b: Cell) -> impl Iterator<Item = u8> {
        self.rows.bridges(&self.columns, (a.row, a.column), (b.row, b.column))
    }

    #[inline]
    fn bridge_rows(&self, a: Cell, b: Cell) -> impl Iterator<Item = u8> {
        self.columns.bridges(&self.rows, (a.column, a.row), (b.column, b.row))
    }
}

impl Span {
    fn places(self) -> RangeInclusive<u8> {
        self.first..=self.last
    }
}

impl Lines {
    fn empty(count: u8, length: u8) -> Self {
        let whole = Span { first: 0, last: length + 1 };
        let length = usize::from(length) + 2;
        Self { length, spans: vec![whole; (usize::from(count) + 2) * length] }
    }

    #[inline]
    fn span(&self, (line, place): Spot) -> Span {
        self.spans[usize::from(line) * self.length + usize::from(place)]
    }

    fn set_blocked(&mut self, (line, place): Spot, blocked: bool) {
        let Span { first, last } = self.span((line, place));
        let spans = &mut self.spans[usize::from(line) * self.length..][..self.length];
        // The tiles that end the span look into it too.
        let before = usize::from(first).saturating_sub(1)..usize::from(place);
        let after = usize::from(place) + 1..(usize::from(last) + 2).min(self.length);
        for span in &mut spans[before] {
            span.last = if blocked { place - 1 } else { last };
        }
        for span in &mut spans[after] {
            span.first = if blocked { place + 1 } else { first };
        }
    }

    /// The tiles that end a bridge or a second leg, after a first leg along these lines.
    fn stops(&self, across: &Self, from: Spot) -> impl Iterator<Item = Spot> {
        self.span(from).places().flat_map(move |place| {
            let bridge = across.span((place, from.0));
            let legs = bridge.places().flat_map(move |line| {
                self.ends(self.span((line, place))).map(move |end| (line, end))
            });
            legs.chain(across.ends(bridge).map(move |line| (line, place)))
        })
    }

    /// The places of the tiles that end a span. The ring ends it without one.
    fn ends(&self, Span { first, last }: Span) -> impl Iterator<Item = u8> {
        let after = (usize::from(last) + 1 < self.length).then(|| last + 1);
        first.checked_sub(1).into_iter().chain(after)
    }

    /// The places that both spots see along their lines, and where the way across is clear.
    #[inline]
    fn bridges(&self, across: &Self, a: Spot, b: Spot) -> impl Iterator<Item = u8> {
        let (from_a, from_b) = (self.span(a), self.span(b));
        let (near, far) = (a.0.min(b.0), a.0.max(b.0));
        let (first, last) = (from_a.first.max(from_b.first), from_a.last.min(from_b.last));
        // A half-open range compiles to a much tighter loop.
        (u16::from(first)..u16::from(last) + 1)
            .map(|place| place as u8)
            .filter(move |&place| across.span((place, near)).last >= far - 1)
    }
}
