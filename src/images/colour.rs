//! From the colours of a picture's ICC profile to sRGB, which the window shows.

use image::{DynamicImage, ImageBuffer, Rgba, RgbaImage};
use moxcms::{ColorProfile, DataColorSpace, Layout, TransformOptions};

/// `None` if the profile is broken, or is not for this picture's channels.
pub fn to_srgb(picture: &DynamicImage, profile: &ColorProfile) -> Option<RgbaImage> {
    // In 16 bits, or the shadows of a deep picture with a wide or linear profile would band.
    let (layout, samples) = match profile.color_space {
        DataColorSpace::Rgb => (Layout::Rgba, picture.to_rgba16().into_raw()),
        DataColorSpace::Gray if !picture.color().has_color() => {
            (Layout::GrayAlpha, picture.to_luma_alpha16().into_raw())
        }
        // The decoder has already turned CMYK into RGB.
        _ => return None,
    };
    let (srgb, options) = (ColorProfile::new_srgb(), TransformOptions::default());
    let transform = (profile.create_transform_16bit(layout, &srgb, Layout::Rgba, options)).ok()?;

    // A profile whose numbers are wiped still parses, and would blacken the picture.
    let mut white = [0; 4];
    (transform.transform(&[u16::MAX; 4][..layout.channels()], &mut white)).ok()?;
    if white.iter().any(|&channel| channel < u16::MAX / 2) {
        return None;
    }

    let mut converted = ImageBuffer::<Rgba<u16>, _>::new(picture.width(), picture.height());
    transform.transform(&samples, &mut converted).ok()?;
    Some(DynamicImage::from(converted).into_rgba8())
}
