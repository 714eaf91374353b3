//! The options, shared by all profiles, and `settings.toml`, which a person may edit.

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
    ALBUM_PREFIX, Colours, Custom, Numbers, Panel, Settings, Sliding, Speed, Theme, TileSize, Way,
    Window,
};
