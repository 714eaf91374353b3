//! A board drawn as a table, with bars between its cells or around its rows.

use super::cells::{DOT, Line, Row, SEPARATORS};

const BARS: [char; 4] = ['|', '│', '┃', '║'];

/// `None` unless every line is a rule or has the bars of a row, so a `|` can still be a tile.
pub fn rows(lines: &[Line]) -> Option<Vec<Row>> {
    if lines.len() < 2 || lines.iter().any(|(_, text)| text.contains(SEPARATORS)) {
        return None;
    }
    let is_markdown = lines.get(1).is_some_and(|(_, text)| is_rule(text) && text.contains('|'));
    let mut rows = Vec::new();
    for (index, &(line, text)) in lines.iter().enumerate() {
        let text = text.trim();
        let inside = text.strip_prefix(BARS).and_then(|rest| rest.strip_suffix(BARS));
        // Elsewhere, dashes that stand apart between bars are cells.
        let may_be_rule = inside.is_none_or(|inside| !inside.contains(' ')) || index == 1;
        if !(may_be_rule && is_rule(text)) {
            let bare = (is_markdown && text.contains(BARS)).then_some(text);
            rows.push(row(line, inside.or(bare)?));
        }
    }
    let is_blank = |row: &Row| row.words.iter().all(|word| word == DOT);
    // Markdown needs a heading, which a board leaves blank.
    if is_markdown && lines[0].1.chars().all(|c| c == '|' || c.is_whitespace()) {
        rows.remove(0);
    }
    (!rows.iter().all(is_blank)).then_some(rows)
}

fn row(line: usize, inside: &str) -> Row {
    let words = |cell: &str| match cell.trim() {
        "" => vec![DOT.to_owned()],
        cell => Row::read((line, cell)).words,
    };
    Row::new(line, inside.split(BARS).flat_map(words).collect())
}

fn is_rule(text: &str) -> bool {
    let is_drawing = |c: char| "+-=|: \t".contains(c) || ('─'..='╿').contains(&c);
    let dashes = ["--", "==", "+-+", "|-|", ":-", "-:", "─", "━", "═"];
    text.chars().all(is_drawing) && dashes.iter().any(|dash| text.contains(dash))
}
