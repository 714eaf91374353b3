//! A level's shape, as people draw it.

use crate::formats::text;
use crate::i18n::{Message, msg};
use crate::rules::link::plan::{HOLE, TILE, size_limits};
use crate::rules::link::{COLUMNS, ROWS};

const TILE_MARKS: &str = "#xX1*■█";
const HOLE_MARKS: &str = ".0_-·□";

/// Gives rows of `#` and `.`, of one length and of a size that can be played.
pub fn read(typed: &str) -> Result<Vec<String>, Message> {
    let typed = text::narrow(typed);
    let lines: Vec<&str> = typed
        .lines()
        .filter(|line| !line.chars().all(is_spacing))
        .collect();
    let rows = (1..).zip(&lines).map(|(number, line)| row(number, line));
    let rows = rows.collect::<Result<Vec<String>, Message>>()?;
    if !rows.iter().any(|row| row.contains(TILE)) {
        return Err(msg!(
            "The shape has no tiles. Write # for a tile and . for an empty cell."
        ));
    }
    let columns = rows[0].len();
    if let Some(at) = rows.iter().position(|row| row.len() != columns) {
        return Err(msg!(
            "Row {} of the shape has a length of {}, but the first row has {}. Write . for an empty cell.",
            at + 1,
            rows[at].len(),
            columns
        ));
    }
    // Spaces only lay the marks out. But where no hole is marked, uneven ones may mean holes.
    if !rows.iter().any(|row| row.contains(HOLE))
        && let Some(at) = lines
            .iter()
            .position(|line| places(line).ne(places(lines[0])))
    {
        return Err(msg!(
            "Row {} of the shape does not line up with the first row. Write . for an empty cell, not a space.",
            at + 1
        ));
    }
    match (u8::try_from(columns), u8::try_from(rows.len())) {
        (Ok(across), Ok(down)) if COLUMNS.contains(&across) && ROWS.contains(&down) => Ok(rows),
        _ => Err(size_limits()),
    }
}

fn row(number: usize, line: &str) -> Result<String, Message> {
    let mark = |typed: char| match typed {
        _ if TILE_MARKS.contains(typed) => Ok(TILE),
        _ if HOLE_MARKS.contains(typed) => Ok(HOLE),
        _ => Err(msg!(
            "Row {} of the shape holds “{}”. Write # for a tile and . for an empty cell.",
            number,
            text::excerpt(&typed.to_string())
        )),
    };
    line.chars().filter(|&c| !is_spacing(c)).map(mark).collect()
}

fn places(line: &str) -> impl Iterator<Item = usize> {
    (line.chars().enumerate()).filter_map(|(place, c)| (!is_spacing(c)).then_some(place))
}

fn is_spacing(c: char) -> bool {
    c.is_whitespace() || c == ',' || c == ';'
}
