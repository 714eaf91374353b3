//! The player's own levels on the disk: their folder, and the one draft. It runs on a worker.

mod draft;
pub mod folder;

pub use draft::Draft;
pub use folder::Entry;
