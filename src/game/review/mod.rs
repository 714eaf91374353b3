//! What the solvers have to say about a finished game. Steps are counted from 1, as in its record.

mod audience;
mod link;
mod slide;
mod splits;
#[cfg(test)]
mod tests;

use self::audience::Through;
pub use self::audience::{Audience, Patient};
pub use self::link::{LinkReview, Loss, Search};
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
        Ok(match record.unplayed().replay()? {
            Game::Link(game) => {
                Self::Link(link::review(*game, &record.steps, &Through(Self::Link, audience)))
            }
            Game::Slide(game) => Self::Slide(slide::review(
                *game,
                &record.steps,
                solver,
                &Through(Self::Slide, audience),
            )),
        })
    }
}
