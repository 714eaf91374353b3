//! Turning drawings and photos into pixels of a given size.

use image::{RgbaImage, imageops};
use resvg::tiny_skia::{
    BYTES_PER_PIXEL, Color, ColorU8, FillRule, Paint, Path, PathBuilder, Pixmap, PixmapMut, Rect,
    Transform,
};
use resvg::usvg::{Options, Tree};

use super::cores;
use super::scale::resize;

/// Longer than any screen's. The limit keeps a wild size from exhausting memory.
const LONGEST_SIDE: u32 = 8192;

pub fn clamp_side(side: u32) -> u32 {
    side.clamp(1, LONGEST_SIDE)
}

pub fn blank(width: u32, height: u32) -> Pixmap {
    Pixmap::new(clamp_side(width), clamp_side(height)).expect("both sides are in range")
}

/// The colour written 0xRRGGBB.
pub fn rgb(hex: u32) -> Color {
    let [_, red, green, blue] = hex.to_be_bytes();
    Color::from_rgba8(red, green, blue, u8::MAX)
}

/// How light a pixel looks, of 255.
pub fn grey([red, green, blue, _]: [u8; 4]) -> f32 {
    0.299 * f32::from(red) + 0.587 * f32::from(green) + 0.114 * f32::from(blue)
}

pub fn parse(svg: impl AsRef<[u8]>) -> Tree {
    Tree::from_data(svg.as_ref(), &Options::default())
        .expect("the tests parse every embedded drawing")
}

/// Draws the tree over the whole canvas, cropping what does not fit.
pub fn draw(tree: &Tree, canvas: &mut Pixmap) {
    draw_in_bands(tree, canvas, cores::worth(canvas.pixels().len()));
}

pub(super) fn draw_in_bands(tree: &Tree, canvas: &mut Pixmap, count: usize) {
    let (width, height) = (tree.size().width(), tree.size().height());
    let (across, down) = (canvas.width() as f32, canvas.height() as f32);
    let scale = (across / width).max(down / height);
    let transform = Transform::from_scale(scale, scale)
        .post_translate((across - width * scale) / 2.0, (down - height * scale) / 2.0);
    let (columns, rows) = (canvas.width(), (canvas.height() as usize).div_ceil(count));
    let row_bytes = columns as usize * BYTES_PER_PIXEL;
    let bands = canvas.data_mut().chunks_mut(rows * row_bytes).zip((0..).step_by(rows));
    cores::share(count, bands, |(bytes, top): (_, usize)| {
        let rows = (bytes.len() / row_bytes) as u32;
        let mut band = PixmapMut::from_bytes(bytes, columns, rows).expect("whole rows");
        resvg::render(tree, transform.post_translate(0.0, -(top as f32)), &mut band);
    });
}

pub fn bounds(canvas: &Pixmap) -> Rect {
    Rect::from_xywh(0.0, 0.0, canvas.width() as f32, canvas.height() as f32)
        .expect("a pixmap is never empty")
}

/// The photo at the size of the canvas. Most of what is cut from a tall one is cut below, since
/// heads are at the top.
pub fn covering(photo: &RgbaImage, canvas: &Pixmap) -> Pixmap {
    let (width, height) = (canvas.width(), canvas.height());
    let mut fitted = blank(width, height);
    if photo.is_empty() {
        return fitted;
    }
    let step = (photo.width() as f32 / width as f32).min(photo.height() as f32 / height as f32);
    let shown = |length: u32, whole: u32| ((length as f32 * step).round() as u32).clamp(1, whole);
    let (across, down) = (shown(width, photo.width()), shown(height, photo.height()));
    let (left, top) = ((photo.width() - across) / 2, (photo.height() - down) / 5);
    let middle = imageops::crop_imm(photo, left, top, across, down).to_image();
    let middle = resize(middle.into(), width, height).into_rgba8();
    for (pixel, &[red, green, blue, alpha]) in
        fitted.pixels_mut().iter_mut().zip(middle.as_chunks().0)
    {
        *pixel = ColorU8::from_rgba(red, green, blue, alpha).premultiply();
    }
    fitted
}

/// How far along its tangents a cubic curve's handles lie when it follows a quarter circle.
const HANDLE: f32 = 0.552_284_8;

pub fn rounded(rect: Rect, radius: f32) -> Option<Path> {
    let r = radius.min(rect.width().min(rect.height()) / 2.0).max(0.0);
    let h = r * (1.0 - HANDLE);
    let (left, top, right, bottom) = (rect.left(), rect.top(), rect.right(), rect.bottom());
    let mut path = PathBuilder::new();
    path.move_to(left + r, top);
    path.line_to(right - r, top);
    path.cubic_to(right - h, top, right, top + h, right, top + r);
    path.line_to(right, bottom - r);
    path.cubic_to(right, bottom - h, right - h, bottom, right - r, bottom);
    path.line_to(left + r, bottom);
    path.cubic_to(left + h, bottom, left, bottom - h, left, bottom - r);
    path.line_to(left, top + r);
    path.cubic_to(left, top + h, left + h, top, left + r, top);
    path.close();
    path.finish()
}

/// Fills a rounded rectangle. A tile that is too small for one of its parts has no area for it.
pub fn fill(canvas: &mut Pixmap, area: Option<Rect>, radius: f32, ink: &Paint) {
    if let Some(path) = area.and_then(|area| rounded(area, radius)) {
        canvas.fill_path(&path, ink, FillRule::Winding, Transform::identity(), None);
    }
}

/// Lays `picture` on the canvas, pixel for pixel. Several times faster than `draw_pixmap`, which
/// samples in floating point.
pub fn stamp(canvas: &mut Pixmap, picture: &Pixmap, left: u32, top: u32) {
    let width = canvas.width() as usize;
    let below = canvas.data_mut().as_chunks_mut::<4>().0;
    let above = picture.data().as_chunks::<4>().0;
    let rows = below.chunks_exact_mut(width).skip(top as usize);
    for (below, above) in rows.zip(above.chunks_exact(picture.width() as usize)) {
        for (below, above) in below.iter_mut().skip(left as usize).zip(above) {
            match above[3] {
                0 => {}
                u8::MAX => *below = *above,
                alpha => {
                    for (below, above) in below.iter_mut().zip(above) {
                        *below = above.saturating_add(scale(*below, !alpha));
                    }
                }
            }
        }
    }
}

/// `value` × `share` ÷ 255, rounded.
pub fn scale(value: u8, share: u8) -> u8 {
    ((u16::from(value) * u16::from(share) + 127) / 255) as u8
}
