//! `slide solve`.

use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use serde::Serialize;

use super::report::{self, Exit, Report, columns, json_line};
use super::usage;
use crate::formats::board::{BoardTextError, notation};
use crate::formats::text::{self, Allowed};
use crate::i18n::{Language, Message, msg};
use crate::rules::slide::{BUDGET, Board, Progress, Solution, Solver, method};

#[derive(Clone, Copy)]
pub enum Method {
    Short,
    /// Gives up after this many positions.
    Shortest(u64),
    Rows,
}

pub struct Job {
    pub method: Method,
    pub solver: Solver,
    pub json: bool,
    pub language: Language,
}

/// A solution with its notation, or why there is none.
type Answer = Result<(Solution, String), (Exit, Message)>;

#[derive(Default, Serialize)]
struct Output<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    result: &'static str,
    optimal: bool,
    tiles: &'a [u16],
    notation: &'a str,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

pub fn method(optimal: bool, budget: Option<&str>, named: Option<&str>) -> Result<Method, Message> {
    const MOST: u64 = 1_000_000_000_000_000;
    if optimal {
        let budget = budget.map(|typed| usage::number("--budget", typed, 1..=MOST));
        return budget.unwrap_or(Ok(BUDGET)).map(Method::Shortest);
    }
    let typed = named.unwrap_or("short");
    match text::narrow(typed).trim().to_lowercase().as_str() {
        "rows" => Ok(Method::Rows),
        "short" => Ok(Method::Short),
        _ => Err(usage::wrong_value("--method", typed, Allowed::one_of(&["rows", "short"]).into())),
    }
}

impl Job {
    pub fn solve_one(&self, file: &Path) -> Result<Report, Message> {
        let found = self.solve(&text::load(file, text::LIMIT, notation::read)?.scramble);
        let answer = match &found {
            _ if self.json => self.as_json(None, &found),
            Ok((solution, _)) => describe(solution, self.language),
            Err(_) => String::new(),
        };
        Ok(Report { status: status(&found), answer, remark: found.err().map(|(_, why)| why) })
    }

    /// Prints each answer as it comes. The status is that of the gravest failure.
    pub fn solve_each(&self, file: &Path) -> Result<Report, Message> {
        let mut statuses = Vec::new();
        for (number, line) in (1..).zip(text::read(file, text::LIMIT)?.lines()) {
            let at_line = |why: Message| msg!("Line {}: {}", number, why);
            let found = match notation::read(line) {
                Ok(read) => {
                    self.solve(&read.scramble).map_err(|(status, why)| (status, at_line(why)))
                }
                Err(BoardTextError::Line(_, flaw)) => {
                    Err((Exit::BadInput, BoardTextError::Line(number, flaw).into()))
                }
                // A blank line, or a comment.
                Err(BoardTextError::NoSlideBoard) => continue,
                Err(why) => Err((Exit::BadInput, at_line(why.into()))),
            };
            statuses.push(status(&found));
            if let Err((_, why)) = &found {
                let why = text::about_file(file, why.clone()).in_language(self.language);
                writeln!(io::stderr(), "{why}").ok();
            }
            let answer = match found {
                _ if self.json => self.as_json(Some(number), &found),
                Ok((solution, moves)) => {
                    at_line(in_brief(&solution, moves)).in_language(self.language) + "\n"
                }
                Err((_, why)) => why.in_language(self.language).replace('\n', " ") + "\n",
            };
            if !report::print(&answer)? {
                break;
            }
        }
        let gravest = [Exit::BadInput, Exit::GaveUp, Exit::No, Exit::Done]
            .into_iter()
            .find(|status| statuses.contains(status));
        let status = gravest.ok_or_else(|| text::about_file(file, BoardTextError::NoSlideBoard))?;
        Ok(Report { status, ..Report::default() })
    }

    fn solve(&self, board: &Board) -> Answer {
        if let Some(why) = board.unsolvable() {
            return Err((Exit::No, why.into()));
        }
        let solution = match self.method {
            Method::Short => self.solver.shorter(board),
            Method::Rows => Solution { tiles: method::solve(board), optimal: board.is_solved() },
            Method::Shortest(budget) => {
                self.shortest(board, budget).map_err(|why| (Exit::GaveUp, why))?
            }
        };
        let moves = notation::solution(board, &solution.tiles);
        Ok((solution, moves))
    }

    fn shortest(&self, board: &Board, budget: u64) -> Result<Solution, Message> {
        let mut line = ProgressLine::new();
        let mut proved = 0;
        let solution = self.solver.shortest(board, budget, &mut |Progress { nodes, at_least }| {
            proved = at_least;
            let spent = nodes / (budget / 100).max(1);
            let words = || match nodes {
                0 => msg!("Preparing the solver's tables…"),
                _ => msg!("At least {} moves; {}% of the budget is spent.", at_least, spent),
            };
            line.show(|| words().in_language(self.language));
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

    fn as_json(&self, line: Option<usize>, found: &Answer) -> String {
        let mut output = Output { line, result: status(found).verdict(), ..Output::default() };
        match found {
            Ok((solution, moves)) => {
                output.optimal = solution.optimal;
                output.tiles = &solution.tiles;
                output.notation = moves;
            }
            Err((Exit::BadInput, why)) => output.error = Some(why.in_language(self.language)),
            Err(_) => {}
        }
        json_line(&output)
    }
}

fn status(found: &Answer) -> Exit {
    found.as_ref().err().map_or(Exit::Done, |(status, _)| *status)
}

fn in_brief(solution: &Solution, moves: String) -> Message {
    match (solution.tiles.len(), solution.optimal) {
        (0, _) => msg!("The board is already solved."),
        (count, true) => msg!("Moves: {} (optimal). {}", count, moves),
        (count, false) => msg!("Moves: {}. {}", count, moves),
    }
}

fn describe(solution: &Solution, language: Language) -> String {
    let count = solution.tiles.len();
    let heading = match (count, solution.optimal) {
        (0, _) => return msg!("The board is already solved.").in_language(language) + "\n",
        (_, true) => msg!("Moves: {} (optimal). Slide these tiles:", count),
        (_, false) => msg!("Moves: {}. Slide these tiles:", count),
    };
    let tiles: Vec<String> = solution.tiles.iter().map(u16::to_string).collect();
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
        let due = io::stderr().is_terminal().then(|| Instant::now() + Self::INTERVAL);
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
