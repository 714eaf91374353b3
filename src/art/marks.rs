//! What a mark lays over its tile.

use resvg::tiny_skia::{Pixmap, Transform};

use super::raster;
use crate::rules::link::Mark;

macro_rules! drawing {
    ($name:literal) => {
        Some(include_str!(concat!("../../assets/marks/", $name, ".svg")))
    };
}

/// A cover takes the cell's shape. A badge keeps its own, at the top.
pub fn draw(mark: Mark, tile: &mut Pixmap) {
    let (cover, badge) = match mark {
        Mark::Stone => (drawing!("stone"), None),
        Mark::Ice => (drawing!("ice"), None),
        Mark::Veil => (drawing!("veil"), None),
        Mark::Lock => (drawing!("bars"), drawing!("lock")),
        Mark::Key => (None, drawing!("key")),
        Mark::Fuse(_) => (None, drawing!("fuse")),
        Mark::Gift => (None, drawing!("gift")),
    };
    let (width, height) = (tile.width() as f32, tile.height() as f32);
    for (svg, height) in [(cover, height), (badge, width)] {
        if let Some(tree) = svg.map(raster::parse) {
            let scale =
                Transform::from_scale(width / tree.size().width(), height / tree.size().height());
            resvg::render(&tree, scale, &mut tile.as_mut());
        }
    }
}
