//! Whoever waits for a review.

pub trait Audience<T> {
    /// Asked every few milliseconds of a search.
    fn is_waiting(&self) -> bool;

    /// Something is known that was not. `so_far` makes a copy, if one is wanted.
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

/// Passes one game's findings on to an audience for either game's.
pub struct Through<'a, Part, Whole>(pub fn(Part) -> Whole, pub &'a dyn Audience<Whole>);

impl<Part, Whole> Audience<Part> for Through<'_, Part, Whole> {
    fn is_waiting(&self) -> bool {
        self.1.is_waiting()
    }

    fn learn(&self, so_far: &dyn Fn() -> Part) {
        self.1.learn(&|| self.0(so_far()));
    }
}
