//! A profile's own photos and tile sets: reading a player's files, and keeping copies.

mod album;
mod colour;
mod crop;
mod decode;
mod draft;
mod exif;
mod face;
mod format;
mod jpeg;
mod names;
mod outline;
mod refusal;
#[cfg(test)]
mod tests;
mod tile_set;
mod travel;

pub use album::{Album, Item, is_own};
pub use crop::Crop;
pub use tile_set::near_twins;
pub use travel::{for_travel, from_travel};
