//! The options, shared by all profiles, and `settings.toml`, which a person may edit.

mod file;
mod keys;
mod slot;
#[cfg(test)]
mod tests;
mod values;

pub use file::{SaveError, SettingsFile};
pub use values::{ALBUM_PREFIX, Custom, Numbers, Settings, Theme, TileSize, Window};
