//! What a frame shows, in the window's own pixels.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use i_slint_core::graphics::{SharedImageBuffer, euclid};
use i_slint_core::lengths::LogicalVector;
use i_slint_core::textlayout::sharedparley::PhysicalRect;

use super::pixel::Colour;

pub type Area = euclid::default::Box2D<i32>;

/// What an element takes from those that it lies in.
#[derive(Clone, Copy, PartialEq)]
pub struct State {
    /// Of the element in hand, in the window.
    pub origin: LogicalVector,
    pub clip: Area,
    pub opacity: f32,
}

/// A scene is these, from the back to the front.
#[derive(Clone, Hash)]
pub struct Mark {
    /// The whole shape's.
    pub place: Area,
    /// The part of that which is drawn.
    pub visible: Area,
    pub shape: Shape,
}

#[derive(Clone, Hash)]
pub enum Shape {
    Panel(Panel),
    /// Stretched to its place, with this opacity.
    Picture(Picture, u8),
    /// A glyph or a path.
    Stencil(Arc<Mask>, Colour),
}

#[derive(Clone, Copy, Hash)]
pub struct Panel {
    pub fill: Colour,
    pub border: Colour,
    pub border_width: i32,
    /// Of the top corners and then the bottom ones, each from the left.
    pub radii: [[i32; 2]; 2],
}

/// Opaque, or premultiplied.
#[derive(Clone)]
pub struct Picture(pub SharedImageBuffer);

/// How much of each pixel a shape covers.
pub struct Mask {
    /// Of all that it was made from.
    pub key: u64,
    /// From the shape's origin.
    pub place: Area,
    pub coverage: Vec<u8>,
}

pub fn rounded(rect: PhysicalRect) -> Area {
    // A size that is not a number becomes 0.
    let corner = |at: [f32; 2]| at.map(|it| (it + 0.5).floor().clamp(-1e8, 1e8) as i32).into();
    Area::new(corner(rect.min().into()), corner(rect.max().into()))
}

impl Mark {
    /// Whether nothing behind it shows in that area.
    pub fn hides(&self, area: &Area) -> bool {
        let is_opaque = match &self.shape {
            Shape::Panel(it) => it.fill.is_opaque() && it.radii == [[0; 2]; 2],
            Shape::Picture(it, opacity) => it.is_opaque() && *opacity == u8::MAX,
            Shape::Stencil(..) => false,
        };
        is_opaque && self.visible.contains_box(area)
    }
}

impl Picture {
    pub fn is_opaque(&self) -> bool {
        matches!(self.0, SharedImageBuffer::RGB8(_))
    }

    pub fn bytes(&self) -> &[u8] {
        match &self.0 {
            SharedImageBuffer::RGB8(it) => it.as_bytes(),
            SharedImageBuffer::RGBA8(it) | SharedImageBuffer::RGBA8Premultiplied(it) => {
                it.as_bytes()
            }
        }
    }
}

/// By its address, which no other picture can have while a scene holds this one.
impl Hash for Picture {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.bytes().as_ptr().hash(hasher);
    }
}

impl Hash for Mask {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.key.hash(hasher);
    }
}
