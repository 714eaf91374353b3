//! Handing a painted picture to Slint in the form that it draws fastest.
//!
//! Its renderer blends every premultiplied pixel, but only copies an opaque one of these forms.

use slint::{Image, Rgb8Pixel, Rgba8Pixel, SharedPixelBuffer};

use crate::art::Pixmap;

/// Unlike an [`Image`], this can be made on a worker.
pub enum Pixels {
    Opaque(SharedPixelBuffer<Rgb8Pixel>),
    Translucent(SharedPixelBuffer<Rgba8Pixel>),
}

impl Pixels {
    pub fn of(picture: &Pixmap) -> Self {
        let source = picture.data().as_chunks::<4>().0;
        if source.iter().all(|pixel| pixel[3] == u8::MAX) {
            Self::Opaque(convert(picture, |[r, g, b, _]| Rgb8Pixel { r, g, b }))
        } else {
            Self::Translucent(convert(picture, unmultiplied))
        }
    }

    pub fn into_image(self) -> Image {
        match self {
            Self::Opaque(buffer) => Image::from_rgb8(buffer),
            Self::Translucent(buffer) => Image::from_rgba8(buffer),
        }
    }
}

pub fn image(picture: &Pixmap) -> Image {
    Pixels::of(picture).into_image()
}

fn convert<P: Clone + Default>(
    picture: &Pixmap,
    each: impl Fn([u8; 4]) -> P,
) -> SharedPixelBuffer<P> {
    let mut buffer = SharedPixelBuffer::new(picture.width(), picture.height());
    let source = picture.data().as_chunks::<4>().0;
    for (target, &pixel) in buffer.make_mut_slice().iter_mut().zip(source) {
        *target = each(pixel);
    }
    buffer
}

fn unmultiplied([r, g, b, a]: [u8; 4]) -> Rgba8Pixel {
    let full = |part: u8| ((u16::from(part.min(a)) * 255 + u16::from(a / 2)) / u16::from(a)) as u8;
    match a {
        0 | u8::MAX => Rgba8Pixel { r, g, b, a },
        _ => Rgba8Pixel { r: full(r), g: full(g), b: full(b), a },
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_faint_pixel_gets_its_whole_colour_back() {
        assert_eq!(unmultiplied([64, 32, 0, 64]), Rgba8Pixel::new(255, 128, 0, 64));
        assert_eq!(unmultiplied([0; 4]), Rgba8Pixel::new(0, 0, 0, 0));
    }
}
