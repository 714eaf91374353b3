//! A board as text, and as JSON: a list of rows with 0 for the gap.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::board::{Board, GAP, SIDES};
use crate::formats::text::{Row, board_rows, excerpt};
use crate::i18n::{Message, msg};
use crate::rules::Size;

impl Board {
    /// Reads a row on each line, rows apart by `/`, or a square count of numbers on one line.
    /// The size may stand alone on a first line, as `4` or `4x3`. The board may be unsolvable.
    pub fn parse(text: &str) -> Result<Self, Message> {
        let mut lines = board_rows(text)?;
        let stated = stated_size(&lines)?;
        if stated.is_some() {
            lines.remove(0);
        }
        let mut rows = split_at_slashes(&lines);
        if let [row] = &rows[..] {
            rows = fold(row, stated)?;
        }
        let size = measure(&rows)?;
        match stated {
            Some(stated) if stated != size => Err(msg!(
                "Line {}: the board is {} (columns by rows), but the size above it says {}.",
                rows[0].line,
                size.to_string(),
                stated.to_string()
            )),
            _ => read_tiles(size, &rows),
        }
    }

    fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.tiles().chunks(self.size().columns.into())
    }
}

fn stated_size(lines: &[Row]) -> Result<Option<Size>, Message> {
    let [first, rest @ ..] = lines else {
        return Ok(None);
    };
    let number = |word: &str| word.trim().parse::<usize>().ok();
    let text = first.words.join(" ");
    let later = || rest.iter().flat_map(|row| &row.words);
    let sides = match (text.split_once(['x', '×', '*']), &first.words[..]) {
        (Some((columns, rows)), _) => number(columns).zip(number(rows)),
        (None, [side]) if !rest.is_empty() => number(side).zip(number(side)),
        // Two bare numbers are a row of tiles, unless a whole board of that size follows.
        (None, [columns, rows]) if later().any(|word| word == columns) => {
            let count = later().filter(|word| *word != "/").count();
            (number(columns).zip(number(rows))).filter(|&(a, b)| a.checked_mul(b) == Some(count))
        }
        _ => None,
    };
    sides
        .map(|(columns, rows)| checked_size(columns, rows, first.line))
        .transpose()
}

fn split_at_slashes(lines: &[Row]) -> Vec<Row> {
    let rows = lines.iter().flat_map(|row| {
        let parts = row.words.split(|word| word == "/");
        parts.map(|words| part_of(row, words))
    });
    rows.filter(|row| !row.words.is_empty()).collect()
}

/// Cuts a board that is written as one run of numbers into its rows.
fn fold(row: &Row, stated: Option<Size>) -> Result<Vec<Row>, Message> {
    let count = row.words.len();
    let columns = match stated {
        Some(size) if size.area() == count => size.columns.into(),
        Some(size) => {
            return Err(msg!(
                "Line {}: a {} board has {} cells, but this line has {}.",
                row.line,
                size.to_string(),
                size.area(),
                count
            ));
        }
        None if count.isqrt().pow(2) == count => count.isqrt(),
        None => {
            return Err(msg!(
                "Line {}: {} numbers do not make a square board. Put each row on a line of its own, or write / between the rows.",
                row.line,
                count
            ));
        }
    };
    let rows = row.words.chunks(columns);
    Ok(rows.map(|words| part_of(row, words)).collect())
}

fn part_of(row: &Row, words: &[String]) -> Row {
    Row {
        line: row.line,
        words: words.to_vec(),
    }
}

fn measure(rows: &[Row]) -> Result<Size, Message> {
    let first = rows.first().ok_or_else(|| {
        msg!("There is no board here. Write one row of tiles on each line, with 0 for the gap.")
    })?;
    let columns = first.words.len();
    match rows.iter().find(|row| row.words.len() != columns) {
        Some(row) => Err(msg!(
            "Line {}: the number of cells in this row is {}, but the first row has {}. Every row needs the same number.",
            row.line,
            row.words.len(),
            columns
        )),
        None => checked_size(columns, rows.len(), first.line),
    }
}

fn checked_size(columns: usize, rows: usize, line: usize) -> Result<Size, Message> {
    size_of(columns, rows).ok_or_else(|| {
        msg!(
            "Line {}: a sliding board has from {} to {} columns and rows, but this one is {}.",
            line,
            *SIDES.start(),
            *SIDES.end(),
            format!("{columns}x{rows}")
        )
    })
}

fn size_of(columns: usize, rows: usize) -> Option<Size> {
    let side = |length| u8::try_from(length).ok().filter(|n| SIDES.contains(n));
    Some(Size::new(side(columns)?, side(rows)?))
}

fn read_tiles(size: Size, rows: &[Row]) -> Result<Board, Message> {
    let mut cells = Vec::new();
    for row in rows {
        for word in &row.words {
            let number = if word == "." { Ok(GAP) } else { word.parse() };
            let tile = number.ok().filter(|&tile| usize::from(tile) < size.area());
            let tile = tile.ok_or_else(|| {
                msg!(
                    "Line {}: “{}” is not a tile of a {} board. Write the numbers from 1 to {}, and 0 or . for the gap.",
                    row.line,
                    excerpt(word),
                    size.to_string(),
                    size.area() - 1
                )
            })?;
            cells.push((tile, row.line));
        }
    }
    let (tiles, lines): (Vec<u8>, Vec<usize>) = cells.into_iter().unzip();
    let repeated = (0..tiles.len()).find(|&index| tiles[..index].contains(&tiles[index]));
    let Some((index, missing)) = repeated.zip(first_missing(&tiles)) else {
        return Ok(Board::new(size, tiles));
    };
    Err(match (tiles[index], missing) {
        (GAP, _) => msg!(
            "Line {}: there is more than one gap, and tile {} is missing.",
            lines[index],
            missing
        ),
        (tile, GAP) => msg!(
            "Line {}: tile {} appears twice, and there is no gap. Write 0 or . for the gap.",
            lines[index],
            tile
        ),
        (tile, _) => msg!(
            "Line {}: tile {} appears twice, and tile {} is missing.",
            lines[index],
            tile,
            missing
        ),
    })
}

fn first_missing(tiles: &[u8]) -> Option<u8> {
    (0..tiles.len() as u8).find(|tile| !tiles.contains(tile))
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = (self.size().area() - 1).to_string().len();
        let line = |row: &[u8]| {
            let cells: Vec<_> = row.iter().map(|tile| format!("{tile:width$}")).collect();
            cells.join(" ")
        };
        f.write_str(&self.rows().map(line).collect::<Vec<_>>().join("\n"))
    }
}

impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.rows())
    }
}

impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let rows = Vec::<Vec<u8>>::deserialize(deserializer)?;
        let (columns, tiles) = (rows.first().map_or(0, Vec::len), rows.concat());
        size_of(columns, rows.len())
            .filter(|_| rows.iter().all(|row| row.len() == columns))
            .filter(|_| first_missing(&tiles).is_none())
            .map(|size| Self::new(size, tiles))
            .ok_or_else(|| {
                de::Error::custom("a sliding board needs 2 to 10 equal rows, with each tile once")
            })
    }
}
