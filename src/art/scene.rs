//! Whole pictures: the sliding puzzle's scenes, the campaign's backdrops and the icon.

use std::sync::Arc;

use image::RgbaImage;
use resvg::tiny_skia::{Color, Paint, Pixmap, Transform};

use super::assets::{self, Picture};
use super::raster;

/// The dark theme's table, nearly opaque: laid over a backdrop, it turns day into evening.
const DUSK: [u8; 4] = [0x17, 0x13, 0x1a, 0x9e];

/// What a sliding puzzle shows when solved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Scene {
    Drawn(&'static Picture),
    Photo(Arc<RgbaImage>),
}

impl Scene {
    /// Opaque, and cropped about its centre to cover the size.
    pub fn paint(&self, width: u32, height: u32) -> Pixmap {
        let mut canvas = paper(width, height);
        match self {
            Self::Drawn(picture) => raster::draw(&raster::parse(picture.svg), &mut canvas),
            Self::Photo(photo) => {
                let photo = raster::shrink(photo, &canvas);
                let paint = raster::covering(&photo, &canvas);
                flood(&mut canvas, &paint);
            }
        }
        canvas
    }
}

/// The scenery that goes with a tile set, if it has any: opaque, and cropped to cover the size.
pub fn backdrop(set_key: &str, width: u32, height: u32, dark: bool) -> Option<Pixmap> {
    let tree = raster::parse(assets::backdrop(set_key)?);
    let mut canvas = paper(width, height);
    raster::draw(&tree, &mut canvas);
    if dark {
        let [red, green, blue, alpha] = DUSK;
        let mut dusk = Paint::default();
        dusk.set_color_rgba8(red, green, blue, alpha);
        flood(&mut canvas, &dusk);
    }
    Some(canvas)
}

pub fn icon(side: u32) -> Pixmap {
    let mut canvas = raster::blank(side, side);
    raster::draw(&raster::parse(assets::ICON), &mut canvas);
    canvas
}

fn paper(width: u32, height: u32) -> Pixmap {
    let mut canvas = raster::blank(width, height);
    canvas.fill(Color::WHITE);
    canvas
}

fn flood(canvas: &mut Pixmap, paint: &Paint) {
    canvas.fill_rect(raster::bounds(canvas), paint, Transform::identity(), None);
}
