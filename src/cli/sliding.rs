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
    /// Within this budget.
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

#[derive(Serialize)]
struct Output<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    result: &'static str,
    optimal: bool,
    tiles: &'a [u8],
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
        let (status, remark) = found.err().unzip();
        Ok(Report { status: status.unwrap_or_default(), answer, remark })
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
            if let Err((status, why)) = &found {
                let why = text::about_file(file, why.clone()).in_language(self.language);
                writeln!(io::stderr(), "{why}").ok();
                statuses.push(*status);
            } else {
                statuses.push(Exit::Done);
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
        let solution = match (board.unsolvable(), self.method) {
            (Some(why), _) => return Err((Exit::No, why.into())),
            (None, Method::Short) => self.solver.shorter(board),
            (None, Method::Rows) => {
                Solution { tiles: method::solve(board), optimal: board.is_solved() }
            }
            (None, Method::Shortest(budget)) => {
                shortest(&self.solver, board, budget, self.language)
                    .map_err(|why| (Exit::GaveUp, why))?
            }
        };
        let moves = notation::solution(board, &solution.tiles);
        Ok((solution, moves))
    }

    fn as_json(&self, line: Option<usize>, found: &Answer) -> String {
        let (solved, failure) = (found.as_ref().ok(), found.as_ref().err());
        json_line(&Output {
            line,
            result: match failure {
                Some((Exit::BadInput, _)) => "invalid",
                _ => failure.map_or(Exit::Done, |(status, _)| *status).verdict(),
            },
            optimal: solved.is_some_and(|(solution, _)| solution.optimal),
            tiles: solved.map_or(&[], |(solution, _)| &solution.tiles),
            notation: solved.map_or("", |(_, moves)| moves),
            error: failure
                .filter(|(status, _)| *status == Exit::BadInput)
                .map(|(_, why)| why.in_language(self.language)),
        })
    }
}

fn in_brief(solution: &Solution, moves: String) -> Message {
    match (solution.tiles.len(), solution.optimal) {
        (0, _) => msg!("The board is already solved."),
        (count, true) => msg!("Moves: {} (optimal). {}", count, moves),
        (count, false) => msg!("Moves: {}. {}", count, moves),
    }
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
