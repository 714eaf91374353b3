//! Pictures, fitted to their elements. Slint's own, such as a menu's tick, come as SVG and may be tinted.

use std::pin::Pin;

use i_slint_core::ImageInner;
use i_slint_core::graphics::{ImageCacheKey, IntRect, SharedImageBuffer, fit};
use i_slint_core::item_rendering::RenderImage;
use i_slint_core::lengths::{LogicalSize, ScaleFactor};
use i_slint_core::textlayout::sharedparley::PhysicalRect;
use slint::{Color, Image, Rgba8Pixel};

use super::pixel::Colour;
use super::scene::{Area, Mark, Picture, Shape, State, rounded};

/// More than any screen shows.
const MOST: usize = 16;

/// A source, its size and its tint.
type Key = (Image, [u32; 2], Color);

#[derive(Default)]
pub struct Pictures(Vec<(Key, SharedImageBuffer)>);

impl Pictures {
    pub fn mark(
        &mut self,
        image: Pin<&dyn RenderImage>,
        size: LogicalSize,
        state: State,
        scale: ScaleFactor,
    ) -> Option<Mark> {
        let source = Some(image.source()).filter(|it| !it.size().is_empty())?;
        let whole = IntRect::from_size(source.size().cast());
        let fitted =
            fit(image.image_fit(), size * scale, whole, scale, image.alignment(), image.tiling());
        let shown = PhysicalRect::new(fitted.offset, fitted.size).translate(state.origin * scale);
        // A picture that covers its element reaches beyond it.
        let (across, down) = (fitted.source_to_target_x, fitted.source_to_target_y);
        let stretched =
            whole.translate(-fitted.clip_rect.origin.to_vector()).to_f32().scale(across, down);
        let place = match fitted.clip_rect == whole {
            true => rounded(shown),
            false => rounded(stretched.cast_unit().translate(shown.origin.to_vector()))
                .union(&rounded(shown)),
        };
        let visible = rounded(shown).intersection(&state.clip)?;
        let picture = self.get(&source, &place, image.colorize().color())?;
        Some(Mark { place, visible, shape: Shape::Picture(picture, (state.opacity * 255.0) as u8) })
    }

    /// The game's own pictures are ready as they are.
    fn get(&mut self, image: &Image, place: &Area, tint: Color) -> Option<Picture> {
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
