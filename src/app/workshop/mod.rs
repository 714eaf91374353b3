//! The workshop: the player's own levels, and the editor in which they are made.

mod draft;
pub mod editing;
mod editor;
mod level_list;
mod shelf;
pub mod shelving;

pub use draft::Draft;
pub use editor::{Editor, Review, Symmetry};
pub use level_list::Shelf;
pub use shelf::Entry;
