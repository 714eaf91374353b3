//! A sliding board. It must hold each tile once, so a wrong guess at its form gives no board.

use super::cells::{DOT, NO_VALUE, Row, TIMES, digits};
use super::error::{BoardFlaw, BoardTextError};
use super::rows::rows;
use crate::formats::text::excerpt;
use crate::rules::Size;
use crate::rules::slide::{self, Board, GAP, Tile};

const GAP_MARKS: &str = ".x×*_-·□空";

/// The cells of the only board whose tiles are written in hexadecimal.
const HEXADECIMAL: usize = 16;

/// Reads a row on each line, rows apart by `/`, or a square count of numbers on one line. A title
/// may come first, and then the size, as `4` or `4x3`. The board may be unsolvable.
pub fn slide(text: &str) -> Result<Board, BoardTextError> {
    let lines = split_at_colon(rows(text)?);
    let width = lines.last().map_or(0, |row| row.words.len());
    let titles = lines.iter().take_while(|row| is_title(row, width)).count();
    let (titles, untitled) = lines.split_at(titles);
    // With several numbers in it, a title is more likely a row with a slip, which is the cause.
    let may_be_row = |row: &Row| row.words.iter().filter_map(|word| number(word)).count() > 1;
    read(&lines).or_else(|error| match read(untitled) {
        Err(_) if untitled.is_empty() || titles.iter().any(may_be_row) => Err(error),
        read => read,
    })
}

fn read(lines: &[Row]) -> Result<Board, BoardTextError> {
    let stated = stated_size(lines)?;
    let mut rows = split_at_slashes(&lines[usize::from(stated.is_some())..]);
    if rows.iter().all(is_packed) {
        for row in &mut rows {
            row.words = row.words[0].chars().map(String::from).collect();
        }
    }
    fill_gap(&mut rows)?;
    if let [row] = &rows[..] {
        rows = fold(row, stated)?;
    }
    let found = measure(&rows)?;
    match stated {
        Some(stated) if stated != found => {
            Err(at(&rows[0], BoardFlaw::NotAsStated { found, stated }))
        }
        _ => read_tiles(found, &rows),
    }
}

/// In `3x3: 1 2 3 …`, what is before the colon counts as a line of its own.
fn split_at_colon(mut lines: Vec<Row>) -> Vec<Row> {
    if let Some(first) = lines.first_mut()
        && let Some(place) = first.words.iter().position(|word| word.contains(':'))
    {
        let mut label: Vec<String> = first.words.drain(..=place).collect();
        let word = label.remove(place);
        let (before, after) = word.split_once(':').unwrap_or_default();
        label.extend((!before.is_empty()).then(|| before.to_owned()));
        first.words.splice(..0, (!after.is_empty()).then(|| after.to_owned()));
        let label = Row::new(first.line, label);
        lines.insert(0, label);
        lines.retain(|row| !row.words.is_empty());
    }
    lines
}

/// A row of the board with one wrong word in it is no title.
fn is_title(row: &Row, width: usize) -> bool {
    let is_cell = |word: &String| is_gap(word) || word.starts_with(|c: char| c.is_ascii_digit());
    let is_text = |word: &String| !is_gap(word) && word.starts_with(char::is_alphabetic);
    !row.words.iter().any(is_cell) || (is_text(&row.words[0]) && row.words.len() != width)
}

fn stated_size(lines: &[Row]) -> Result<Option<Size>, BoardTextError> {
    let [first, rest @ ..] = lines else {
        return Ok(None);
    };
    let number = |word: &str| word.trim().parse::<usize>().ok();
    let text = first.words.join(" ");
    let later = || rest.iter().flat_map(|row| &row.words);
    let is_first_row = is_packed(first)
        && rest.iter().all(|row| is_packed(row) && row.words[0].len() == text.len());
    let is_two_tiles = |row: &Row| row.words.len() == 2 && !has_gap(row) && !row.has_blank();
    let sides = match (text.split_once(TIMES), &first.words[..]) {
        _ if is_first_row && !rest.is_empty() => None,
        // In `2 x 3` the mark is the gap, unless the gap comes later.
        (Some(_), [_, _, _]) if !rest.iter().any(has_gap) => None,
        (Some((columns, rows)), _) => number(columns).zip(number(rows)),
        // A spreadsheet's `1,` is a row that ends in the gap, if that is nowhere else.
        (None, [_]) if first.is_open() && rest.iter().all(is_two_tiles) => None,
        (None, [side]) if !rest.is_empty() => number(side).zip(number(side)),
        // Two bare numbers are a row of tiles, unless a whole board of that size follows.
        (None, [columns, rows]) if later().any(|word| word == columns) => {
            let count = later().filter(|word| *word != "/").count();
            number(columns).zip(number(rows)).filter(|&(a, b)| a.checked_mul(b) == Some(count))
        }
        _ => None,
    };
    sides.map(|(columns, rows)| checked_size(columns, rows, first)).transpose()
}

fn split_at_slashes(lines: &[Row]) -> Vec<Row> {
    let rows = lines.iter().flat_map(|row| {
        let parts = row.words.split(|word| word == "/");
        parts.map(|words| Row { words: words.to_vec(), ..*row })
    });
    rows.filter(|row| !row.words.is_empty()).collect()
}

/// Whether it is one word with a character for each cell, as in `123456780`.
fn is_packed(row: &Row) -> bool {
    let is_cell = |c: char| c.is_ascii_hexdigit() || GAP_MARKS.contains(c);
    matches!(&row.words[..], [word] if word.chars().count() > 1 && word.chars().all(is_cell))
}

/// Where no gap is written, a spreadsheet's one blank cell is the gap.
fn fill_gap(rows: &mut [Row]) -> Result<(), BoardTextError> {
    let mut is_found = rows.iter().any(has_gap);
    for row in rows.iter_mut() {
        for word in row.words.iter_mut().filter(|word| word.is_empty()) {
            if std::mem::replace(&mut is_found, true) {
                return Err(BoardTextError::Line(row.line, BoardFlaw::BlankCell));
            }
            *word = DOT.to_owned();
        }
    }
    let (count, width) = (rows.len(), rows.iter().map(|row| row.words.len()).max());
    let is_short = |row: &&mut Row| row.is_open() && (count == 1 || Some(row.words.len()) < width);
    if !is_found && let Some(row) = rows.iter_mut().find(is_short) {
        row.words.push(DOT.to_owned());
    }
    Ok(())
}

/// Cuts a board that is written as one run of numbers into its rows.
fn fold(row: &Row, stated: Option<Size>) -> Result<Vec<Row>, BoardTextError> {
    let cells = row.words.len();
    let columns = match stated {
        Some(size) if size.area() == cells => size.columns.into(),
        Some(stated) => return Err(at(row, BoardFlaw::CountNotAsStated { cells, stated })),
        None if cells.isqrt().pow(2) == cells => cells.isqrt(),
        None => return Err(at(row, BoardFlaw::NotSquare { cells })),
    };
    let rows = row.words.chunks(columns);
    Ok(rows.map(|words| Row::new(row.line, words.to_vec())).collect())
}

fn measure(rows: &[Row]) -> Result<Size, BoardTextError> {
    let top = rows.first().ok_or(BoardTextError::NoSlideBoard)?;
    let first = top.words.len();
    match rows.iter().find(|row| row.words.len() != first) {
        Some(row) => Err(at(row, BoardFlaw::UnevenSlideRow { cells: row.words.len(), first })),
        None => checked_size(first, rows.len(), top),
    }
}

fn checked_size(columns: usize, rows: usize, row: &Row) -> Result<Size, BoardTextError> {
    slide::size(columns, rows).ok_or_else(|| at(row, BoardFlaw::SlideSize { columns, rows }))
}

fn read_tiles(size: Size, rows: &[Row]) -> Result<Board, BoardTextError> {
    let mut tiles = Vec::new();
    for row in rows {
        for word in &row.words {
            let letter = (size.area() == HEXADECIMAL && word.len() == 1)
                .then(|| Tile::from_str_radix(word, 16).ok());
            let tile =
                number(word).or(letter.flatten()).filter(|&tile| usize::from(tile) < size.area());
            tiles.push(tile.ok_or_else(|| at(row, BoardFlaw::NotATile(excerpt(word), size)))?);
        }
    }
    let repeated = (0..tiles.len()).find(|&index| tiles[..index].contains(&tiles[index]));
    let missing = (0..tiles.len() as Tile).find(|tile| !tiles.contains(tile));
    match repeated.zip(missing) {
        Some((index, missing)) => {
            let (row, tile) = (&rows[index / usize::from(size.columns)], tiles[index]);
            Err(at(row, BoardFlaw::Repeated { tile, missing }))
        }
        None => Ok(Board::new(size, tiles)),
    }
}

/// A tile's number, or [`GAP`] for any of the ways in which people write that.
fn number(word: &str) -> Option<Tile> {
    let is_marks = !word.is_empty() && word.chars().all(|c| GAP_MARKS.contains(c));
    if is_marks || NO_VALUE.contains(&word) {
        return Some(GAP);
    }
    digits(word).parse().ok()
}

fn is_gap(word: &str) -> bool {
    number(word) == Some(GAP)
}

fn has_gap(row: &Row) -> bool {
    row.words.iter().any(|word| is_gap(word))
}

fn at(row: &Row, flaw: BoardFlaw) -> BoardTextError {
    BoardTextError::Line(row.line, flaw)
}
