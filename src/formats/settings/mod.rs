//! The options, and their files, which a person may edit.

mod bindings;
mod file;
mod keys;
mod slot;
#[cfg(test)]
mod tests;
mod values;

pub use bindings::{Binding, Bindings, PRESETS};
pub use file::{SaveError, SettingsFile};
pub use values::{
    ALBUM_PREFIX, Colours, Custom, Numbers, PLAIN_SCENERIES, Panel, Settings, Sliding, Speed,
    TEXT_SIZES, Theme, TileSize, Way, Window,
};
