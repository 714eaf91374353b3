//! The profile's own pictures, and what a game wears.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use image::RgbaImage;

use crate::art::Scene;
use crate::images::Item;

/// The picture setting's two values that are no picture's key.
pub const RANDOM: &str = "random";
pub const NUMBERED: &str = "numbers";

/// A player's own tile faces, with their names.
pub type Faces = Arc<[(String, RgbaImage)]>;

/// A tile set or picture. It never changes the game.
#[derive(Clone, Debug)]
pub enum Look {
    /// The player's own pictures are being read. The clock waits for them.
    Loading,
    Tiles(String),
    OwnTiles(Faces),
    Picture(Scene),
    Numbered,
}

#[derive(Clone, Default)]
pub struct UserImages {
    /// Goes up whenever the pictures change.
    pub edition: u64,
    /// Each with its thumbnail.
    pub photos: Vec<(Item, Scene)>,
    pub tile_sets: Vec<(Item, OwnSet)>,
}

#[derive(Clone)]
pub struct OwnSet {
    /// Its first few.
    pub faces: Faces,
    /// The names of faces that could be taken for each other.
    pub twins: Vec<[String; 2]>,
}

/// The files from outside that are being read.
#[derive(Default)]
pub struct Imports {
    pub(super) running: usize,
    /// The files done and in all, of a folder.
    pub progress: Option<(usize, usize)>,
    pub(super) cancelled: Arc<AtomicBool>,
}

impl Imports {
    pub fn is_busy(&self) -> bool {
        self.running > 0
    }

    /// Stops those that have been asked for so far.
    pub fn cancel(&mut self) {
        std::mem::take(self)
            .cancelled
            .store(true, Ordering::Relaxed);
    }
}
