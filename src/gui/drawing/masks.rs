//! The shapes of glyphs and paths, each worked out once.

use std::hash::{BuildHasher, Hash};
use std::sync::Arc;

use foldhash::HashMap;
use foldhash::quality::FixedState;
use i_slint_core::textlayout::sharedparley::parley::FontData;
use swash::scale::{Render, ScaleContext, Source};
use swash::zeno::{self, Command, Format, Placement, Style, Vector};

use super::scene::{Area, Mask};

/// A glyph starts at one of so many places within a pixel.
pub const SUBPIXELS: i32 = 4;
/// Past this, what no scene holds is forgotten.
const MOST_BYTES: usize = 1 << 20;

#[derive(Default)]
pub struct Masks {
    known: HashMap<u64, Arc<Mask>>,
    /// Since the last forgetting.
    new_bytes: usize,
    scaler: ScaleContext,
}

#[derive(Clone, Copy)]
pub struct Face<'a> {
    pub font: &'a FontData,
    pub size: f32,
    pub variation: &'a [i16],
}

impl Masks {
    pub fn glyph(&mut self, face: Face, glyph: u16, subpixel: i32) -> Arc<Mask> {
        let Face { font, size, variation } = face;
        let id = [font.data.id(), font.index.into()];
        self.get((id, size.to_bits(), variation, glyph, subpixel), |context| {
            let font = swash::FontRef::from_index(font.data.data(), font.index as usize)?;
            let builder = context.builder_with_id(font, id).size(size);
            let image = Render::new(&[Source::Outline])
                .format(Format::Alpha)
                .offset(Vector::new(subpixel as f32 / SUBPIXELS as f32, 0.0))
                .render(&mut builder.normalized_coords(variation).build(), glyph)?;
            Some((image.data, Placement { top: -image.placement.top, ..image.placement }))
        })
    }

    /// `key` tells this path and style from every other.
    pub fn path(&mut self, key: impl Hash, commands: &[Command], style: Style) -> Arc<Mask> {
        self.get(key, |_| Some(zeno::Mask::new(commands).style(style).render()))
    }

    pub fn tidy(&mut self) {
        if self.new_bytes > MOST_BYTES {
            self.known.retain(|_, mask| Arc::strong_count(mask) > 1);
            self.new_bytes = 0;
        }
    }

    fn get(
        &mut self,
        key: impl Hash,
        make: impl FnOnce(&mut ScaleContext) -> Option<(Vec<u8>, Placement)>,
    ) -> Arc<Mask> {
        let key = FixedState::default().hash_one(key);
        let mask = self.known.entry(key).or_insert_with(|| {
            let (coverage, at) = make(&mut self.scaler).unwrap_or_default();
            self.new_bytes += coverage.len() + size_of::<Mask>();
            let size = (at.width as i32, at.height as i32).into();
            Arc::new(Mask {
                key,
                place: Area::from_origin_and_size((at.left, at.top).into(), size),
                coverage,
            })
        });
        mask.clone()
    }
}
