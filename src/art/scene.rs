//! Whole pictures: the sliding puzzle's scenes, the campaign's backdrops and the icon.

use std::sync::Arc;

use image::RgbaImage;
use resvg::tiny_skia::{Color, Paint, Pixmap, Rect};

use super::assets::{self, Picture};
use super::raster;

/// What a sliding puzzle shows when solved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Scene {
    Drawn(&'static Picture),
    Photo(Arc<RgbaImage>),
}

impl Scene {
    /// Nothing is cut off, and the longer side is this long.
    pub fn paint_whole(&self, side: u32) -> Pixmap {
        let (width, height) = match self {
            Self::Drawn(_) => (1, 1),
            Self::Photo(photo) => photo.dimensions(),
        };
        let fitted = |length: u32| {
            (u64::from(side) * u64::from(length) / u64::from(width.max(height).max(1))) as u32
        };
        self.paint(fitted(width), fitted(height))
    }

    /// Opaque, and cropped to cover the size.
    pub fn paint(&self, width: u32, height: u32) -> Pixmap {
        let mut canvas = paper(width, height);
        match self {
            Self::Drawn(picture) => raster::draw(&raster::parse(picture.svg), &mut canvas),
            Self::Photo(photo) => {
                let photo = raster::covering(photo, &canvas);
                raster::stamp(&mut canvas, &photo, 0, 0);
            }
        }
        canvas
    }
}

pub fn has_backdrop(set_key: &str) -> bool {
    assets::backdrop(set_key, false).is_some()
}

/// The scenery that goes with a tile set, if it has any: opaque, and cropped to cover the size.
pub fn backdrop(set_key: &str, width: u32, height: u32, dark: bool) -> Option<Pixmap> {
    let tree = raster::parse(assets::backdrop(set_key, dark)?);
    let mut canvas = paper(width, height);
    raster::draw(&tree, &mut canvas);

    Some(canvas)
}

/// A rounded patch of colour that calms the scenery behind a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Mat {
    pub left: i32,
    pub top: i32,
    pub width: i32,
    pub height: i32,
    pub radius: i32,
    pub rgba: [u8; 4],
}

impl Mat {
    pub fn lay_on(self, canvas: &mut Pixmap) {
        let (width, height) = (self.width as f32, self.height as f32);
        let (left, top) = (self.left as f32, self.top as f32);
        let frame = Rect::from_xywh(left, top, width, height).filter(|_| self.width > 0);
        let ([red, green, blue, alpha], mut paint) = (self.rgba, Paint::default());
        paint.set_color_rgba8(red, green, blue, alpha);
        raster::fill(canvas, frame, self.radius as f32, &paint);
    }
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
