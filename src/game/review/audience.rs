//! Whoever waits for a review.

pub trait Audience<T> {
    /// Asked every few milliseconds of a search.
    fn is_waiting(&self) -> bool;

    /// Called whenever the review has grown. `so_far` makes a copy of it, if one is wanted.
    fn learn(&self, so_far: &dyn Fn() -> T);
}

/// Waits for the whole review, however long it takes.
pub struct Patient;

impl<T> Audience<T> for Patient {
    fn is_waiting(&self) -> bool {
        true
    }

    fn learn(&self, _: &dyn Fn() -> T) {}
}
