//! Cutting a picture into the sliding puzzle's pieces.

use resvg::tiny_skia::Pixmap;

use super::raster::{self, scale};
use crate::rules::Size;

/// A rectangle of pixels inside a picture, never empty.
#[derive(Clone, Copy, Debug)]
pub(super) struct Patch {
    left: u32,
    top: u32,
    width: u32,
    height: u32,
}

impl Patch {
    pub fn whole(picture: &Pixmap) -> Self {
        Self { left: 0, top: 0, width: picture.width(), height: picture.height() }
    }

    /// Parts of one size, in reading order. Pixels left over are dropped between them.
    pub fn split(self, size: Size) -> impl Iterator<Item = Self> {
        let (columns, rows) = (u32::from(size.columns), u32::from(size.rows));
        size.cells().map(move |cell| Self {
            left: self.left + u32::from(cell.column - 1) * self.width / columns,
            top: self.top + u32::from(cell.row - 1) * self.height / rows,
            width: (self.width / columns).max(1),
            height: (self.height / rows).max(1),
        })
    }

    fn rows(self, picture: &Pixmap) -> impl Iterator<Item = &[[u8; 4]]> {
        let pixels = picture.data().as_chunks::<4>().0;
        (self.top..self.top + self.height).map(move |row| {
            let start = row as usize * picture.width() as usize + self.left as usize;
            &pixels[start..][..self.width as usize]
        })
    }

    /// The average colour, premultiplied.
    pub fn mean(self, picture: &Pixmap) -> [u8; 4] {
        let mut sum = [0_u64; 4];
        for row in self.rows(picture) {
            for &[red, green, blue, alpha] in row {
                sum[0] += u64::from(red);
                sum[1] += u64::from(green);
                sum[2] += u64::from(blue);
                sum[3] += u64::from(alpha);
            }
        }
        sum.map(|total| (total / (u64::from(self.width) * u64::from(self.height))) as u8)
    }
}

/// A piece for each cell in reading order: a whole cell, with a thin gap, rounded corners and a
/// soft bevel. All have the same size.
pub fn cut(picture: &Pixmap, size: Size) -> Vec<Pixmap> {
    let mut edge = None;
    let cut_out = |patch: Patch| {
        let mut piece = raster::blank(patch.width, patch.height);
        let (width, height) = (piece.width(), piece.height());
        let pixels = piece.data_mut().as_chunks_mut::<4>().0;
        let rows = pixels.chunks_exact_mut(width as usize);
        for (row, source) in rows.zip(patch.rows(picture)) {
            row.copy_from_slice(&source[..row.len()]);
        }
        for touch in edge.get_or_insert_with(|| Rim::new(width, height).touches()) {
            touch.apply(&mut pixels[touch.index]);
        }
        piece
    };
    Patch::whole(picture).split(size).map(cut_out).collect()
}

/// What the rim does to one pixel, in shares of 255.
struct Touch {
    index: usize,
    colour: u8,
    white: u8,
    opacity: u8,
}

impl Touch {
    fn apply(&self, [channels @ .., alpha]: &mut [u8; 4]) {
        let white = scale(*alpha, self.white);
        *alpha = scale(*alpha, self.opacity);
        for channel in channels {
            *channel = scale(*channel, self.colour).saturating_add(white).min(*alpha);
        }
    }
}

/// The edge that every piece of a cut shares. Working it out once and touching only its pixels
/// is what keeps a cut fast.
struct Rim {
    width: u32,
    height: u32,
    gap: f32,
    radius: f32,
    bevel: f32,
}

impl Rim {
    fn new(width: u32, height: u32) -> Self {
        let side = width.min(height) as f32;
        Self {
            width,
            height,
            gap: (side * 0.009).round().max(1.0).min(side / 16.0),
            radius: side * 0.07,
            bevel: (side * 0.028).max(1.5),
        }
    }

    fn touches(&self) -> Vec<Touch> {
        let band = (self.gap + self.radius.max(self.bevel)).ceil() as u32;
        let mut touches = Vec::new();
        for y in 0..self.height {
            let is_near_end = y < band || y + band >= self.height;
            let left = if is_near_end { 0 } else { band.min(self.width) };
            let right = if is_near_end { 0 } else { self.width.saturating_sub(band).max(left) };
            let columns = (0..left).chain(right..self.width);
            touches.extend(columns.filter_map(|x| self.touch(x, y)));
        }
        touches
    }

    fn touch(&self, x: u32, y: u32) -> Option<Touch> {
        // The way out from the rectangle that joins the centres of the corners' arcs.
        let beyond = |at: u32, length: u32| {
            let (at, inset) = (at as f32 + 0.5, self.gap + self.radius);
            (at - inset).min(0.0) + (at - (length as f32 - inset)).max(0.0)
        };
        let (across, down) = (beyond(x, self.width), beyond(y, self.height));
        let distance = (across * across + down * down).sqrt();
        let depth = self.radius - distance;
        if distance == 0.0 || depth >= self.bevel {
            return None;
        }
        let opacity = (depth + 0.5).clamp(0.0, 1.0);
        let slope = (1.0 - depth / self.bevel).min(1.0);
        // Lit from above and a little from the left.
        let light = -(0.5 * across + 0.87 * down) / distance * slope;
        let (white, shade) = (light.max(0.0) * 0.6, (-light).max(0.0) * 0.5);
        let share = |value: f32| (value * opacity * 255.0 + 0.5) as u8;
        Some(Touch {
            index: y as usize * self.width as usize + x as usize,
            colour: share(1.0 - white - shade),
            white: share(white),
            opacity: share(1.0),
        })
    }
}
