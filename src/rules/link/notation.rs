//! A board as text, and as JSON.

use std::collections::HashMap;
use std::fmt;

use super::board::{EMPTY, LONGEST_SIDE};
use super::{Board, Kind};
use crate::formats::text::{self, Row};
use crate::i18n::{Message, msg};
use crate::rules::{Cell, Size};

impl Board {
    /// Reads board text. Kinds keep their numbers if all of them are numbers, and are otherwise
    /// numbered as they appear.
    pub fn parse(text: &str) -> Result<Self, Message> {
        let rows = text::board_rows(text)?;
        let size = measure(&rows)?;
        let words = || rows.iter().flat_map(|row| &row.words);
        let numbers: Option<Vec<Kind>> = words().map(|word| plain_number(word)).collect();
        let kinds = numbers.unwrap_or_else(|| {
            let mut known = HashMap::from([(".", EMPTY), ("0", EMPTY)]);
            let number = |word| {
                let next = (known.len() - 1) as Kind;
                *known.entry(word).or_insert(next)
            };
            words().map(String::as_str).map(number).collect()
        });
        Ok(Self::new(size, size.cells().zip(kinds)))
    }

    fn rows(&self) -> impl Iterator<Item = impl Iterator<Item = Option<Kind>>> {
        let Size { columns, rows } = self.size();
        (1..=rows)
            .map(move |row| (1..=columns).map(move |column| self.kind(Cell::new(row, column))))
    }
}

fn measure(rows: &[Row]) -> Result<Size, Message> {
    let Some(first) = rows.first() else {
        return Err(msg!(
            "There is no board here. Write one row on each line, with spaces between the cells."
        ));
    };
    for (index, row) in rows.iter().enumerate() {
        if row.words.iter().any(|word| word == "/") {
            return Err(msg!(
                "Line {}: a link-match board cannot hold a /. Write each row on a line of its own.",
                row.line
            ));
        }
        if row.words.len().max(index + 1) > usize::from(LONGEST_SIDE) {
            return Err(msg!(
                "Line {}: the board is too large. The limit is {} columns and {} rows.",
                row.line,
                LONGEST_SIDE,
                LONGEST_SIDE
            ));
        }
        if row.words.len() != first.words.len() {
            return Err(msg!(
                "Line {}: the number of cells in this row is {}, but the first row has {}. Write . or 0 for an empty cell.",
                row.line,
                row.words.len(),
                first.words.len()
            ));
        }
    }
    Ok(Size::new(first.words.len() as u8, rows.len() as u8))
}

/// `07` and `+7` are words, and so other kinds than `7`.
fn plain_number(word: &str) -> Option<Kind> {
    match word {
        "." | "0" => Some(EMPTY),
        _ if word.starts_with(['0', '+']) => None,
        _ => word.parse().ok(),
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
    type Error = Message;

    fn try_from(rows: Vec<Vec<Kind>>) -> Result<Self, Message> {
        let columns = rows.first().map_or(0, Vec::len);
        let sides = 1..=usize::from(LONGEST_SIDE);
        let fits = sides.contains(&columns) && sides.contains(&rows.len());
        if !fits || rows.iter().any(|row| row.len() != columns) {
            return Err(msg!(
                "A board must be a rectangle with sides from 1 to {}.",
                LONGEST_SIDE
            ));
        }
        let size = Size::new(columns as u8, rows.len() as u8);
        Ok(Self::new(
            size,
            size.cells().zip(rows.into_iter().flatten()),
        ))
    }
}
