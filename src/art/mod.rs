//! Everything drawn as pixels: tiles, backdrops, sliding pictures and the icon.
//!
//! Each is painted at the physical size it is shown at, into premultiplied RGBA.

mod assets;
mod body;
pub mod cores;
mod emblems;
mod faces;
mod likeness;
mod marks;
mod pieces;
mod raster;
mod scale;
mod scene;
#[cfg(test)]
mod tests;
mod tiles;

pub use assets::{pictures, scenic_sets, tile_set_keys, tile_sets};
pub use body::{TILE_ASPECT, TileState};
pub use emblems::{AVATARS, emblem};
pub use faces::glance_at;
pub use likeness::{Glance, look_alikes};
pub use pieces::cut;
pub use resvg::tiny_skia::Pixmap;
pub use scale::resize_by;
pub use scene::{Mat, Scene, backdrop, has_backdrop, icon};
pub use tiles::TilePainter;
