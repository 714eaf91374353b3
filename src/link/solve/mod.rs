//! Whether a board can be cleared, and how.

mod bans;
mod search;
mod stock;

use super::layout::Layout;
use super::{Board, Gravity, Pair};
use search::Search;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Each pair is given where it stands when its turn comes.
    Solved(Vec<Pair>),
    Impossible,
    /// The search gave up.
    Unknown,
}

/// A budget of work and not of time, so that a verdict is the same on every machine.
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
    /// The unit is one test of whether two tiles can be joined.
    fn budget(self) -> i64 {
        match self {
            Self::Hint => 6_000_000,
            Self::Thorough => 150_000_000,
            Self::Command => 1_200_000_000,
        }
    }
}

/// Lets the board settle first.
pub fn solve(board: &Board, gravity: Gravity, effort: Effort) -> Verdict {
    if !board.is_paired() {
        return Verdict::Impossible;
    }
    Search::new(
        Layout::new(board.clone(), gravity),
        gravity,
        effort.budget(),
    )
    .run()
}
