//! From the colours of a picture's ICC profile to sRGB, which the window shows.

use std::sync::Arc;

use image::{DynamicImage, ImageBuffer, Rgba, RgbaImage};
use moxcms::{ColorProfile, DataColorSpace, Layout, Transform8BitExecutor, TransformOptions};

/// `None` if the profile is broken, or is not for this picture's channels.
pub fn to_srgb(picture: &DynamicImage, profile: &ColorProfile) -> Option<RgbaImage> {
    // In 16 bits, or the shadows of a deep picture with a wide or linear profile would band.
    let (layout, samples) = match profile.color_space {
        DataColorSpace::Rgb => (Layout::Rgba, picture.to_rgba16().into_raw()),
        DataColorSpace::Gray if !picture.color().has_color() => {
            (Layout::GrayAlpha, picture.to_luma_alpha16().into_raw())
        }
        // Inks were converted as they were decoded.
        _ => return None,
    };
    let (srgb, options) = (ColorProfile::new_srgb(), TransformOptions::default());
    let transform = profile.create_transform_16bit(layout, &srgb, Layout::Rgba, options).ok()?;

    // A profile whose numbers are wiped still parses, and would blacken the picture.
    let mut white = [0; 4];
    transform.transform(&[u16::MAX; 4][..layout.channels()], &mut white).ok()?;
    if white.iter().any(|&channel| channel < u16::MAX / 2) {
        return None;
    }

    let mut converted = ImageBuffer::<Rgba<u16>, _>::new(picture.width(), picture.height());
    transform.transform(&samples, &mut converted).ok()?;
    Some(DynamicImage::from(converted).into_rgba8())
}

/// What a print profile says of the four inks.
pub struct Inks(Arc<Transform8BitExecutor>);

impl Inks {
    /// `None` if the profile is broken, or is not for CMYK.
    pub fn of(profile: &ColorProfile) -> Option<Self> {
        if profile.color_space != DataColorSpace::Cmyk {
            return None;
        }
        let (srgb, options) = (ColorProfile::new_srgb(), TransformOptions::default());
        // Four inks are laid out as RGBA is.
        let transform = profile.create_transform_8bit(Layout::Rgba, &srgb, Layout::Rgb, options);
        let inks = Self(transform.ok()?);
        let paper = inks.to_srgb(vec![u8::MAX; 4])?;
        paper.iter().all(|&channel| channel > u8::MAX / 2).then_some(inks)
    }

    /// From samples as a JPEG holds them, with 255 for no ink. In place, since a photo may be vast.
    pub fn to_srgb(&self, mut samples: Vec<u8>) -> Option<Vec<u8>> {
        const AT_ONCE: usize = 4096;
        let pixels = samples.len() / 4;
        for start in (0..pixels).step_by(AT_ONCE) {
            let end = pixels.min(start + AT_ONCE);
            let inks: Vec<u8> = samples[4 * start..4 * end].iter().map(|it| !it).collect();
            let colours = &mut samples[3 * start..3 * end];
            self.0.transform(&inks, colours).ok()?;
        }
        samples.truncate(3 * pixels);
        Some(samples)
    }
}
