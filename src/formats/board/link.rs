//! A link-match board, in which any word is a kind.

use std::collections::HashMap;

use super::cells::{DOT, NO_VALUE, Row, digits};
use super::error::{BoardFlaw, BoardTextError};
use super::rows::rows;
use super::{judge, sheet};
use crate::formats::text::excerpt;
use crate::rules::Size;
use crate::rules::link::{Board, EMPTY, Kind, LONGEST_SIDE, Mark, Word};

/// A sign that a text means another board than the one that was read. The words are excerpts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Doubt {
    OddKinds(Vec<String>),
    /// This word is a kind, though people also write it for an empty cell.
    BlankAsKind(String),
    /// There is one column of equally long words, each of which may be a row.
    Packed,
    /// This line was taken for the board's size, and not for a row.
    Size(usize),
    /// From this line on they are queries, which are not answered.
    Queries(usize),
}

/// Kinds keep their numbers if all of them are numbers, and are otherwise numbered as they appear.
pub fn link(text: &str) -> Result<Board, BoardTextError> {
    read(&board_rows(text)?.0)
}

/// Empty if the text is no board.
pub fn doubts(text: &str) -> Vec<Doubt> {
    let (rows, left_out) = board_rows(text).unwrap_or_default();
    let Ok(board) = read(&rows) else {
        return Vec::new();
    };
    let words: Vec<&str> = words(&rows).collect();
    let word = |cell| words[board.size().index(cell)];
    let odd: Vec<String> = board.unpaired().into_iter().map(|cell| excerpt(word(cell))).collect();
    let blank = board.tiles().map(|(cell, _)| word(cell)).find(|word| looks_blank(word));
    let length = |word: &str| word.chars().count();
    let is_packed = board.size().columns == 1
        && words.iter().all(|word| length(word) == length(words[0]) && length(word) > 1);
    let doubts = if odd.is_empty() {
        [blank.map(|word| Doubt::BlankAsKind(excerpt(word))), is_packed.then_some(Doubt::Packed)]
    } else {
        let blank = blank.map(excerpt).filter(|word| !odd.contains(word));
        [Some(Doubt::OddKinds(odd)), blank.map(Doubt::BlankAsKind)]
    };
    left_out.into_iter().chain(doubts.into_iter().flatten()).collect()
}

/// The rows of the board itself, and a doubt for each other part of the text that was left out.
fn board_rows(text: &str) -> Result<(Vec<Row>, Vec<Doubt>), BoardTextError> {
    let rows = rows(text)?;
    if measure(&rows).is_ok() {
        return Ok((rows, Vec::new()));
    }
    if let Some(filled) = sheet::filled(&rows)? {
        // A title, or a cell that was lost, leaves blanks too. But then the kinds do not pair up.
        let board = read(&filled)?;
        let Some(&cell) = board.unpaired().first() else {
            return Ok((filled, Vec::new()));
        };
        let row = &filled[usize::from(cell.row) - 1];
        let word = excerpt(&row.words[usize::from(cell.column) - 1]);
        return Err(BoardTextError::Line(row.line, BoardFlaw::OddAmongBlanks(word)));
    }
    let Some(exercise) = judge::read(&rows)? else {
        return Ok((rows, Vec::new()));
    };
    let mut left_out = vec![Doubt::Size(exercise.size_line)];
    left_out.extend(exercise.first_query_line.map(Doubt::Queries));
    Ok((exercise.board.to_vec(), left_out))
}

fn read(rows: &[Row]) -> Result<Board, BoardTextError> {
    let size = measure(rows)?;
    let numbers: Option<Vec<Kind>> = words(rows).map(plain_number).collect();
    let kinds = numbers.unwrap_or_else(|| {
        let mut known = HashMap::from([(DOT, EMPTY), ("0", EMPTY)]);
        let number = |word| {
            let next = (known.len() - 1) as Kind;
            *known.entry(word).or_insert(next)
        };
        words(rows).map(number).collect()
    });
    let cells = rows.iter().flat_map(|row| row.words.iter().map(|typed| (row.line, typed)));
    let words = cells.zip(kinds).map(|((line, typed), kind)| {
        let word =
            Word { kind, mark: typed.split_once('/').and_then(|(_, mark)| Mark::parse(mark)) };
        let flaw = || BoardTextError::Line(line, BoardFlaw::MisplacedMark(excerpt(typed)));
        word.is_sound().then_some(word).ok_or_else(flaw)
    });
    Ok(Board::of_words(size, size.cells().zip(words.collect::<Result<Vec<_>, _>>()?)))
}

/// The cells' words in reading order, without their marks.
fn words(rows: &[Row]) -> impl Iterator<Item = &str> {
    let words = rows.iter().flat_map(|row| &row.words);
    words.map(|word| match word.split_once('/') {
        Some(("", _)) => DOT,
        Some((kind, _)) => kind,
        None => word,
    })
}

fn measure(rows: &[Row]) -> Result<Size, BoardTextError> {
    let first = rows.first().ok_or(BoardTextError::NoLinkBoard)?;
    let columns = first.words.len();
    let filled: Vec<&Row> = rows.iter().filter(|row| row.words != [""]).collect();
    if let [_, second, rest @ ..] = &filled[..]
        && let others = second.words.len()
        && others != columns
        && !first.has_blank()
        && !rest.is_empty()
        && rest.iter().all(|row| row.words.len() == others)
    {
        let flaw = BoardFlaw::OddFirstRow { cells: columns, others };
        return Err(BoardTextError::Line(first.line, flaw));
    }
    if let Some(row) = rows.iter().find(|row| row.has_blank()) {
        return Err(BoardTextError::Line(row.line, BoardFlaw::BlankCell));
    }
    for (index, row) in rows.iter().enumerate() {
        let cells = row.words.len();
        let flaw = if row.words.iter().any(|word| word == "/") {
            BoardFlaw::SlashInLinkBoard
        } else if cells.max(index + 1) > usize::from(LONGEST_SIDE) {
            BoardFlaw::LinkBoardTooLarge
        } else if cells != columns {
            BoardFlaw::UnevenLinkRow { cells, first: columns }
        } else {
            continue;
        };
        return Err(BoardTextError::Line(row.line, flaw));
    }
    Ok(Size::new(columns as u8, rows.len() as u8))
}

/// `07` and `+7` are words, and so other kinds than `7`.
fn plain_number(word: &str) -> Option<Kind> {
    if word == DOT {
        return Some(EMPTY);
    }
    match digits(word).as_str() {
        "0" => Some(EMPTY),
        digits if digits.starts_with(['0', '+']) => None,
        digits => digits.parse().ok(),
    }
}

fn looks_blank(word: &str) -> bool {
    word.chars().all(|c| "-_.0·□空".contains(c)) || word == "-1" || NO_VALUE.contains(&word)
}
