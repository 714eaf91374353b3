//! Smooth scaling that lets no colour leak out of clear pixels.

use image::imageops::FilterType;
use image::{DynamicImage, Rgba, RgbaImage};

/// Brings the longer side down to `side`. A panorama may stay up to four times as long, to keep
/// half of `side` the short way, which is all that a board shows of it.
pub fn reduce(picture: DynamicImage, side: u32) -> RgbaImage {
    let long = f64::from(picture.width().max(picture.height()));
    let short = f64::from(picture.width().min(picture.height()));
    let side = f64::from(side);
    let factor = (side / 2.0 / short).clamp(side / long, 4.0 * side / long);
    if factor < 1.0 {
        by(factor, picture)
    } else {
        picture.into_rgba8()
    }
}

pub fn by(factor: f64, picture: DynamicImage) -> RgbaImage {
    let scaled = |length: u32| ((f64::from(length) * factor).round() as u32).max(1);
    let (width, height) = (scaled(picture.width()), scaled(picture.height()));
    if !picture.has_alpha() {
        return resample(picture, width, height);
    }
    let mut picture = picture.into_rgba8();
    weigh(&mut picture, |colour, alpha| (colour * alpha + 127) / 255);
    let mut picture = resample(picture.into(), width, height);
    weigh(&mut picture, |colour, alpha| colour * 255 / alpha.max(1));
    picture
}

/// Averaging whole blocks first leaves the costly filter little to do.
fn resample(mut picture: DynamicImage, width: u32, height: u32) -> RgbaImage {
    let block = (picture.width() / width).min(picture.height() / height);
    if block > 1 {
        picture = picture.thumbnail_exact(picture.width() / block, picture.height() / block);
    }
    let picture = picture.resize_exact(width, height, FilterType::CatmullRom);
    picture.into_rgba8()
}

fn weigh(picture: &mut RgbaImage, by_alpha: impl Fn(u32, u32) -> u32) {
    for Rgba([colours @ .., alpha]) in picture.pixels_mut() {
        if *alpha < u8::MAX {
            *colours =
                colours.map(|colour| by_alpha(colour.into(), (*alpha).into()).min(255) as u8);
        }
    }
}
