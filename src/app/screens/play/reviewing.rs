//! The review of the game that is being watched, as far as it has got.

use crate::game::review::{Review, Split, Splitting};

pub const SPLITTINGS: [Splitting; 2] = [Splitting::Rows, Splitting::Fringes];

#[derive(Default)]
pub struct Reviewing {
    pub review: Option<Review>,
    pub is_complete: bool,
    pub splitting: Splitting,
    /// One for each of [`SPLITTINGS`].
    pub(super) splits: [Vec<Split>; 2],
    pub(super) averages: [Vec<Split>; 2],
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

    /// The steps to play for a place on the graph: up to a sliding move, or to just before a pair.
    pub fn step_at(&self, place: usize) -> Option<usize> {
        match self.review.as_ref()? {
            Review::Link(review) => Some(review.pairs.get(place)?.step - 1),
            Review::Slide(review) => Some(review.positions.get(place)?.step),
        }
    }
}
