//! One row of board text, cut into words. What the words mean is up to each game.

use crate::formats::text::without_zero_fraction;
use crate::rules::link::Mark;

/// Unlike spaces, two of these in a row look like a spreadsheet's empty cell.
pub const SEPARATORS: [char; 2] = [',', ';'];

/// The word for an empty cell, or for the gap.
pub const DOT: &str = ".";

/// Between the two numbers of a size.
pub const TIMES: [char; 3] = ['x', '×', '*'];

/// What programs print for no value.
pub const NO_VALUE: [&str; 4] = ["none", "null", "nil", "nan"];

/// A line's number, counted from 1, and its text.
pub type Line<'a> = (usize, &'a str);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    pub line: usize,
    /// A `/` with no mark after it is a word of its own. A cell left blank is an empty word.
    pub words: Vec<String>,
    /// Those after its last word, which may or may not stand before blank cells.
    pub last_separators: usize,
}

impl Row {
    pub fn new(line: usize, words: Vec<String>) -> Self {
        Self { line, words, last_separators: 0 }
    }

    pub fn read((line, text): Line) -> Self {
        let cells = text.trim_end_matches(is_between_cells);
        Self {
            line,
            words: cells.split(SEPARATORS).flat_map(words).collect(),
            last_separators: text[cells.len()..].matches(SEPARATORS).count(),
        }
    }

    pub fn is_open(&self) -> bool {
        self.last_separators > 0
    }

    pub fn has_blank(&self) -> bool {
        self.words.iter().any(String::is_empty)
    }
}

pub fn is_between_cells(c: char) -> bool {
    c.is_whitespace() || SEPARATORS.contains(&c)
}

/// The digits of a whole number that a spreadsheet or NumPy wrote as `7.0`, `7.` or `7.00e+00`.
/// Any other word stays as it is.
pub fn digits(word: &str) -> String {
    match word.parse::<f64>() {
        Ok(number) if word.contains("e+") && number.fract() == 0.0 => number.to_string(),
        _ => word.strip_suffix('.').unwrap_or(without_zero_fraction(word)).to_owned(),
    }
}

fn words(cell: &str) -> Vec<String> {
    if cell.trim().is_empty() {
        return vec![String::new()];
    }
    let spaced = |word: &str| match word.split_once('/') {
        Some((_, mark)) if Mark::parse(mark).is_some() => word.to_owned(),
        _ => word.replace('/', " / "),
    };
    let spaced: Vec<String> = cell.split_whitespace().map(spaced).collect();
    spaced.iter().flat_map(|word| word.split_whitespace()).map(str::to_owned).collect()
}
