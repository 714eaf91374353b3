//! Board text, cut into words. What the words mean is up to each game.

use unicode_normalization::UnicodeNormalization;

use super::narrow;
use crate::i18n::{Message, msg};

/// Unlike spaces, two of these in a row look like a spreadsheet's empty cell.
const SEPARATORS: [char; 2] = [',', ';'];
const QUOTES: [char; 3] = ['"', '“', '”'];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// Counted from 1.
    pub line: usize,
    pub words: Vec<String>,
}

/// The lines that hold cells, narrowed and in lower case. A `/` is a word of its own.
pub fn board_rows(text: &str) -> Result<Vec<Row>, Message> {
    let text: String = narrow(text)
        .to_lowercase()
        .replace(QUOTES, "")
        .nfc()
        .collect();
    let mut lines: Vec<(usize, &str)> = (1..)
        .zip(text.lines())
        .map(|(number, line)| {
            (
                number,
                line.split_once('#').map_or(line, |(cells, _)| cells),
            )
        })
        .filter(|(_, cells)| !cells.trim().is_empty() && !cells.starts_with("sep="))
        .collect();
    while lines
        .last()
        .is_some_and(|(_, cells)| cells.chars().all(is_between_cells))
    {
        lines.pop();
    }
    let blank_cell = lines.iter().find(|(_, cells)| has_blank_cell(cells));
    if let Some(&(line, _)) = blank_cell.or_else(|| blank_cell_between_tabs(&lines)) {
        return Err(msg!(
            "Line {}: a cell is left blank between separators. Write . or 0 for an empty cell.",
            line
        ));
    }
    Ok(lines
        .into_iter()
        .map(|(line, cells)| Row {
            line,
            words: words(cells),
        })
        .collect())
}

fn is_between_cells(c: char) -> bool {
    c.is_whitespace() || SEPARATORS.contains(&c)
}

fn words(cells: &str) -> Vec<String> {
    let spaced = cells.replace('/', " / ");
    spaced
        .split(is_between_cells)
        .filter(|word| !word.is_empty())
        .map(str::to_owned)
        .collect()
}

/// Separators at the end of a line move no cell, so they are let pass.
fn has_blank_cell(cells: &str) -> bool {
    cells
        .trim_end_matches(is_between_cells)
        .split(SEPARATORS)
        .any(|cell| cell.trim().is_empty())
}

/// Tabs may only line the cells up. But rows pasted from a spreadsheet have equally many, and
/// there a blank that is not in every row is a cell.
fn blank_cell_between_tabs<'a, 'b>(lines: &'a [(usize, &'b str)]) -> Option<&'a (usize, &'b str)> {
    let blanks = |cells: &'b str| cells.split('\t').map(|cell| cell.trim().is_empty());
    let first: Vec<bool> = blanks(lines.first()?.1).collect();
    let pasted = lines
        .iter()
        .all(|(_, cells)| blanks(cells).count() == first.len());
    let uneven = lines
        .iter()
        .any(|(_, cells)| blanks(cells).ne(first.iter().copied()));
    lines
        .iter()
        .find(|(_, cells)| pasted && uneven && blanks(cells).any(|blank| blank))
}
