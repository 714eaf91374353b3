//! Whole pictures: the sliding puzzle's scenes, the campaign's backdrops and the icon.

use std::sync::Arc;

use image::RgbaImage;
use resvg::tiny_skia::{Color, Paint, Pixmap, Rect};

use super::assets::{self, Picture};
use super::raster;

/// The average grey level that the dark theme brings a backdrop down to.
const DUSK_LEVEL: f32 = 64.0;
/// Even a night scene is dimmed this much.
const MOST_DUSK_GAIN: f32 = 0.75;
/// The evening light's red, green and blue.
const DUSK_TINT: [f32; 3] = [1.04, 0.97, 1.06];
/// A prime, so that the samples do not line up in columns.
const SAMPLE_STEP: usize = 211;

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
                let photo = raster::covering(photo, &canvas);
                raster::stamp(&mut canvas, &photo, 0, 0);
            }
        }
        canvas
    }
}

pub fn has_backdrop(set_key: &str) -> bool {
    assets::backdrop(set_key).is_some()
}

/// The scenery that goes with a tile set, if it has any: opaque, and cropped to cover the size.
pub fn backdrop(set_key: &str, width: u32, height: u32, dark: bool) -> Option<Pixmap> {
    let tree = raster::parse(assets::backdrop(set_key)?);
    let mut canvas = paper(width, height);
    raster::draw(&tree, &mut canvas);
    if dark {
        dusk(&mut canvas);
    }
    Some(canvas)
}

/// Turns day into evening. A dark veil would grey the pastel scenes and drown the night ones, so
/// this takes white out of the colours, and then dims them only as far as the scene needs.
fn dusk(scene: &mut Pixmap) {
    let pixels = scene.data_mut().as_chunks_mut::<4>().0;
    let samples = pixels.iter().step_by(SAMPLE_STEP);
    let count = samples.len() as f32;
    let level = samples.map(|pixel| raster::grey(*pixel)).sum::<f32>() / count;
    let white = (level - DUSK_LEVEL).max(0.0) / 2.0;
    let gain = (DUSK_LEVEL / (level - white)).min(MOST_DUSK_GAIN);
    let [red, green, blue] = DUSK_TINT.map(|tint| (tint * gain * 256.0) as u16);
    let dim = |channel: u8, share: u16| {
        u32::from((u16::from(channel.saturating_sub(white as u8)) * share) >> 8)
    };
    for pixel in pixels {
        // Whole words, which the compiler works on several at a time.
        let word = u32::from_le_bytes(*pixel);
        let dimmed = dim(word as u8, red)
            | dim((word >> 8) as u8, green) << 8
            | dim((word >> 16) as u8, blue) << 16;
        *pixel = (dimmed | 0xff00_0000).to_le_bytes();
    }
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
