//! The level editor.

mod drawing;
mod screen;

pub use drawing::{Brush, Drawing, Symmetry};
pub use screen::{EditorScreen, LevelRulesDialog, Verdict};
