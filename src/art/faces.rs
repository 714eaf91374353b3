//! The picture on a tile, and choosing enough different ones for a board.

use std::sync::OnceLock;

use image::RgbaImage;
use resvg::tiny_skia::{FilterQuality, Paint, Pattern, Pixmap, SpreadMode, Transform};
use resvg::usvg::Tree;

use super::likeness::Glance;
use super::{assets, raster};

/// Premultiplied dark brown, nearly opaque.
const KEYLINE: [u8; 4] = [0x36, 0x21, 0x14, 0xd8];
/// The keyline's width, as a share of the picture's side.
const KEYLINE_WIDTH: f32 = 0.016;
const PHOTO_RADIUS: f32 = 0.12;

#[derive(Clone, Debug)]
pub struct Face {
    pub name: String,
    source: Source,
}

#[derive(Clone, Debug)]
enum Source {
    Drawing(&'static [u8], OnceLock<Box<Tree>>),
    Photo(RgbaImage),
}

impl Face {
    pub fn drawn(face: &assets::Face) -> Self {
        Self { name: face.name.to_owned(), source: Source::Drawing(face.svg, OnceLock::new()) }
    }

    pub fn photo(name: String, photo: RgbaImage) -> Self {
        Self { name, source: Source::Photo(photo) }
    }

    pub fn is_own(&self) -> bool {
        matches!(self.source, Source::Photo(_))
    }

    /// A square picture with a fine line around it, which keeps its pale parts off the ivory.
    pub fn paint(&self, side: u32) -> Pixmap {
        let side = raster::clamp_side(side);
        let reach = (side as f32 * KEYLINE_WIDTH).max(0.5);
        let margin = reach.ceil() as u32;
        let inner = side.saturating_sub(2 * margin);
        let mut picture = raster::blank(inner, inner);
        self.draw(&mut picture);
        let mut canvas = raster::blank(side, side);
        if inner > 0 {
            draw_keyline(&mut canvas, &picture, margin, reach / margin as f32);
        }
        let offset = (side - picture.width()) / 2;
        raster::stamp(&mut canvas, &picture, offset, offset);
        canvas
    }

    /// Draws the picture over the whole canvas, with no line around it.
    pub fn draw(&self, canvas: &mut Pixmap) {
        match &self.source {
            Source::Drawing(svg, tree) => {
                raster::draw(tree.get_or_init(|| Box::new(raster::parse(svg))), canvas)
            }
            Source::Photo(photo) => draw_photo(photo, canvas),
        }
    }

    pub fn glance(&self) -> Glance {
        Glance::of(&self.paint(Glance::SIDE))
    }
}

/// How a player's picture would strike the eye on a tile.
pub fn glance_at(photo: &RgbaImage) -> Glance {
    Face::photo(String::new(), photo.clone()).glance()
}

fn draw_photo(photo: &RgbaImage, canvas: &mut Pixmap) {
    let photo = raster::covering(photo, canvas);
    let (quality, in_place) = (FilterQuality::Nearest, Transform::identity());
    let paint = Paint {
        shader: Pattern::new(photo.as_ref(), SpreadMode::Pad, quality, 1.0, in_place),
        ..Paint::default()
    };
    let frame = raster::bounds(canvas);
    raster::fill(canvas, Some(frame), frame.width() * PHOTO_RADIUS, &paint);
}

/// Spreads the picture's silhouette by `margin` pixels each way. A line that should be thinner
/// than that is made fainter instead, by `strength`.
fn draw_keyline(canvas: &mut Pixmap, picture: &Pixmap, margin: u32, strength: f32) {
    let (side, inner) = (canvas.width() as usize, picture.width() as usize);
    let silhouette: Vec<u8> = picture.pixels().iter().map(|pixel| pixel.alpha()).collect();
    let mut spread = vec![0_u8; side * side];
    // Four directions make a round enough pen at one pixel; wider lines need the diagonals.
    let directions = if margin == 1 { 4 } else { 8 };
    for direction in 0..directions {
        let angle = std::f32::consts::TAU * direction as f32 / directions as f32;
        let shift = |along: f32| (margin as f32 * (1.0 + along)).round() as usize;
        let (left, top) = (shift(angle.cos()), shift(angle.sin()));
        let rows = spread.chunks_exact_mut(side).skip(top);
        for (row, shape) in rows.zip(silhouette.chunks_exact(inner)) {
            for (alpha, shape) in row[left..].iter_mut().zip(shape) {
                *alpha = (*alpha).max(*shape);
            }
        }
    }
    let ink = KEYLINE.map(|channel| (f32::from(channel) * strength) as u8);
    let pixels = canvas.data_mut().as_chunks_mut::<4>().0;
    for (pixel, alpha) in pixels.iter_mut().zip(spread) {
        match alpha {
            0 => {}
            u8::MAX => *pixel = ink,
            _ => *pixel = ink.map(|channel| raster::scale(channel, alpha)),
        }
    }
}

/// The first `kinds` faces. If there are fewer, spares follow that share neither a name nor a look
/// with any before them.
pub fn fill_up(faces: impl Iterator<Item = Face>, kinds: usize) -> Vec<Face> {
    let kinds = kinds.max(1);
    let mut faces: Vec<_> = faces.take(kinds).collect();
    if faces.len() == kinds {
        return faces;
    }
    let mut glances: Vec<_> = faces.iter().map(Face::glance).collect();
    for spare in assets::spare_faces().map(Face::drawn) {
        let namesake = |face: &Face| face.name.eq_ignore_ascii_case(&spare.name);
        if faces.iter().any(namesake) {
            continue;
        }
        let glance = spare.glance();
        if !glances.iter().any(|other| other.resembles(&glance)) {
            glances.push(glance);
            faces.push(spare);
        }
        if faces.len() == kinds {
            break;
        }
    }
    faces
}
