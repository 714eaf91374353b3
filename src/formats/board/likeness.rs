//! Which game a text was meant for, when it is a board of neither.

use std::collections::HashSet;

use super::cells::{DOT, Row};
use super::rows::rows;

/// A sliding board has each number once, or `/` between its rows. Link-match has kinds in pairs.
pub fn is_like_sliding(text: &str) -> bool {
    let rows = rows(text).unwrap_or_default();
    let tiles = tiles(&rows);
    let numbers = tiles.iter().filter(|it| it.starts_with(char::is_numeric));
    tiles.contains(&"/") || (2 * numbers.count() > tiles.len() && !repeats(&tiles))
}

/// Rows of one length, whose words repeat more than a sentence's do.
pub fn is_like_link(text: &str) -> bool {
    let rows = rows(text).unwrap_or_default();
    let is_as_wide = |row: &Row| row.words.len() == rows[0].words.len();
    rows.len() > 1 && rows.iter().all(is_as_wide) && repeats(&tiles(&rows))
}

fn tiles(rows: &[Row]) -> Vec<&str> {
    let words = rows.iter().flat_map(|row| &row.words).map(String::as_str);
    words.filter(|word| !["", "0", DOT].contains(word)).collect()
}

fn repeats(words: &[&str]) -> bool {
    3 * words.iter().collect::<HashSet<_>>().len() <= 2 * words.len()
}
