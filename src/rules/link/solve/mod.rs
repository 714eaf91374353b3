//! Whether a board can be cleared, and how.

mod bans;
mod budget;
mod memory;
mod plain;
mod search;
mod stock;

use super::layout::Layout;
use super::{Board, Gravity};
use budget::Budget;
use plain::PlainSearch;
use search::Search;
pub use search::Verdict;

/// Most boards yield to a few dives at random, which cost less than choosing moves with care.
const FIRST_TRY: usize = 200_000;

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
    /// Spends this effort once on boards of a game, each a pair on from the one before, to find
    /// where it was lost. They must be at rest. Those before one that is solved, or after one that
    /// is lost, may be left unknown. `None` where the boards have to be solved one by one.
    pub fn share_among(
        self,
        boards: &[&Board],
        gravity: Gravity,
        keep_going: &dyn Fn() -> bool,
    ) -> Option<Vec<Verdict>> {
        Some(PlainSearch::new(boards, gravity)?.run(Budget::new(self.budget()), keep_going))
    }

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
    let layout = || Layout::new(board.clone(), gravity);
    let search = |work| Search::new(layout(), gravity, Budget::new(work)).run(keep_going);
    if !PlainSearch::suits(board, gravity) {
        return search(effort.budget());
    }
    match search(FIRST_TRY) {
        Verdict::Unknown => {
            let rest = Budget::new(effort.budget() - FIRST_TRY);
            let plain = PlainSearch::new(&[layout().board()], gravity);
            plain.map_or(Verdict::Unknown, |it| it.run(rest, keep_going).remove(0))
        }
        verdict => verdict,
    }
}
