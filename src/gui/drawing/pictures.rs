//! Slint's own pictures, such as a menu's tick, which come as SVG and may be tinted.

use i_slint_core::ImageInner;
use i_slint_core::graphics::{ImageCacheKey, SharedImageBuffer};
use slint::{Color, Image, Rgba8Pixel};

use super::pixel::Colour;
use super::scene::{Area, Picture};

/// More than any screen shows.
const MOST: usize = 16;

/// A source, its size and its tint.
type Key = (Image, [u32; 2], Color);

#[derive(Default)]
pub struct Pictures(Vec<(Key, SharedImageBuffer)>);

impl Pictures {
    /// The game's own pictures are ready as they are.
    pub fn get(&mut self, image: &Image, place: &Area, tint: Color) -> Option<Picture> {
        let inner: &ImageInner = image.into();
        if let ImageInner::EmbeddedImage { buffer, .. } = inner
            && tint.alpha() == 0
            && !matches!(buffer, SharedImageBuffer::RGBA8(_))
        {
            return Some(Picture(buffer.clone()));
        }
        let key = (image.clone(), [place.width() as u32, place.height() as u32], tint);
        if let Some((_, known)) = self.0.iter().find(|known| known.0 == key) {
            return Some(Picture(known.clone()));
        }
        let buffer = inner.render_to_buffer(Some(key.1.into()))?;
        let plain =
            Image::from(ImageInner::EmbeddedImage { cache_key: ImageCacheKey::Invalid, buffer });
        let mut pixels = plain.to_rgba8_premultiplied()?;
        if tint.alpha() > 0 {
            for pixel in pixels.make_mut_slice() {
                *pixel = Rgba8Pixel::from(Colour::new(tint, 1.0).faded(pixel.a).rgba());
            }
        }
        let buffer = SharedImageBuffer::RGBA8Premultiplied(pixels);
        self.0.insert(0, (key, buffer.clone()));
        self.0.truncate(MOST);
        Some(Picture(buffer))
    }
}
