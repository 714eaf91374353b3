//! Fitting a picture onto a square tile.

use image::{Rgba, RgbaImage, imageops};

use crate::art;

pub const SIDE: u32 = 256;
/// The share of a face that a card's contents fill, clear of the rounded corners.
const CARD_FILL: f64 = 0.88;
/// How far paper may stray from its colour, in levels of 255.
const GRAIN: u8 = 28;
const CLEAR: Rgba<u8> = Rgba([0; 4]);

/// A photo fills the square. From a card only blank paper is cut off, so that it keeps its text
/// and shows it as large as can be.
pub fn fit(picture: RgbaImage) -> RgbaImage {
    let (contents, ground, fill) = match paper(&picture) {
        Some(paper) => (trim(picture, paper), paper, CARD_FILL),
        None => (squared(picture), CLEAR, 1.0),
    };
    let factor = f64::from(SIDE) * fill / f64::from(contents.width().max(contents.height()));
    let contents = art::resize_by(contents.into(), factor).into_rgba8();
    let mut face = RgbaImage::from_pixel(SIDE, SIDE, ground);
    let margin = |length| i64::from((SIDE - length) / 2);
    let (left, top) = (margin(contents.width()), margin(contents.height()));
    imageops::replace(&mut face, &contents, left, top);
    face
}

/// Heads are near the top. A drawing with clear parts is no photo, and stays whole.
fn squared(picture: RgbaImage) -> RgbaImage {
    if picture.pixels().any(|pixel| pixel[3] <= GRAIN) {
        return picture;
    }
    let side = picture.width().min(picture.height());
    let (left, top) = ((picture.width() - side) / 2, (picture.height() - side) / 5);
    imageops::crop_imm(&picture, left, top, side, side).to_image()
}

/// The colour of the picture's edge, if it has the same all round.
fn paper(picture: &RgbaImage) -> Option<Rgba<u8>> {
    let (right, bottom) = (picture.width() - 1, picture.height() - 1);
    let across = (0..=right).flat_map(|x| [(x, 0), (x, bottom)]);
    let down = (0..=bottom).flat_map(|y| [(0, y), (right, y)]);
    let corner = picture[(0, 0)];
    let mut edge = across.chain(down);
    edge.all(|at| is_paper(picture[at], corner)).then_some(corner)
}

fn is_paper(pixel: Rgba<u8>, paper: Rgba<u8>) -> bool {
    let both_clear = pixel[3].max(paper[3]) <= GRAIN;
    both_clear || (0..4).all(|channel| pixel[channel].abs_diff(paper[channel]) <= GRAIN)
}

fn trim(picture: RgbaImage, paper: Rgba<u8>) -> RgbaImage {
    let inked = picture.enumerate_pixels().filter(|(.., pixel)| !is_paper(**pixel, paper));
    let bounds = inked
        .map(|(x, y, _)| [x, y, x, y])
        .reduce(|a, b| [a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])]);
    match bounds {
        Some([left, top, right, bottom]) => {
            imageops::crop_imm(&picture, left, top, right - left + 1, bottom - top + 1).to_image()
        }
        None => picture,
    }
}
