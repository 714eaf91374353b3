//! Rows of pixels, and laying colours, pictures and masks over them.

use multiversion::multiversion;

const OPAQUE: u32 = 0xFF00_0000;
/// Two channels, each with room above it for a product.
const PAIR: u32 = 0x00FF_00FF;

/// 0xAARRGGBB, premultiplied. A window's pixels have the same form, and are opaque.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour(u32);

impl Colour {
    pub const CLEAR: Self = Self(0);
    pub const BLACK: Self = Self(OPAQUE);

    pub fn new(colour: slint::Color, opacity: f32) -> Self {
        let alpha = (f32::from(colour.alpha()) * opacity.min(1.0)) as u8;
        Self(colour.as_argb_encoded() | OPAQUE).faded(alpha)
    }

    pub fn is_opaque(self) -> bool {
        self.0 >= OPAQUE
    }

    pub fn rgba(self) -> [u8; 4] {
        self.0.rotate_left(8).to_be_bytes()
    }

    /// Each channel × `share` ÷ 255, rounded down.
    #[inline(always)]
    pub fn faded(self, share: u8) -> Self {
        let scale = |two: u32| {
            let product = (two & PAIR).wrapping_mul(u32::from(share));
            product.wrapping_add(0x0001_0001).wrapping_add(product >> 8 & PAIR) >> 8 & PAIR
        };
        Self(scale(self.0) | scale(self.0 >> 8) << 8)
    }

    /// Of two that cover different parts of one pixel.
    #[inline(always)]
    pub fn beside(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0))
    }

    #[inline(always)]
    pub fn over(self, below: Self) -> Self {
        Self(self.0.wrapping_add(below.faded(!(self.0 >> 24) as u8).0))
    }

    #[inline(always)]
    pub fn lay(self, pixel: &mut u32) {
        *pixel = self.over(Self(*pixel)).0;
    }

    #[inline(always)]
    fn of_rgba(rgba: [u8; 4]) -> Self {
        Self(u32::from_be_bytes(rgba).rotate_right(8))
    }
}

// These take half as long with AVX2, which not every processor has.
#[multiversion(targets("x86_64+avx2"))]
pub fn fill(colour: Colour, row: &mut [u32]) {
    if colour.is_opaque() {
        row.fill(colour.0);
    } else if colour != Colour::CLEAR {
        for pixel in row {
            colour.lay(pixel);
        }
    }
}

#[multiversion(targets("x86_64+avx2"))]
pub fn stencil(colour: Colour, coverage: &[u8], row: &mut [u32]) {
    for (&share, pixel) in coverage.iter().zip(row) {
        colour.faded(share).lay(pixel);
    }
}

#[multiversion(targets("x86_64+avx2"))]
pub fn lay_rgb(from: &[[u8; 3]], opacity: u8, row: &mut [u32]) {
    let colour = |[red, green, blue]: [u8; 3]| Colour::of_rgba([red, green, blue, u8::MAX]);
    if opacity == u8::MAX {
        for (&from, pixel) in from.iter().zip(row) {
            *pixel = colour(from).0;
        }
    } else {
        for (&from, pixel) in from.iter().zip(row) {
            colour(from).faded(opacity).lay(pixel);
        }
    }
}

/// Telling the opaque pixels apart would take longer than blending them all.
#[multiversion(targets("x86_64+avx2"))]
pub fn lay_rgba(from: &[[u8; 4]], opacity: u8, row: &mut [u32]) {
    if opacity == u8::MAX {
        for (&from, pixel) in from.iter().zip(row) {
            Colour::of_rgba(from).lay(pixel);
        }
    } else {
        for (&from, pixel) in from.iter().zip(row) {
            Colour::of_rgba(from).faded(opacity).lay(pixel);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_share_of_every_channel_is_exact() {
        for (value, share) in (0..256).flat_map(|value| (0..256).map(move |share| (value, share))) {
            let channels = [value, 255 - value, value / 2, 255];
            let pack = |channels: [u32; 4]| Colour(u32::from_be_bytes(channels.map(|it| it as u8)));
            let expected = pack(channels.map(|it| it * share / 255));
            assert_eq!(pack(channels).faded(share as u8), expected);
        }
    }
}
