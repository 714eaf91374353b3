//! Boards of numbers that stand among other words, each with the moves that may follow it.

use super::cells::DOT;
use super::slide;
use crate::formats::text::narrow_char;
use crate::rules::link::Mark;

/// Stands for punctuation and Chinese, which need no space to end a word.
const BREAK: &str = " | ";
/// The smallest sliding board has three tiles.
const FEWEST_NUMBERS: usize = 3;

#[derive(Debug, Default)]
pub struct Found {
    /// Board text, right or wrong.
    pub board: String,
    /// Each run of words like moves between this board and the next.
    pub moves: Vec<Vec<String>>,
}

pub fn boards(text: &str) -> Vec<Found> {
    let text = plain(text);
    let lines = text.lines().map(|line| line.split_whitespace().chain(["\n"]));
    let (mut found, mut cells, mut moves) = (Vec::new(), String::new(), Vec::new());
    for word in lines.flatten().chain([BREAK]) {
        let is_line_end = word == "\n";
        if is_cell(word) || (is_line_end && cells.ends_with(' ')) {
            cells += word;
            cells += if is_line_end { "" } else { " " };
        } else {
            found.extend(in_block(&std::mem::take(&mut cells)));
        }
        if is_moves(word) {
            moves.push(word.to_owned());
        } else if !is_line_end && !moves.is_empty() {
            let run = std::mem::take(&mut moves);
            found.last_mut().into_iter().for_each(|it: &mut Found| it.moves.push(run.clone()));
        }
    }
    found
}

fn plain(text: &str) -> String {
    let text = text.replace('。', BREAK);
    let letters: Vec<char> = text.chars().filter_map(narrow_char).collect();
    let is_digit = |at: usize| letters.get(at).is_some_and(char::is_ascii_digit);
    let mut plain = String::new();
    for (at, &c) in letters.iter().enumerate() {
        match c {
            '/' | '.' | '\n' => plain.push(c),
            // A time or a date is one word, and no cell.
            ':' | '-' if is_digit(at.wrapping_sub(1)) && is_digit(at + 1) => plain.push(c),
            _ if c.is_ascii_alphanumeric() => plain.push(c),
            _ if c.is_whitespace() || ",;>".contains(c) => plain.push(' '),
            _ => plain += BREAK,
        }
    }
    plain
}

/// The boards in lines that hold only cells.
fn in_block(block: &str) -> Vec<Found> {
    let mut lines: Vec<&str> = block.lines().map(str::trim).collect();
    let numbers = |text: &str| text.split([' ', '/', '\n']).filter(|it| !it.is_empty()).count();
    // A lone number belongs to the sentence before or after.
    lines.pop_if(|line| numbers(line) < 2);
    if lines.first().is_some_and(|line| numbers(line) < 2) {
        lines.remove(0);
    }
    let boards = if lines.iter().all(|it| it.contains('/') && slide(it).is_ok()) {
        lines.into_iter().map(str::to_owned).collect()
    } else {
        vec![lines.join("\n")]
    };
    boards
        .into_iter()
        .filter(|board| board.contains(' ') && numbers(board) >= FEWEST_NUMBERS)
        .map(|board| Found { board, moves: Vec::new() })
        .collect()
}

fn is_cell(word: &str) -> bool {
    let is_part = |part: &str| {
        let digits = part.strip_suffix(DOT).unwrap_or(part);
        digits.bytes().all(|it| it.is_ascii_digit())
    };
    match word.split_once('/') {
        Some((kind, mark)) if Mark::parse(mark).is_some() => is_part(kind),
        _ => word.split('/').all(is_part),
    }
}

/// In capitals, unlike most words. It may have a slip in it, which the reader of moves will name.
fn is_moves(word: &str) -> bool {
    const LETTERS: [char; 4] = ['U', 'D', 'L', 'R'];
    let letters = || word.chars().filter(char::is_ascii_alphabetic);
    word.starts_with(LETTERS)
        && letters().all(|c| c.is_ascii_uppercase())
        && 4 * letters().filter(|c| LETTERS.contains(c)).count() >= 3 * letters().count()
}
