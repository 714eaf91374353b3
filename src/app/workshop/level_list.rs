//! What the screen of the player's own levels shows.

use super::{Draft, Entry};

pub struct Shelf {
    /// The deleted ones, if those are what it shows.
    pub entries: Vec<Entry>,
    pub shows_deleted: bool,
    pub deleted_count: usize,
    pub selected: usize,
    pub draft: Option<Draft>,
    /// By the JSON of a level's plan.
    pub bests: Vec<(String, u32)>,
}

impl Shelf {
    pub fn chosen(&self) -> Option<&Entry> {
        self.entries.get(self.selected)
    }
}
