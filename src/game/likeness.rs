//! Whether two games are of one deal. A deal is known by its board, whatever code gave it.

use super::{Action, Game, Record, Setup};
use crate::rules::link::{self, Kind};
use crate::rules::{Size, slide};

/// A smaller sliding board comes up by chance too often to tell a game by, unless it is all of it.
const TELLING_AREA: usize = 10;
/// Likewise for the positions of one solve, which are far fewer than a profile's scrambles.
const TELLING_AREA_ON_THE_WAY: usize = 9;

/// Numbers that two games share if they have a board in common. They are stored, so they never change.
pub fn fingerprints(record: &Record) -> Vec<i64> {
    match &record.setup {
        Setup::Link(setup) => vec![fingerprint(setup.board.size(), &pattern(&setup.board))],
        Setup::Slide(_) | Setup::Series(_) => {
            let boards = scrambles(record);
            let tiles: Vec<u8> = boards.iter().flat_map(low_bytes).collect();
            let whole = boards.first().map(|first| fingerprint(first.size(), &tiles));
            let large = boards.iter().filter(|it| it.size().area() >= TELLING_AREA);
            let mut all: Vec<_> = whole
                .into_iter()
                .chain(large.map(|it| fingerprint(it.size(), &low_bytes(it))))
                .collect();
            all.dedup();
            all
        }
    }
}

/// Whether someone who has seen `seen` from its beginning knows `game`, as far as that has got.
pub fn gives_away(seen: &Record, game: &Record) -> bool {
    let shares_a_board = || {
        let prints = fingerprints(seen);
        fingerprints(game).iter().any(|print| prints.contains(print))
    };
    match (&seen.setup, &game.setup) {
        _ if seen.code == game.code => true,
        (Setup::Link(one), Setup::Link(other)) => {
            seen.code.seed == game.code.seed && are_near(&one.board, &other.board)
                || shares_a_board()
        }
        (Setup::Link(_), _) | (_, Setup::Link(_)) => false,
        _ => shares_a_board() || passes_through(game, &scrambles(seen)),
    }
}

fn low_bytes(board: &slide::Board) -> Vec<u8> {
    board.tiles().iter().map(|&tile| tile as u8).collect()
}

fn fingerprint(size: Size, cells: &[u8]) -> i64 {
    i64::from(size.columns) << 40 | i64::from(size.rows) << 32 | i64::from(crc32fast::hash(cells))
}

/// The kinds, numbered in the order in which they first occur.
fn pattern(board: &link::Board) -> Vec<u8> {
    let mut kinds: Vec<Kind> = Vec::new();
    let mut number = |kind| {
        let known = kinds.iter().position(|&it| it == kind);
        known.unwrap_or_else(|| {
            kinds.push(kind);
            kinds.len() - 1
        }) as u8
    };
    board.size().cells().map(|cell| board.kind(cell).map_or(u8::MAX, &mut number)).collect()
}

/// One shuffle gives nearly the same board under any gravity: the dealer swaps only a few faces.
fn are_near(one: &link::Board, other: &link::Board) -> bool {
    let same = || one.tiles().filter(|&(cell, kind)| other.kind(cell) == Some(kind)).count();
    one.has_outline_of(other) && 4 * same() >= 3 * one.count()
}

fn scrambles(record: &Record) -> Vec<slide::Board> {
    match Game::new(record.code, record.setup.clone()) {
        Ok(Game::Slide(game)) => {
            [game.start()].into_iter().chain(&game.rules().later).cloned().collect()
        }
        _ => Vec::new(),
    }
}

/// A position that is copied from the middle of a solve can be pasted, and solved.
fn passes_through(record: &Record, boards: &[slide::Board]) -> bool {
    let Ok(Game::Slide(mut game)) = Game::new(record.code, record.setup.clone()) else {
        return false;
    };
    record.steps.iter().any(|step| {
        let Action::Slide(action) = &step.action else { return false };
        game.apply(step.at, action).is_ok()
            && game.board().size().area() >= TELLING_AREA_ON_THE_WAY
            && boards.contains(game.board())
    })
}
