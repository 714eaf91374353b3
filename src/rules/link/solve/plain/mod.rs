//! A faster search, for boards under gravity whose marks hinder nothing.
//!
//! Falling tiles allow none of the deductions that `bans` makes, so a proof has to visit every
//! position. Like `search`, this goes depth first and starts again, but its positions cost less,
//! and it weighs the first moves of a start.

mod dive;
mod frame;
mod position;
mod promise;
mod survey;
#[cfg(test)]
mod tests;

use super::budget::Budget;
use super::search::Verdict;
use crate::rules::link::{Board, Gravity, Kind, Mark};
use dive::Diver;
use frame::Frame;
use position::{KINDS, Position};

/// The dead ends that the first dive may meet.
const FIRST_PATIENCE: usize = 64;
/// Each dive may meet one more for every so many of the last.
const GROWTH: usize = 32;

/// Of one board, or of several that each follow from the one before.
pub struct PlainSearch {
    frame: Frame,
    starts: Vec<Position>,
}

impl PlainSearch {
    pub fn suits(board: &Board, gravity: Gravity) -> bool {
        let is_harmless = |(_, mark)| matches!(mark, Mark::Veil | Mark::Gift | Mark::Key);
        gravity != Gravity::None
            && Frame::has_room_for(board.size())
            && board.marks().all(is_harmless)
            && kinds(board).len() < KINDS
    }

    /// The boards must be at rest. `None` unless all of them suit this search.
    pub fn new(boards: &[&Board], gravity: Gravity) -> Option<Self> {
        let (frame, kinds) = (Frame::new(boards.first()?.size(), gravity)?, kinds(boards[0]));
        let start = |board: &&Board| {
            let suits = board.size() == frame.size && Self::suits(board, gravity);
            suits.then(|| Position::new(board, &kinds, &frame))?
        };
        let starts = boards.iter().map(start).collect::<Option<_>>()?;
        Some(Self { frame, starts })
    }

    /// A verdict for each board, but those before one that is solved, or after one that is lost,
    /// may be left unknown.
    pub fn run(&self, budget: Budget, keep_going: &dyn Fn() -> bool) -> Vec<Verdict> {
        let mut verdicts = vec![Verdict::Unknown; self.starts.len()];
        let mut doubtful = 0..self.starts.len();
        let mut diver = Diver::new(&self.frame, budget);
        let (mut dives, mut patience) = (0, FIRST_PATIENCE);
        while !doubtful.is_empty() && !diver.budget.is_spent() && keep_going() {
            // The last is the quickest to prove lost, and that proof serves all the others.
            let index = match dives % 6 {
                0 => doubtful.start,
                3 => doubtful.start.midpoint(doubtful.end - 1),
                _ => doubtful.end - 1,
            };
            verdicts[index] = diver.dive(&self.starts[index], patience);
            match verdicts[index] {
                Verdict::Solved(_) => doubtful.start = index + 1,
                Verdict::Impossible => doubtful.end = index,
                Verdict::Unknown => {
                    dives += 1;
                    patience += patience / GROWTH;
                }
            }
        }
        verdicts
    }
}

fn kinds(board: &Board) -> Vec<Kind> {
    let mut kinds = board.faces();
    kinds.dedup();
    kinds
}
