//! Draws the window that Slint lays out, on every window system.
//!
//! Slint's software renderer samples every picture pixel by pixel, and merges a frame's changes
//! into three rectangles. This lists what a frame shows, and paints only the cells whose list has
//! changed. It knows what `ui/` uses: no gradient, shadow, rotation or rounded clip.

mod damage;
mod masks;
mod pacing;
mod painter;
mod pictures;
mod pixel;
mod raster;
mod recorder;
mod scene;
mod surface;
mod tiles;

#[cfg(feature = "internals")]
pub use painter::Painter;
pub use painter::snapshot;
pub use surface::Surface;
