//! The speed solvers' notation: `1 2 3/4 0 6/7 5 8` for a position, and `UL2` for moves. A letter
//! is the way that a tile goes, and a number repeats it.

use std::iter;

use super::chat::Found;
use super::error::{BoardTextError, MovesFlaw};
use super::slide;
use crate::formats::text::{excerpt, narrow};
use crate::rules::slide::{self as rules, Board, Tile};
use crate::rules::{Cell, Direction, Size};

pub const MOST_MOVES: usize = 100_000;
/// As “URL” is.
const LONGEST_LIKE_A_WORD: usize = 3;
/// In the order of [`Direction::ALL`].
const LETTERS: [char; 4] = ['U', 'D', 'L', 'R'];

/// A scramble, and the tiles that solve it, each by one cell. There may be none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reconstruction {
    pub scramble: Board,
    pub tiles: Vec<Tile>,
}

pub fn position(board: &Board) -> String {
    let row = |tiles: &[Tile]| tiles.iter().map(Tile::to_string).collect::<Vec<_>>().join(" ");
    board.rows().map(row).collect::<Vec<_>>().join("/")
}

/// The notation of a route, which lists the cells where the gap has stood.
pub fn moves(route: &[Cell]) -> String {
    let slides = route.iter().zip(route.iter().skip(1));
    let ways = slides.flat_map(|(&gap, &tile)| {
        iter::repeat_n(tile.direction_to(gap), tile.steps_to(gap).into()).flatten()
    });
    let run = |run: &[Direction]| match (LETTERS[run[0] as usize], run.len()) {
        (letter, 1) => letter.to_string(),
        (letter, count) => format!("{letter}{count}"),
    };
    let ways: Vec<Direction> = ways.collect();
    ways.chunk_by(PartialEq::eq).map(run).collect()
}

pub fn solution(scramble: &Board, tiles: &[Tile]) -> String {
    let mut board = scramble.clone();
    let gaps = tiles.iter().map(|&tile| {
        board.step(tile);
        board.gap()
    });
    moves(&iter::once(scramble.gap()).chain(gaps).collect::<Vec<_>>())
}

/// Reads any sliding board, and the solution that may follow it, with or without a label.
pub fn read(text: &str) -> Result<Reconstruction, BoardTextError> {
    let why = match slide(text) {
        Ok(scramble) => return Ok(Reconstruction { scramble, tiles: Vec::new() }),
        Err(why) => why,
    };
    let text = narrow(text);
    let lines = text.lines().map(|line| line.split('#').next().unwrap_or(line));
    let text = lines.collect::<Vec<_>>().join("\n");
    let (head, words) = split_off_moves(&text);
    if words.is_empty() {
        return Err(why);
    }
    let scramble = match slide(without_label(head)) {
        // With nothing before them, the words are no solution but a board gone wrong.
        Err(BoardTextError::NoSlideBoard) => return Err(why),
        read => read?,
    };
    let tiles = follow(&scramble, &words).map_err(BoardTextError::Moves)?;
    Ok(Reconstruction { scramble, tiles })
}

/// A scramble that stood among other words, with the first run of moves that solves it.
pub fn reconstruct(found: &Found) -> Result<Reconstruction, BoardTextError> {
    let scramble = slide(&found.board)?;
    let mut first_flaw = None;
    for run in &found.moves {
        let words: Vec<&str> = run.iter().map(String::as_str).collect();
        // A solution that is one word may have a chat's “U” after it.
        let followed = follow(&scramble, &words);
        match followed.or_else(|flaw| follow(&scramble, &words[..1]).map_err(|_| flaw)) {
            Ok(tiles) => return Ok(Reconstruction { scramble, tiles }),
            // “U R” and “URL” were not meant as moves.
            Err(_) if words.concat().len() <= 3 && !words.concat().contains(char::is_numeric) => {}
            Err(flaw) => first_flaw = first_flaw.or(Some(flaw)),
        }
    }
    match first_flaw {
        Some(flaw) => Err(BoardTextError::Moves(flaw)),
        None => Ok(Reconstruction { scramble, tiles: Vec::new() }),
    }
}

/// A solution with no scramble, in capitals and with or without a label. `None` for other text.
pub fn bare(text: &str) -> Option<Result<Reconstruction, MovesFlaw>> {
    let text = narrow(text);
    let (head, words) = split_off_moves(&text);
    let moves = words.concat();
    let is_notation = |c: char| LETTERS.contains(&c) || c.is_ascii_digit() || ".。".contains(c);
    if !without_label(head).trim().is_empty() || !moves.chars().all(is_notation) {
        return None;
    }
    match run_backward(&words, None) {
        _ if moves.len() <= LONGEST_LIKE_A_WORD => None,
        Err(_) if moves.len() <= 2 * LONGEST_LIKE_A_WORD => None,
        read => Some(read),
    }
}

/// The scramble that these moves solve: of this size, or else of the least that has room for them.
pub fn run_backward(words: &[&str], size: Option<Size>) -> Result<Reconstruction, MovesFlaw> {
    let ways = ways(words)?;
    let mut scramble = Board::goal(size.or_else(|| room_for(&ways)).ok_or(MovesFlaw::NoBoard)?);
    for way in ways.iter().rev() {
        scramble.step(scramble.going(way.opposite()).ok_or(MovesFlaw::NoBoard)?);
    }
    Ok(Reconstruction { tiles: play(&scramble, ways.into_iter())?, scramble })
}

/// As far up and left as the gap has been, before it ended in the last cell.
fn room_for(ways: &[Direction]) -> Option<Size> {
    let reach = |out: Direction| {
        let steps = ways.iter().rev().scan(0, |at: &mut isize, &way| {
            *at += isize::from(way == out) - isize::from(way == out.opposite());
            Some(*at)
        });
        steps.fold(0, isize::max) as usize + 1
    };
    rules::size(reach(Direction::Left), reach(Direction::Up))
}

/// Splits off the words at the end that each begin with a move's letter.
fn split_off_moves(mut text: &str) -> (&str, Vec<&str>) {
    let is_between = |c: char| c.is_whitespace() || ",;\"'`“”".contains(c);
    let mut words = Vec::new();
    loop {
        let trimmed = text.trim_end_matches(is_between);
        let head = trimmed.trim_end_matches(|c| !is_between(c) && c != ':');
        let word = &trimmed[head.len()..];
        if !word.starts_with(|first| direction(first).is_some()) {
            words.reverse();
            return (trimmed, words);
        }
        words.push(word);
        text = head;
    }
}

/// A label ends with a colon, and begins at the first letter of its line or after the board.
fn without_label(head: &str) -> &str {
    let Some(head) = head.strip_suffix(':') else {
        return head;
    };
    let line = head.rfind(['\n', '/']).map_or(0, |place| place + 1);
    let label = head[line..].find(char::is_alphabetic);
    label.map_or(head, |place| &head[..line + place])
}

fn direction(letter: char) -> Option<Direction> {
    let place = LETTERS.iter().position(|it| it.eq_ignore_ascii_case(&letter))?;
    Some(Direction::ALL[place])
}

fn ways(words: &[&str]) -> Result<Vec<Direction>, MovesFlaw> {
    let mut ways = Vec::new();
    for word in words {
        let not_a_move = || MovesFlaw::NotAMove(excerpt(word));
        let mut rest = word.trim_end_matches(['.', '。']);
        while let Some(letter) = rest.chars().next() {
            let way = direction(letter).ok_or_else(not_a_move)?;
            let after = rest[1..].trim_start_matches(|c: char| c.is_ascii_digit());
            let count = match &rest[1..rest.len() - after.len()] {
                "" => 1,
                digits => {
                    digits.parse::<u8>().ok().filter(|&count| count > 0).ok_or_else(not_a_move)?
                }
            };
            ways.extend(iter::repeat_n(way, count.into()));
            if ways.len() > MOST_MOVES {
                return Err(MovesFlaw::TooMany);
            }
            rest = after;
        }
    }
    Ok(ways)
}

pub fn follow(scramble: &Board, words: &[&str]) -> Result<Vec<Tile>, MovesFlaw> {
    let ways = ways(words)?;
    play(scramble, ways.iter().copied()).map_err(|flaw| {
        let of_the_gap = play(scramble, ways.iter().map(|way| way.opposite()));
        of_the_gap.map_or(flaw, |_| MovesFlaw::OfTheGap)
    })
}

fn play(scramble: &Board, ways: impl Iterator<Item = Direction>) -> Result<Vec<Tile>, MovesFlaw> {
    let (mut board, mut tiles) = (scramble.clone(), Vec::new());
    for (number, way) in (1..).zip(ways) {
        if board.is_solved() {
            return Err(MovesFlaw::PastTheGoal { number });
        }
        let letter = LETTERS[way as usize];
        let tile = board.going(way).ok_or(MovesFlaw::NoTileToMove { number, letter })?;
        board.step(tile);
        tiles.push(tile);
    }
    if board.is_solved() { Ok(tiles) } else { Err(MovesFlaw::Unfinished { moves: tiles.len() }) }
}
