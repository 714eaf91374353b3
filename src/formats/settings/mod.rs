//! The options, and their files, which a person may edit.

mod bindings;
mod entry;
mod field;
mod file;
mod options;
mod preset;
#[cfg(test)]
mod tests;

pub use bindings::{Binding, Bindings, PRESETS};
pub use entry::{Column, Control, Row};
pub use field::ALBUM_PREFIX;
pub use file::{SaveError, SettingsFile};
pub use options::*;
pub use preset::Preset;
