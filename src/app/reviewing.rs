//! The review of the game that is being watched, as far as it has got.

use std::sync::Arc;

use crate::game::review::{Review, Split, Splitting};

#[derive(Default)]
pub struct Reviewing {
    pub review: Option<Review>,
    pub is_complete: bool,
    pub splitting: Splitting,
    /// By rows, and by fringes.
    pub(super) splits: [Vec<Split>; 2],
    pub(super) averages: [Vec<Split>; 2],
    /// The search goes on for as long as this lives.
    pub(super) interest: Arc<()>,
}

impl Reviewing {
    /// Each with the player's average, where there is one.
    pub fn splits(&self) -> impl Iterator<Item = (&Split, Option<&Split>)> {
        let place = self.splitting as usize;
        let average =
            move |split: &Split| self.averages[place].iter().find(|it| it.part == split.part);
        self.splits[place]
            .iter()
            .map(move |split| (split, average(split)))
    }
}
