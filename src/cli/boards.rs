//! `deal`, `link moves` and `link solve`.

use std::path::Path;

use serde::Serialize;

use super::report::{Report, Status, json_line};
use super::{Play, usage};
use crate::formats::text;
use crate::game::{MAX_SEED, Setup};
use crate::i18n::{Message, msg};
use crate::rules::Cell;
use crate::rules::link::{self, Board, Effort, Gravity, Pair, Verdict};

#[derive(Serialize)]
struct Answer {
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

pub fn deal(game: Play, seed: Option<&str>) -> Result<Report, Message> {
    let setup = match (game, seed) {
        (Play::Code(code), None) => Setup::of(code)?,
        (Play::Code(_), Some(_)) => {
            return Err(msg!(
                "--seed is for level files. A game code ends with its own seed."
            ));
        }
        (Play::Level(level), seed) => {
            let seed = usage::number("--seed", seed.unwrap_or("0"), 0..=MAX_SEED.into())?;
            Setup::custom(level.plan, seed as u32)
        }
    };
    let board = match setup {
        Setup::Link(setup) => setup.board.to_string(),
        Setup::Slide(board) => board.to_string(),
    };
    Ok(Report::done(format!("{}\n", board.trim_end())))
}

pub fn moves(file: &Path, json: bool) -> Result<Report, Message> {
    let board = read(file)?;
    let with_path = |Pair { from, to }| Move {
        from,
        to,
        path: board.path(from, to),
    };
    let moves: Vec<Move> = board.pairs().into_iter().map(with_path).collect();
    Ok(Report {
        status: Status::Done,
        remark: (moves.is_empty() && !json).then(|| msg!("No pair can be joined.")),
        answer: Answer {
            result: None,
            moves,
        }
        .show(json),
    })
}

pub fn solve(file: &Path, gravity: Option<&str>, json: bool) -> Result<Report, Message> {
    let gravity = gravity.map_or(Ok(Gravity::None), str::parse)?;
    let mut board = read(file)?;
    board.settle(gravity);
    let (status, line, remark) = match link::solve(&board, gravity, Effort::Command) {
        Verdict::Solved(line) => (Status::Done, line, None),
        Verdict::Impossible => (
            Status::No,
            Vec::new(),
            Some(msg!("No order of moves clears this board.")),
        ),
        Verdict::Unknown => {
            let why = msg!(
                "The search gave up at the end of its budget. The board may still have a solution."
            );
            (Status::GaveUp, Vec::new(), Some(why))
        }
    };
    let moves = line.into_iter().map(|Pair { from, to }| Move {
        from: from.min(to),
        to: from.max(to),
        path: None,
    });
    let answer = Answer {
        result: Some(status.verdict()),
        moves: moves.collect(),
    }
    .show(json);
    Ok(Report {
        status,
        answer,
        remark,
    })
}

fn read(file: &Path) -> Result<Board, Message> {
    Board::parse(&text::read(file, text::LIMIT)?).map_err(|why| text::about_file(file, why))
}

impl Answer {
    /// As text, a move is a line: its two ends, with its bends between them if it has a path.
    fn show(&self, json: bool) -> String {
        if json {
            return json_line(self);
        }
        let line = |Move { from, to, path }: &Move| {
            let ends = [*from, *to];
            let cells = path.as_deref().unwrap_or(&ends).iter();
            let cells: Vec<_> = cells
                .map(|cell| format!("({}, {})", cell.row, cell.column))
                .collect();
            cells.join(" - ") + "\n"
        };
        self.moves.iter().map(line).collect()
    }
}
