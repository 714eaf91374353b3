//! A link-match board as a spreadsheet saves it, with nothing in an empty cell.

use super::cells::{DOT, Row};
use super::error::{BoardFlaw, BoardTextError};

/// With a dot for each blank. `None` unless there is one, and all rows have equally many cells.
pub fn filled(rows: &[Row]) -> Result<Option<Vec<Row>>, BoardTextError> {
    let cells = |row: &Row| row.words.len() + row.last_separators;
    let has_blank = rows.iter().any(|row| row.has_blank() || row.is_open());
    if !has_blank || rows.iter().any(|row| cells(row) != cells(&rows[0])) {
        return Ok(None);
    }
    if has_headings(rows) {
        return Err(BoardTextError::Line(rows[0].line, BoardFlaw::Headings));
    }
    // A separator that ends every row makes no column.
    let used = |row: &Row| row.words.iter().rposition(|word| !word.is_empty());
    let Some(last) = rows.iter().filter_map(used).max() else {
        return Ok(None);
    };
    let fill = |row: &Row| {
        let word = |column| row.words.get(column).filter(|it: &&String| !it.is_empty());
        let words = (0..=last).map(|column| word(column).map_or(DOT, String::as_str).to_owned());
        Row::new(row.line, words.collect())
    };
    Ok(Some(rows.iter().map(fill).collect()))
}

/// Whether the corner is blank, and the columns and rows are numbered or lettered from there.
fn has_headings(rows: &[Row]) -> bool {
    let counts_up = |words: Vec<&String>| {
        let place = |word: &String| match word.as_bytes() {
            [letter @ b'a'..=b'z'] => Some(usize::from(letter - b'a')),
            _ => word.parse().ok(),
        };
        let is_from = |first| (first..).zip(&words).all(|(it, word)| place(word) == Some(it));
        words.len() > 1 && (is_from(0) || is_from(1))
    };
    rows[0].words[0].is_empty()
        && counts_up(rows[0].words[1..].iter().collect())
        && counts_up(rows[1..].iter().map(|row| &row.words[0]).collect())
}
