//! `slide solve`.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use serde::Serialize;

use super::report::{Exit, Report, columns, json_line};
use super::usage;
use crate::formats::{board, tables, text};
use crate::i18n::{Language, Message, msg};
use crate::rules::slide::{BUDGET, Board, Progress, Solution, Solver};

#[derive(Serialize)]
struct Output<'a> {
    result: &'static str,
    optimal: bool,
    tiles: &'a [u8],
}

pub fn budget(typed: Option<&str>) -> Result<u64, Message> {
    const MOST: u64 = 1_000_000_000_000_000;
    typed.map_or(Ok(BUDGET), |typed| {
        usage::number("--budget", typed, 1..=MOST)
    })
}

/// With a budget, looks for a shortest solution.
pub fn solve(
    file: &Path,
    budget: Option<u64>,
    cache: Option<PathBuf>,
    json: bool,
    language: Language,
) -> Result<Report, Message> {
    let board = text::load(file, text::LIMIT, board::slide)?;
    let solver = tables::solver(cache);
    let found = match (board.unsolvable(), budget) {
        (Some(why), _) => Err((Exit::No, why.into())),
        (None, None) => Ok(solver.shorter(&board)),
        (None, Some(budget)) => {
            shortest(&solver, &board, budget, language).map_err(|why| (Exit::GaveUp, why))
        }
    };
    let (status, solution, remark) = match found {
        Ok(solution) => (Exit::Done, Some(solution), None),
        Err((status, why)) => (status, None, Some(why)),
    };
    let answer = if json {
        json_line(&Output {
            result: status.verdict(),
            optimal: solution.as_ref().is_some_and(|solution| solution.optimal),
            tiles: solution.as_ref().map_or(&[], |solution| &solution.tiles),
        })
    } else {
        solution.map_or(String::new(), |solution| describe(&solution, language))
    };
    Ok(Report {
        status,
        answer,
        remark,
    })
}

fn shortest(
    solver: &Solver,
    board: &Board,
    budget: u64,
    language: Language,
) -> Result<Solution, Message> {
    let mut line = ProgressLine::new();
    let mut proved = 0;
    let solution = solver.shortest(board, budget, &mut |Progress { nodes, at_least }| {
        proved = at_least;
        line.show(|| {
            match nodes {
                0 => msg!("Preparing the solver's tables…"),
                _ => msg!(
                    "At least {} moves; {}% of the budget is spent.",
                    at_least,
                    nodes / (budget / 100).max(1)
                ),
            }
            .in_language(language)
        });
        true
    });
    solution.ok_or_else(|| {
        msg!(
            "The search gave up at its budget of {} positions, having shown that at least {} moves are needed. Raise --budget, or leave out --optimal for a short solution.",
            budget,
            proved
        )
    })
}

fn describe(solution: &Solution, language: Language) -> String {
    let count = solution.tiles.len();
    let heading = match (count, solution.optimal) {
        (0, _) => return msg!("The board is already solved.").in_language(language) + "\n",
        (_, true) => msg!("Moves: {} (optimal). Slide these tiles:", count),
        (_, false) => msg!("Moves: {}. Slide these tiles:", count),
    };
    let tiles: Vec<String> = solution.tiles.iter().map(u8::to_string).collect();
    format!("{}\n{}\n", heading.in_language(language), tiles.join(" "))
}

/// One line of a terminal, written over and over and wiped at the end. A file or a pipe gets none.
struct ProgressLine {
    due: Option<Instant>,
    /// In columns.
    widest: usize,
}

impl ProgressLine {
    const INTERVAL: Duration = Duration::from_millis(400);

    fn new() -> Self {
        let due = io::stderr()
            .is_terminal()
            .then(|| Instant::now() + Self::INTERVAL);
        Self { due, widest: 0 }
    }

    fn show(&mut self, text: impl FnOnce() -> String) {
        if self.due.is_some_and(|due| due <= Instant::now()) {
            self.due = Some(Instant::now() + Self::INTERVAL);
            self.write(&text());
        }
    }

    // With spaces, since Windows's older console knows no escape codes.
    fn write(&mut self, text: &str) {
        let width = columns(text);
        self.widest = self.widest.max(width);
        write!(io::stderr(), "{text}{}\r", " ".repeat(self.widest - width)).ok();
    }
}

impl Drop for ProgressLine {
    fn drop(&mut self) {
        if self.widest > 0 {
            self.write("");
        }
    }
}
