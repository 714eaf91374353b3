//! The profile's own pictures, and what a game wears.

use std::sync::Arc;

use image::RgbaImage;

use crate::art::Scene;
use crate::images::{self, Album, Item};

/// How many of a tile set's faces Options shows.
const SAMPLE_FACES: usize = 3;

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
    /// Where the photos are. Their thumbnails are read only as they come into view.
    pub album: Option<Album>,
    pub photos: Vec<Item>,
    pub tile_sets: Vec<(Item, OwnSet)>,
}

#[derive(Clone)]
pub struct OwnSet {
    /// Its first few.
    pub faces: Faces,
    /// The names of faces that could be taken for each other.
    pub twins: Vec<[String; 2]>,
}

impl UserImages {
    /// It reads the disk.
    pub(super) fn of(album: &Album) -> Self {
        let with_faces = |set: Item| {
            let mut faces = album.faces(&set.key).ok()?;
            let names = |pair: [usize; 2]| pair.map(|place| faces[place].0.clone());
            let twins = images::near_twins(&faces).into_iter().map(names).collect();
            faces.truncate(SAMPLE_FACES);
            let faces = faces.into();
            Some((set, OwnSet { faces, twins }))
        };
        Self {
            edition: 0,
            album: Some(album.clone()),
            photos: album.photos(),
            tile_sets: album.tile_sets().into_iter().filter_map(with_faces).collect(),
        }
    }

    pub(super) fn replace(&mut self, next: Self) {
        let edition = self.edition + 1;
        *self = Self { edition, ..next };
    }

    pub fn photo(&self, key: &str) -> Option<&Item> {
        self.photos.iter().find(|photo| photo.key == key)
    }

    pub fn tile_set(&self, key: &str) -> Option<&(Item, OwnSet)> {
        self.tile_sets.iter().find(|(set, _)| set.key == key)
    }
}
