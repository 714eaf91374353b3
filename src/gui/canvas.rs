//! Pixels for Slint's renderer to draw on, which take a picture of the right size row by row.
//!
//! The renderer would sample it pixel by pixel, as if it were scaled. The result is the same.

use std::ops::Range;
use std::sync::{LazyLock, Mutex};
use std::thread;

use bytemuck::{Pod, Zeroable};
use i_slint_renderer_software::{
    DrawTextureArgs, PhysicalRegion, PremultipliedRgbaColor, SoftwareRenderer, TargetPixel,
    TargetPixelBuffer, TexturePixelFormat,
};
use multiversion::multiversion;
use slint::Brush;

const OPAQUE: u32 = 0xFF00_0000;
/// Two channels, each with room above it for a product.
const PAIR: u32 = 0x00FF_00FF;
/// Pixels that take well longer to copy than a thread does to start.
const WORTH_A_CORE: usize = 400_000;
/// In rows.
const BAND: usize = 32;

/// More would only wait for the memory.
static CORES: LazyLock<usize> =
    LazyLock::new(|| thread::available_parallelism().map_or(1, |cores| cores.get().min(4)));

/// 0xAARRGGBB, always opaque.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(transparent)]
pub struct Pixel(u32);

/// Columns and rows.
type Area = (Range<usize>, Range<usize>);

struct Canvas<'a> {
    pixels: &'a mut [Pixel],
    width: usize,
    background: Pixel,
    dirty: Vec<Area>,
    /// The rows whose background is not laid yet. Scenery covers most of them first.
    bare: Vec<bool>,
}

/// Draws what has changed, and tells where that is.
pub fn draw(renderer: &SoftwareRenderer, pixels: &mut [u32], width: usize) -> PhysicalRegion {
    let mut canvas = Canvas {
        bare: vec![false; pixels.len() / width],
        pixels: bytemuck::cast_slice_mut(pixels),
        width,
        background: Pixel(OPAQUE),
        dirty: Vec::new(),
    };
    let drawn = renderer.render_into_buffer(&mut canvas);
    for row in 0..canvas.num_lines() {
        canvas.line_slice(row);
    }
    drawn
}

impl TargetPixelBuffer for Canvas<'_> {
    type TargetPixel = Pixel;

    fn line_slice(&mut self, row: usize) -> &mut [Pixel] {
        let line = &mut self.pixels[row * self.width..][..self.width];
        if std::mem::take(&mut self.bare[row]) {
            for (columns, _) in self.dirty.iter().filter(|(_, rows)| rows.contains(&row)) {
                line[columns.clone()].fill(self.background);
            }
        }
        line
    }

    fn num_lines(&self) -> usize {
        self.bare.len()
    }

    fn fill_background(&mut self, brush: &Brush, region: &PhysicalRegion) -> bool {
        self.background.blend(brush.color().into());
        self.dirty = areas(region).collect();
        for (_, rows) in &self.dirty {
            self.bare[rows.clone()].fill(true);
        }
        true
    }

    fn draw_texture(&mut self, picture: &DrawTextureArgs, clip: &PhysicalRegion) -> bool {
        let source = picture.source();
        let size = (source.width as usize, source.height as usize);
        let is_as_painted = size == (picture.dst_width, picture.dst_height)
            && picture.alpha == u8::MAX
            && picture.colorize.is_none()
            && picture.tiling.is_none();
        let is_opaque = match source.pixel_format {
            TexturePixelFormat::Rgb if is_as_painted => true,
            TexturePixelFormat::Rgba if is_as_painted => false,
            _ => return false,
        };
        let (x, y) = (picture.dst_x, picture.dst_y);
        let (across, down) = (span(x, size.0), span(y, size.1));
        let hides_background = is_opaque && across.start == 0 && across.end >= self.width;
        for (columns, rows) in areas(clip) {
            let (columns, rows) = (overlap(&columns, &across), overlap(&rows, &down));
            if columns.is_empty() || rows.is_empty() {
                continue;
            }
            for row in rows.clone() {
                if hides_background && self.is_only_dirt(&columns, row) {
                    self.bare[row] = false;
                }
                self.line_slice(row);
            }

            let draw_row = |row: usize, line: &mut [Pixel]| {
                let (left, top) =
                    (columns.start.wrapping_add_signed(-x), row.wrapping_add_signed(-y));
                let (from, to) =
                    (&source.data[top * source.byte_stride..], &mut line[columns.clone()]);
                if is_opaque {
                    copy(&from.as_chunks().0[left..][..to.len()], to)
                } else {
                    lay_over(&from.as_chunks().0[left..][..to.len()], to)
                }
            };
            let cores = (columns.len() * rows.len() / WORTH_A_CORE).clamp(1, *CORES);
            self.in_bands(rows, cores, draw_row);
        }
        true
    }
}

impl Canvas<'_> {
    /// Each core takes the next band as it is free, so one that is busy elsewhere holds up little.
    fn in_bands(
        &mut self,
        rows: Range<usize>,
        cores: usize,
        draw_row: impl Fn(usize, &mut [Pixel]) + Sync,
    ) {
        let width = self.width;
        let bands = self.pixels[rows.start * width..rows.end * width].chunks_mut(BAND * width);
        let bands = Mutex::new(bands.zip(rows.step_by(BAND)));
        let next_band = || bands.lock().expect("a panic ends the program").next();
        let work = || {
            while let Some((band, top)) = next_band() {
                (top..).zip(band.chunks_mut(width)).for_each(|(row, line)| draw_row(row, line));
            }
        };
        if cores == 1 {
            return work();
        }
        thread::scope(|scope| {
            for _ in 1..cores {
                thread::Builder::new().spawn_scoped(scope, work).ok();
            }
            work();
        });
    }

    /// Whether these columns hold all that is to be drawn in a row.
    fn is_only_dirt(&self, columns: &Range<usize>, row: usize) -> bool {
        let mut in_row = self.dirty.iter().filter(|(_, rows)| rows.contains(&row));
        in_row.all(|(dirty, _)| overlap(dirty, columns) == *dirty)
    }
}

impl TargetPixel for Pixel {
    fn blend(&mut self, over: PremultipliedRgbaColor) {
        let colour = u32::from_be_bytes([0, over.red, over.green, over.blue]);
        self.0 = (scaled(self.0, u32::from(!over.alpha)) + colour) | OPAQUE;
    }

    fn from_rgb(red: u8, green: u8, blue: u8) -> Self {
        Self(u32::from_be_bytes([u8::MAX, red, green, blue]))
    }
}

fn areas(region: &PhysicalRegion) -> impl Iterator<Item = Area> {
    region.iter().map(|(at, size)| {
        let (left, top) = (at.x as isize, at.y as isize);
        (span(left, size.width as usize), span(top, size.height as usize))
    })
}

/// Without what lies before the window's edge.
fn span(start: isize, length: usize) -> Range<usize> {
    start.max(0).cast_unsigned()..length.saturating_add_signed(start)
}

fn overlap(one: &Range<usize>, other: &Range<usize>) -> Range<usize> {
    one.start.max(other.start)..one.end.min(other.end)
}

// These two take half as long with AVX2, which not every processor has.
#[multiversion(targets("x86_64+avx2"))]
fn copy(from: &[[u8; 3]], to: &mut [Pixel]) {
    for (&[red, green, blue], to) in from.iter().zip(to) {
        *to = Pixel::from_rgb(red, green, blue);
    }
}

/// Most rows of a tile are opaque but for their ends.
#[multiversion(targets("x86_64+avx2"))]
fn lay_over(from: &[[u8; 4]], to: &mut [Pixel]) {
    let (length, end) = (to.len(), (to.len() / 10).next_multiple_of(8).min(to.len() / 2));
    let is_opaque = |run: &[[u8; 4]]| {
        run.iter().fold(OPAQUE, |all, &one| all & u32::from_le_bytes(one)) == OPAQUE
    };
    let middle = Some(end..length - end).filter(|it| is_opaque(&from[it.clone()])).unwrap_or(0..0);
    for (&from, to) in from[middle.clone()].iter().zip(&mut to[middle.clone()]) {
        *to = Pixel(argb(from));
    }
    for rest in [0..middle.start, middle.end..length] {
        for (&from, to) in from[rest.clone()].iter().zip(&mut to[rest]) {
            *to = over(argb(from), *to);
        }
    }
}

fn argb(rgba: [u8; 4]) -> u32 {
    u32::from_le_bytes(rgba).swap_bytes().rotate_right(8)
}

fn over(top: u32, Pixel(below): Pixel) -> Pixel {
    let alpha = top >> 24;
    Pixel((scaled(top, alpha) + scaled(below, 255 - alpha)) | OPAQUE)
}

/// Each channel × `share` ÷ 255, rounded down.
fn scaled(colour: u32, share: u32) -> u32 {
    let [low, high] = [colour, colour >> 8].map(|two| {
        let product = (two & PAIR) * share;
        (product + 0x0001_0001 + (product >> 8 & PAIR)) >> 8 & PAIR
    });
    low | high << 8
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_share_of_every_channel_is_exact() {
        for (value, share) in (0..256).flat_map(|value| (0..256).map(move |share| (value, share))) {
            let channels = [value, 255 - value, value / 2, 255];
            let pack = |channels: [u32; 4]| u32::from_be_bytes(channels.map(|it| it as u8));
            let expected = pack(channels.map(|it| it * share / 255));
            assert_eq!(scaled(pack(channels), share), expected);
        }
    }
}
