//! Board text, cut into rows: those of a drawn table, of a program's list, or plain lines.

use unicode_normalization::UnicodeNormalization;

use super::cells::{Line, Row, is_between_cells};
use super::error::{BoardFlaw, BoardTextError};
use super::{list, table};
use crate::formats::text::narrow;

const QUOTES: [char; 3] = ['"', '“', '”'];
const SPREADSHEET_ERRORS: [&str; 7] = ["n/a", "div/0!", "value!", "ref!", "name?", "num!", "null!"];

/// Narrowed, in lower case, and without comments.
pub fn rows(text: &str) -> Result<Vec<Row>, BoardTextError> {
    let text: String = narrow(text).to_lowercase().replace(QUOTES, "").nfc().collect();
    for (number, line) in (1..).zip(text.lines()) {
        check(line).map_err(|flaw| BoardTextError::Line(number, flaw))?;
    }
    let mut lines: Vec<Line> = (1..)
        .zip(text.lines())
        .map(|(number, line)| (number, line.split_once('#').map_or(line, |(cells, _)| cells)))
        .filter(|(_, cells)| !cells.trim().is_empty() && !cells.starts_with("sep="))
        .collect();
    while lines.last().is_some_and(|(_, cells)| cells.chars().all(is_between_cells)) {
        lines.pop();
    }
    let drawn = table::rows(&lines).or_else(|| list::rows(&lines));
    Ok(drawn.unwrap_or_else(|| plain_rows(&lines)))
}

/// Refuses what other programs leave in a line, and would change the board unseen.
fn check(line: &str) -> Result<(), BoardFlaw> {
    let (cells, comment) = line.split_once('#').unwrap_or((line, ""));
    match comment.split(is_between_cells).next() {
        Some(word) if SPREADSHEET_ERRORS.contains(&word) => {
            Err(BoardFlaw::SpreadsheetError(format!("#{}", word.to_uppercase())))
        }
        _ if cells.contains("\u{1b}[") => Err(BoardFlaw::ColourCodes),
        _ => Ok(()),
    }
}

fn plain_rows(lines: &[Line]) -> Vec<Row> {
    if !has_blank_between_tabs(lines) {
        return lines.iter().copied().map(Row::read).collect();
    }
    let row = |&(line, text): &Line| {
        let cells = text.split('\t').map(|cell| Row::read((line, cell)));
        Row::new(line, cells.flat_map(|cell| cell.words).collect())
    };
    lines.iter().map(row).collect()
}

/// Tabs may only line the cells up. But rows pasted from a spreadsheet have equally many, and
/// there a blank that is not in every row is a cell.
fn has_blank_between_tabs(lines: &[Line]) -> bool {
    let blanks = |(_, text): &Line| text.split('\t').map(|cell| cell.trim().is_empty()).collect();
    let blanks: Vec<Vec<bool>> = lines.iter().map(blanks).collect();
    blanks.iter().all(|row| row.len() == blanks[0].len())
        && blanks.iter().any(|row| *row != blanks[0])
}
