//! The cells of a level that is being made.

use serde::{Deserialize, Serialize};

use crate::rules::link::{
    Board, COLUMNS, EMPTY, HOLE, Mark, Plan, ROWS, SIGNS, TILE, Word, word_of,
};
use crate::rules::{Cell, Size};

/// Of a size that can be played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Stored", into = "Stored")]
pub struct Shape {
    size: Size,
    words: Vec<Word>,
    /// Otherwise every tile is of kind 1, and has only a mark that a shape has a sign for.
    is_fixed: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Stored {
    Signs(Vec<String>),
    Fixed(Board),
}

impl Shape {
    pub(super) fn empty(size: Size) -> Self {
        Self { size, words: vec![Word::default(); size.area()], is_fixed: false }
    }

    pub(super) fn of(plan: &Plan) -> Self {
        let words = plan.words().map(|(_, word)| word).collect();
        Self { size: plan.size, words, is_fixed: plan.fixed.is_some() }
    }

    pub(super) fn fixed(board: &Board) -> Self {
        let words = board.size().cells().map(|cell| board.word(cell)).collect();
        Self { size: board.size(), words, is_fixed: true }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn is_fixed(&self) -> bool {
        self.is_fixed
    }

    pub fn word(&self, cell: Cell) -> Word {
        if self.size.contains(cell) { self.words[self.size.index(cell)] } else { Word::default() }
    }

    /// What a cell would hold if this were painted on it.
    pub fn holding(&self, word: Word) -> Word {
        if self.is_fixed { word } else { word_of(sign_of(word)) }
    }

    pub fn paint(&mut self, cell: Cell, word: Word) {
        if self.size.contains(cell) {
            self.words[self.size.index(cell)] = self.holding(word);
        }
    }

    /// Leaves the faces to the deal again, and so the keys, fuses and gifts too.
    pub fn loosen(&mut self) {
        self.is_fixed = false;
        self.words = self.words.iter().map(|&word| self.holding(word)).collect();
    }

    pub fn tiles(&self) -> usize {
        self.words.iter().filter(|word| word.kind != EMPTY).count()
    }

    /// Keeps the drawing centred, and clamps each side to what can be played.
    pub fn resize(&mut self, columns: u8, rows: u8) {
        let size = Size::new(
            columns.clamp(*COLUMNS.start(), *COLUMNS.end()),
            rows.clamp(*ROWS.start(), *ROWS.end()),
        );
        let from = |place: u8, new: u8, old: u8| (place + old / 2).saturating_sub(new / 2);
        let words = size.cells().map(|Cell { row, column }| {
            let row = from(row, size.rows, self.size.rows);
            self.word(Cell::new(row, from(column, size.columns, self.size.columns)))
        });
        (self.words, self.size) = (words.collect(), size);
    }

    pub(super) fn board(&self) -> Board {
        Board::of_words(self.size, self.size.cells().zip(self.words.iter().copied()))
    }

    /// As a level's `shape` has them.
    pub(super) fn rows(&self) -> Vec<String> {
        let row = |words: &[Word]| words.iter().copied().map(sign_of).collect();
        self.words.chunks(self.size.columns.into()).map(row).collect()
    }
}

fn sign_of(word: Word) -> char {
    let is_its = |sign: &(char, Mark)| Some(sign.1) == word.mark;
    let plain = if word.kind == EMPTY { HOLE } else { TILE };
    SIGNS.into_iter().find(is_its).map_or(plain, |sign| sign.0)
}

impl From<Shape> for Stored {
    fn from(shape: Shape) -> Self {
        if shape.is_fixed { Self::Fixed(shape.board()) } else { Self::Signs(shape.rows()) }
    }
}

impl TryFrom<Stored> for Shape {
    type Error = &'static str;

    fn try_from(stored: Stored) -> Result<Self, Self::Error> {
        const UNFIT: &str = "no shape that can be played";
        let shape = match stored {
            Stored::Fixed(board) => Self::fixed(&board),
            Stored::Signs(rows) => {
                let words = rows.iter().map(|row| row.chars().map(word_of).collect());
                let board = Board::try_from(words.collect::<Vec<_>>()).map_err(|_| UNFIT)?;
                Self { is_fixed: false, ..Self::fixed(&board) }
            }
        };
        let fits = COLUMNS.contains(&shape.size.columns) && ROWS.contains(&shape.size.rows);
        fits.then_some(shape).ok_or(UNFIT)
    }
}
