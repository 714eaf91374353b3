//! The review of the game that is being watched, as far as it has got.

use crate::game::review::method::Comparison;
use crate::game::review::{Review, Split, Splitting};

#[derive(Default)]
pub struct Reviewing {
    pub review: Option<Review>,
    pub is_complete: bool,
    /// Whether a sliding solve is compared with the lessons' method, and not with the shortest way.
    pub is_by_method: bool,
    pub comparison: Option<Comparison>,
    pub splitting: Splitting,
    /// One for each of [`Splitting::ALL`].
    pub(super) splits: [Vec<Split>; 4],
    pub(super) averages: [Vec<Split>; 4],
}

impl Reviewing {
    /// Each with the player's average, where there is one.
    pub fn splits(&self) -> impl Iterator<Item = (&Split, Option<&Split>)> {
        let place = self.splitting as usize;
        self.splits[place].iter().map(move |split| {
            let mut averages = self.averages[place].iter();
            (split, averages.find(|it| it.part == split.part))
        })
    }

    /// Whether the coach's move is shown on the position after so many steps.
    pub fn has_better_move_at(&self, steps: usize) -> bool {
        let stages = self.comparison.iter().flat_map(|it| &it.stages).filter(|_| self.is_by_method);
        stages
            .flat_map(|it| it.stalls.iter().chain(&it.undid).chain(&it.better))
            .any(|it| it.after == steps)
    }

    /// The steps to play for a place on the graph: up to a sliding move, or to just before a pair.
    pub fn step_at(&self, place: usize) -> Option<usize> {
        match self.review.as_ref()? {
            Review::Link(review) => Some(review.pairs.get(place)?.step - 1),
            Review::Slide(review) => Some(review.positions.get(place)?.step),
        }
    }
}
