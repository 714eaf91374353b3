//! `deal`, `link moves` and `link solve`.

use std::path::Path;

use serde::Serialize;

use super::report::{Exit, Report, json_line};
use super::usage;
use crate::formats::board::{self, Doubt};
use crate::formats::level::Level;
use crate::formats::{gravity, text};
use crate::game::{Code, MAX_SEED, Series, Setup};
use crate::i18n::{Message, msg};
use crate::rules::Cell;
use crate::rules::link::{self, Board, Effort, Gravity, Pair, Verdict};

/// A game, as the command line names one.
pub enum Named {
    Code(Code),
    Level(Level),
}

#[derive(Serialize)]
struct Output {
    #[serde(skip_serializing_if = "Option::is_none")]
    result: Option<&'static str>,
    moves: Vec<Move>,
}

#[derive(Serialize)]
struct Move {
    from: Cell,
    to: Cell,
    #[serde(skip_serializing_if = "Option::is_none")]
    path: Option<Vec<Cell>>,
}

pub fn deal(game: Named, seed: Option<&str>, board: Option<&str>) -> Result<Report, Message> {
    let (setup, seed) = match (game, seed) {
        (Named::Code(code), None) => (Setup::of(code)?, code.seed),
        (Named::Code(_), Some(_)) => {
            return Err(msg!("--seed is for level files. A game code ends with its own seed."));
        }
        (Named::Level(level), seed) => {
            let seed = usage::number("--seed", seed.unwrap_or("0"), 0..=MAX_SEED.into())? as u32;
            (Setup::custom(level.plan, seed), seed)
        }
    };
    let number = |boards: u8| usage::number("--board", board.unwrap_or("1"), 1..=boards.into());
    let board = match setup {
        Setup::Link(link::Setup { plan, board, .. }) => match number(plan.rules.stages())? {
            1 => board.to_string(),
            later => link::deal(&plan, seed, later as u8 - 1).board.to_string(),
        },
        Setup::Slide(board) | Setup::Series(Series { first: board, .. }) => {
            number(1).map(|_| board.to_string())?
        }
    };
    Ok(Report::done(format!("{}\n", board.trim_end())))
}

pub fn moves(file: &Path, json: bool) -> Result<Report, Message> {
    let (board, mut doubts) = read(file)?;
    let with_path = |Pair { from, to }| Move { from, to, path: board.path(from, to) };
    let moves: Vec<Move> = board.pairs().into_iter().map(with_path).collect();
    let verdict = (moves.is_empty() && !json).then(|| msg!("No pair can be joined."));
    // A part of a board has its moves too, so odd kinds matter only as a reason for none.
    doubts.retain(|doubt| verdict.is_some() || !matches!(doubt, Doubt::OddKinds(_)));
    let answer = Output { result: None, moves }.show(json);
    Ok(Report { status: Exit::Done, answer, remark: remark(verdict, doubts) })
}

pub fn solve(file: &Path, gravity: Option<&str>, json: bool) -> Result<Report, Message> {
    let gravity = gravity.map_or(Ok(Gravity::None), gravity::parse)?;
    let (mut board, doubts) = read(file)?;
    board.settle(gravity);
    let (status, line, verdict) = match link::solve(&board, gravity, Effort::Command) {
        Verdict::Solved(line) => (Exit::Done, line, None),
        Verdict::Impossible => {
            (Exit::No, Vec::new(), Some(msg!("No order of moves clears this board.")))
        }
        Verdict::Unknown => {
            let why = msg!(
                "The search gave up at the end of its budget. The board may still have a solution."
            );
            (Exit::GaveUp, Vec::new(), Some(why))
        }
    };
    let moves = line.into_iter().map(|Pair { from, to }| Move {
        from: from.min(to),
        to: from.max(to),
        path: None,
    });
    let answer = Output { result: Some(status.verdict()), moves: moves.collect() }.show(json);
    Ok(Report { status, answer, remark: remark(verdict, doubts) })
}

fn read(file: &Path) -> Result<(Board, Vec<Doubt>), Message> {
    let parse = |text: &str| board::link(text).map(|board| (board, board::doubts(text)));
    Ok(text::load(file, text::LIMIT, parse)?)
}

fn remark(verdict: Option<Message>, doubts: Vec<Doubt>) -> Option<Message> {
    let doubts = doubts.into_iter().map(Message::from);
    verdict.into_iter().chain(doubts).reduce(Message::and)
}

impl Output {
    /// As text, a move is a line: its two ends, with its bends between them if it has a path.
    fn show(&self, json: bool) -> String {
        if json {
            return json_line(self);
        }
        let line = |Move { from, to, path }: &Move| {
            let ends = [*from, *to];
            let cells = path.as_deref().unwrap_or(&ends).iter();
            let cells: Vec<_> =
                cells.map(|cell| format!("({}, {})", cell.row, cell.column)).collect();
            cells.join(" - ") + "\n"
        };
        self.moves.iter().map(line).collect()
    }
}
