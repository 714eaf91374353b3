//! Handing a painted picture to Slint. An opaque one takes less memory, and hides what is behind it.

use slint::{Image, Rgb8Pixel, Rgba8Pixel, SharedPixelBuffer};

use crate::art::Pixmap;

/// Unlike an [`Image`], this can be made on a worker.
pub enum Pixels {
    Opaque(SharedPixelBuffer<Rgb8Pixel>),
    Translucent(SharedPixelBuffer<Rgba8Pixel>),
}

impl Pixels {
    pub fn of(picture: &Pixmap) -> Self {
        let (source, width, height) = (picture.data(), picture.width(), picture.height());
        let pixels = source.as_chunks::<4>().0;
        if pixels.iter().any(|pixel| pixel[3] < u8::MAX) {
            return Self::Translucent(SharedPixelBuffer::clone_from_slice(source, width, height));
        }
        let mut buffer = SharedPixelBuffer::new(width, height);
        for (target, &[r, g, b, _]) in buffer.make_mut_slice().iter_mut().zip(pixels) {
            *target = Rgb8Pixel { r, g, b };
        }
        Self::Opaque(buffer)
    }

    pub fn into_image(self) -> Image {
        match self {
            Self::Opaque(buffer) => Image::from_rgb8(buffer),
            Self::Translucent(buffer) => Image::from_rgba8_premultiplied(buffer),
        }
    }
}

pub fn image(picture: &Pixmap) -> Image {
    Pixels::of(picture).into_image()
}
