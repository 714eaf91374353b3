//! A board as a program writes it: a list, or a list of rows, in any brackets.

use super::cells::{DOT, Line, NO_VALUE, Row, is_between_cells};

const BRACKETS: [(char, char); 3] = [('[', ']'), ('(', ')'), ('{', '}')];

/// What stands in brackets that hold no others: the text on each of its lines.
type Group = Vec<(usize, String)>;

/// `None` unless the brackets match and enclose every cell, so a bracket can still be a tile.
pub fn rows(lines: &[Line]) -> Option<Vec<Row>> {
    let (&(line, first), rest) = lines.split_first()?;
    let lines = [(line, without_name(first))].into_iter().chain(rest.iter().copied());
    let (groups, is_nested) = groups(lines)?;
    let rows: Vec<Row> = groups.iter().map(joined).collect();
    if !rows.iter().any(has_words) {
        return None;
    }
    Some(match &groups[..] {
        [only] => flat(only),
        _ if !is_nested && rows.iter().all(|row| row.words.len() == 1) => boxed_cells(&rows),
        _ => rows,
    })
}

/// Takes off `board =` and `np.array`.
fn without_name(text: &str) -> &str {
    let is_name = |c: char| c.is_alphanumeric() || "_.!".contains(c);
    let value = match text.split_once('=') {
        Some((name, value)) if name.trim_start().starts_with(is_name) => value,
        _ => text,
    };
    let arguments = value.trim_start().trim_start_matches(is_name);
    let is_call = arguments.starts_with("([") || arguments.starts_with("[[");
    if is_call { arguments } else { value }
}

/// The innermost groups, and whether any stands inside other brackets.
fn groups<'a>(lines: impl Iterator<Item = Line<'a>>) -> Option<(Vec<Group>, bool)> {
    let (mut groups, mut closers, mut is_nested) = (Vec::new(), Vec::new(), false);
    let mut open: Option<Group> = None;
    for (line, c) in lines.flat_map(|(line, text)| text.chars().map(move |c| (line, c))) {
        if let Some(&(_, closer)) = BRACKETS.iter().find(|&&(opener, _)| opener == c) {
            let outer = open.replace(vec![(line, String::new())]);
            if outer.is_some_and(|outer| has_words(&joined(&outer))) {
                return None;
            }
            is_nested |= !closers.is_empty();
            closers.push(closer);
        } else if BRACKETS.iter().any(|&(_, closer)| closer == c) {
            closers.pop().filter(|&expected| expected == c)?;
            groups.extend(open.take());
        } else if let Some(group) = &mut open {
            match group.last_mut() {
                Some((last, text)) if *last == line => text.push(c),
                _ => group.push((line, c.into())),
            }
        } else if !is_between_cells(c) {
            return None;
        }
    }
    closers.is_empty().then_some((groups, is_nested))
}

fn joined(group: &Group) -> Row {
    let texts: Vec<&str> = group.iter().map(|(_, text)| text.as_str()).collect();
    row(group[0].0, &texts.join(" "))
}

/// A single list keeps its lines as rows, and MATLAB's `;` too, unless each holds one cell.
fn flat(group: &Group) -> Vec<Row> {
    let parts = group.iter().flat_map(|(line, text)| text.split(';').map(|part| row(*line, part)));
    let rows: Vec<Row> = parts.filter(has_words).collect();
    if rows.iter().all(|row| row.words.len() == 1) { vec![joined(group)] } else { rows }
}

/// `[a] [ ] [b]` is one row.
fn boxed_cells(cells: &[Row]) -> Vec<Row> {
    let word = |cell: &Row| {
        if has_words(cell) { cell.words[0].clone() } else { DOT.to_owned() }
    };
    cells
        .chunk_by(|a, b| a.line == b.line)
        .map(|cells| Row::new(cells[0].line, cells.iter().map(word).collect()))
        .collect()
}

fn row(line: usize, text: &str) -> Row {
    let mut row = Row::read((line, &text.replace(['\'', '‘', '’'], "")));
    for word in row.words.iter_mut().filter(|word| NO_VALUE.contains(&word.as_str())) {
        *word = DOT.to_owned();
    }
    row
}

fn has_words(row: &Row) -> bool {
    row.words.iter().any(|word| !word.is_empty())
}
