//! Whether a board can be cleared, and how.

mod bans;
mod budget;
mod memory;
mod search;
mod stock;

use super::layout::Layout;
use super::{Board, Gravity};
use budget::Budget;
use search::Search;
pub use search::Verdict;

/// How much work a search may do before it gives up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// Well under 100 ms, at any size that can be played.
    Hint,
    /// A second or two.
    Thorough,
    /// About ten seconds.
    Command,
}

impl Effort {
    fn budget(self) -> usize {
        match self {
            Self::Hint => 7_000_000,
            Self::Thorough => 150_000_000,
            Self::Command => 1_200_000_000,
        }
    }
}

/// Lets the board settle first.
pub fn solve(board: &Board, gravity: Gravity, effort: Effort) -> Verdict {
    solve_while(board, gravity, effort, &|| true)
}

/// Gives up as soon as `keep_going` says no. It is asked at each restart of the search.
pub fn solve_while(
    board: &Board,
    gravity: Gravity,
    effort: Effort,
    keep_going: &dyn Fn() -> bool,
) -> Verdict {
    if !board.is_paired() {
        return Verdict::Impossible;
    }
    let layout = Layout::new(board.clone(), gravity);
    Search::new(layout, gravity, Budget::new(effort.budget())).run(keep_going)
}
