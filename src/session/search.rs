//! The searches that a session asks for. Its caller runs them, wherever it likes.

use crate::rules::link::{self, Effort, Gravity, Guide, Pair, Verdict};
use crate::rules::slide::{self, Progress, Solution, Solver};

/// What a hint may spend on a proof before it settles for a short way: about 20 ms.
const HINT_BUDGET: u64 = 800_000;
/// The same for playing the solution: about 0.3 s.
const SOLUTION_BUDGET: u64 = 12_000_000;

/// Unique within its session.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SearchId {
    pub(super) seat: usize,
    pub(super) number: u64,
}

#[derive(Clone, Debug)]
pub enum Search {
    /// Whether a link board can be cleared.
    Clear(link::Board, Gravity, Effort),
    /// The latest of these earlier boards that can be.
    LastWinnable(Vec<link::Board>, Gravity, Guide),
    /// A good way from a sliding position, soon.
    Way {
        board: slide::Board,
        is_patient: bool,
        /// Whether a proof can be tried without a wait for the tables.
        can_prove: bool,
    },
    /// A shortest way, however long that takes.
    Proof(slide::Board),
}

#[derive(Clone, Debug)]
pub enum Answer {
    Verdict(Verdict),
    Winnable { undos: u32, board: link::Board, line: Vec<Pair> },
    Way(Solution),
    NotFound,
}

impl Search {
    /// Whether it may take seconds. No player waits for such a search.
    pub fn is_long(&self) -> bool {
        match self {
            Self::Clear(.., effort) => *effort != Effort::Hint,
            Self::LastWinnable(..) | Self::Way { .. } => false,
            Self::Proof(_) => true,
        }
    }

    /// Stops soon after `is_wanted` says no. Building the solver's tables heeds `wants_tables`
    /// instead, or quick new scrambles would begin them again and again.
    pub fn run(
        self,
        solver: &Solver,
        is_wanted: &dyn Fn() -> bool,
        wants_tables: &dyn Fn() -> bool,
    ) -> Answer {
        let mut keep_going = |progress| {
            if progress == Progress::default() { wants_tables() } else { is_wanted() }
        };
        let found = match self {
            _ if !is_wanted() => None,
            Self::Clear(board, gravity, effort) => {
                Some(Answer::Verdict(link::solve_while(&board, gravity, effort, is_wanted)))
            }
            Self::LastWinnable(earlier, gravity, guide) => {
                link::last_winnable(&earlier, gravity, &guide, is_wanted).map(|(undos, line)| {
                    let board = earlier[undos as usize - 1].clone();
                    Answer::Winnable { undos, board, line }
                })
            }
            Self::Way { board, is_patient, can_prove } => {
                let budget = if is_patient { SOLUTION_BUDGET } else { HINT_BUDGET };
                let proved = can_prove.then(|| solver.shortest(&board, budget, &mut keep_going));
                Some(Answer::Way(match proved.flatten() {
                    Some(solution) => solution,
                    None if is_patient => solver.shorter_while(&board, is_wanted),
                    None => solver.short(&board),
                }))
            }
            Self::Proof(board) => {
                solver.shortest(&board, slide::BUDGET, &mut keep_going).map(Answer::Way)
            }
        };
        found.unwrap_or(Answer::NotFound)
    }
}
