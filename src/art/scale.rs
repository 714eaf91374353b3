//! Smooth scaling that lets no colour leak out of clear pixels.

use image::DynamicImage;
use image::imageops::FilterType;

pub fn resize_by(picture: DynamicImage, factor: f64) -> DynamicImage {
    let scaled = |length: u32| ((f64::from(length) * factor).round() as u32).max(1);
    let (width, height) = (scaled(picture.width()), scaled(picture.height()));
    resize(picture, width, height)
}

/// The picture keeps its channels and their depth. Neither side may be 0.
pub fn resize(mut picture: DynamicImage, width: u32, height: u32) -> DynamicImage {
    // The filters take colours to be premultiplied.
    weigh(&mut picture, |colour, alpha, full| (colour * alpha + full / 2) / full);
    // Averaging whole blocks first leaves the costly filter little to do, and little to hold.
    let blocked = |from: u32, to: u32| from / (from / to).max(1);
    let across = blocked(picture.width(), width);
    let down = blocked(picture.height(), height);
    if (across, down) != (picture.width(), picture.height()) {
        picture = picture.thumbnail_exact(across, down);
    }
    picture = picture.resize_exact(width, height, FilterType::CatmullRom);
    weigh(&mut picture, |colour, alpha, full| (colour * full / alpha.max(1)).min(full));
    picture
}

/// Changes the colours of the pixels that are not opaque. In place, since a photo may be vast.
fn weigh(picture: &mut DynamicImage, by: impl Fn(u32, u32, u32) -> u32) {
    let narrow = |colour: u8, alpha: u8| by(colour.into(), alpha.into(), u8::MAX.into()) as u8;
    let wide = |colour: u16, alpha: u16| by(colour.into(), alpha.into(), u16::MAX.into()) as u16;
    match picture {
        DynamicImage::ImageLumaA8(samples) => weigh_samples::<_, 2>(samples, u8::MAX, narrow),
        DynamicImage::ImageRgba8(samples) => weigh_samples::<_, 4>(samples, u8::MAX, narrow),
        DynamicImage::ImageLumaA16(samples) => weigh_samples::<_, 2>(samples, u16::MAX, wide),
        DynamicImage::ImageRgba16(samples) => weigh_samples::<_, 4>(samples, u16::MAX, wide),
        _ => {}
    }
}

fn weigh_samples<T: Copy + PartialEq, const CHANNELS: usize>(
    samples: &mut [T],
    opaque: T,
    by: impl Fn(T, T) -> T,
) {
    for pixel in samples.as_chunks_mut::<CHANNELS>().0 {
        let alpha = pixel[CHANNELS - 1];
        if alpha != opaque {
            for colour in &mut pixel[..CHANNELS - 1] {
                *colour = by(*colour, alpha);
            }
        }
    }
}
