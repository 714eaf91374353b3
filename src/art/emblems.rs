//! Tile faces by themselves, as avatars and as the pictures of achievements.

use resvg::tiny_skia::Pixmap;

use super::faces::Face;
use super::{assets, raster};

/// A profile stores its place here, counted from 1. Never reorder them.
pub const AVATARS: [&str; 16] = [
    "fox",
    "panda",
    "cat",
    "dog",
    "rabbit",
    "tiger",
    "koala",
    "frog",
    "owl",
    "penguin",
    "whale",
    "octopus",
    "unicorn",
    "dinosaur",
    "robot",
    "sunflower",
];

/// The face of this name in any set, in colour or as a pale grey shadow of itself.
pub fn emblem(name: &str, side: u32, is_faded: bool) -> Option<Pixmap> {
    let mut picture = Face::drawn(assets::face(name)?).paint(side);
    if is_faded {
        for pixel in picture.data_mut().as_chunks_mut::<4>().0 {
            let grey = (raster::grey(*pixel) as u8).min(pixel[3]);
            *pixel = [grey, grey, grey, pixel[3]].map(|part| part / 2);
        }
    }
    Some(picture)
}
