//! What the solvers have to say about a finished game. Steps are counted from 1, as in its record.

mod audience;
mod link;
pub mod method;
mod slide;
mod splits;
#[cfg(test)]
mod tests;

pub use self::audience::{Audience, Patient};
pub use self::link::{Cause, Defeat, LinkReview, Loss, Search};
pub use self::slide::{Left, SlideReview};
pub use self::splits::{Part, Split, Splitting, average_splits, splits};
use super::{Game, Record, ReplayError};
use crate::rules::slide::Solver;

#[derive(Clone, Debug, PartialEq)]
pub enum Review {
    Link(LinkReview),
    Slide(SlideReview),
}

impl Review {
    /// The audience first learns all that needs no search.
    pub fn of(
        record: &Record,
        solver: &Solver,
        audience: &dyn Audience<Self>,
    ) -> Result<Self, ReplayError> {
        record.replay()?;
        let keep_going = || audience.is_waiting();
        Ok(match record.unplayed().replay()? {
            Game::Link(game) => {
                let report = |so_far: &LinkReview| audience.learn(&|| Self::Link(so_far.clone()));
                Self::Link(link::review(*game, &record.steps, &keep_going, &report))
            }
            Game::Slide(game) => {
                let report = |so_far: &SlideReview| audience.learn(&|| Self::Slide(so_far.clone()));
                Self::Slide(slide::review(*game, &record.steps, solver, &keep_going, &report))
            }
        })
    }
}
