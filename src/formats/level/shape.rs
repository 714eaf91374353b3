//! A level's shape, as people draw it.

use crate::formats::text;
use crate::rules::link::{COLUMNS, EMPTY, HOLE, ROWS, SIGNS, TILE, word_of};

const TILE_MARKS: &str = "#xX1*■█";
const HOLE_MARKS: &str = ".0_-·□";

/// Rows are counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShapeError {
    NoTiles,
    Size,
    Uneven {
        row: usize,
        length: usize,
        first: usize,
    },
    /// Spaces seem to stand for holes.
    NotLinedUp {
        row: usize,
    },
    Mark {
        row: usize,
        typed: char,
    },
}

/// Gives rows of `#`, `.` and the signs of marks, of one length and of a size that can be played.
pub fn read(typed: &str) -> Result<Vec<String>, ShapeError> {
    let typed = text::narrow(typed);
    let lines: Vec<&str> = typed.lines().filter(|line| !line.chars().all(is_spacing)).collect();
    let rows = (1..).zip(&lines).map(|(number, line)| row(number, line));
    let rows = rows.collect::<Result<Vec<String>, ShapeError>>()?;
    if !rows.iter().any(|row| row.chars().any(|sign| word_of(sign).kind != EMPTY)) {
        return Err(ShapeError::NoTiles);
    }
    let columns = rows[0].len();
    if let Some(at) = rows.iter().position(|row| row.len() != columns) {
        return Err(ShapeError::Uneven { row: at + 1, length: rows[at].len(), first: columns });
    }
    // Spaces only lay the marks out. But where no hole is marked, uneven ones may mean holes.
    if !rows.iter().any(|row| row.contains(HOLE))
        && let Some(at) = lines.iter().position(|line| places(line).ne(places(lines[0])))
    {
        return Err(ShapeError::NotLinedUp { row: at + 1 });
    }
    match (u8::try_from(columns), u8::try_from(rows.len())) {
        (Ok(across), Ok(down)) if COLUMNS.contains(&across) && ROWS.contains(&down) => Ok(rows),
        _ => Err(ShapeError::Size),
    }
}

fn row(number: usize, line: &str) -> Result<String, ShapeError> {
    let mark = |typed: char| match typed {
        _ if TILE_MARKS.contains(typed) => Ok(TILE),
        _ if HOLE_MARKS.contains(typed) => Ok(HOLE),
        _ if SIGNS.iter().any(|sign| sign.0.eq_ignore_ascii_case(&typed)) => {
            Ok(typed.to_ascii_uppercase())
        }
        _ => Err(ShapeError::Mark { row: number, typed }),
    };
    line.chars().filter(|&c| !is_spacing(c)).map(mark).collect()
}

fn places(line: &str) -> impl Iterator<Item = usize> {
    line.chars().enumerate().filter_map(|(place, c)| (!is_spacing(c)).then_some(place))
}

fn is_spacing(c: char) -> bool {
    c.is_whitespace() || c == ',' || c == ';'
}
