//! Work is counted instead of time, so that a verdict is the same on every machine.

use crate::rules::link::layout::Layout;

/// The unit is one test of whether two tiles can be joined.
pub struct Budget {
    left: usize,
}

impl Budget {
    pub fn new(left: usize) -> Self {
        Self { left }
    }

    pub fn left(&self) -> usize {
        self.left
    }

    pub fn is_spent(&self) -> bool {
        self.left == 0
    }

    pub fn spend(&mut self, work: usize) {
        self.left = self.left.saturating_sub(work);
    }

    /// For making a move and taking it back.
    pub fn spend_on_move(&mut self, changed_cells: usize) {
        self.spend(12 + 3 * changed_cells);
    }

    pub fn spend_on_copy(&mut self, layout: &Layout) {
        self.spend(40 + layout.board().size().area() / 4);
    }
}
