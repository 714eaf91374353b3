//! Whether two pictures could be taken for each other.

use resvg::tiny_skia::Pixmap;

use super::pieces::Patch;
use super::raster;
use crate::rules::Size;

/// Faces closer than this, in grey levels of 255, might be confused. Nobody looks over the spares
/// that fill up a set, so this errs on the side of caution.
const FACE_DISTANCE: f32 = 34.5;
/// The [`Glance::weight`] of a typical face.
const USUAL_WEIGHT: f32 = 75.0;
/// Pieces look the same unless some part of them differs by more than this in some channel.
const PIECE_DISTANCE: u8 = 24;
/// A piece is compared as this many parts each way.
const PIECE_PARTS: Size = Size::new(6, 6);

/// A face as a hurried eye takes it in: small, grey and blurred.
#[derive(Clone, Debug)]
pub struct Glance(Vec<f32>);

impl Glance {
    /// The size in pixels at which faces are compared.
    pub const SIDE: u32 = 28;
    const PARTS: Size = Size::new(14, 14);

    pub fn of(face: &Pixmap) -> Self {
        let ink = Patch::whole(face).split(Self::PARTS).map(|part| {
            let colour @ [.., alpha] = part.mean(face);
            // How much darker than white paper the part is.
            f32::from(alpha) - raster::grey(colour)
        });
        Self(ink.collect())
    }

    /// How far the face stands out from the paper, in grey levels of 255.
    fn weight(&self) -> f32 {
        root_mean_square(self.0.iter().copied())
    }

    /// The difference in grey levels, scaled to faces of usual weight: the eye needs more of it to
    /// tell two dark faces apart than two pale ones.
    pub fn distance(&self, other: &Self) -> f32 {
        let difference = root_mean_square(self.0.iter().zip(&other.0).map(|(a, b)| a - b));
        let weight = f32::midpoint(self.weight(), other.weight()).max(1.0);
        difference * (USUAL_WEIGHT / weight).sqrt()
    }

    pub fn resembles(&self, other: &Self) -> bool {
        self.distance(other) < FACE_DISTANCE
    }
}

fn root_mean_square(values: impl ExactSizeIterator<Item = f32>) -> f32 {
    let count = values.len() as f32;
    (values.map(|value| value * value).sum::<f32>() / count).sqrt()
}

/// For each cell in reading order, whether another piece looks the same, so that it needs its
/// number.
pub fn look_alikes(picture: &Pixmap, size: Size) -> Vec<bool> {
    let colours = |piece: Patch| piece.split(PIECE_PARTS).flat_map(|part| part.mean(picture));
    let pieces: Vec<Vec<u8>> =
        Patch::whole(picture).split(size).map(|piece| colours(piece).collect()).collect();
    let alike = |a: usize, b: usize| {
        let mut channels = pieces[a].iter().zip(&pieces[b]);
        a != b && channels.all(|(a, b)| a.abs_diff(*b) <= PIECE_DISTANCE)
    };
    (0..pieces.len()).map(|a| (0..pieces.len()).any(|b| alike(a, b))).collect()
}
