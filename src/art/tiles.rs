//! Link-match tiles: a face on a body.

use image::RgbaImage;
use resvg::tiny_skia::Pixmap;

use super::body::{Body, Finish, TileState};
use super::faces::{Face, fill_up};
use super::{assets, raster};

/// Paints one board's tiles. A drawing is parsed when it is first needed.
#[derive(Clone, Debug)]
pub struct TilePainter {
    /// Never empty.
    faces: Vec<Face>,
    high_contrast: bool,
    /// The blank tiles painted so far, all of the last size and finish asked for.
    blanks: Vec<(Body, TileState, Pixmap)>,
}

impl TilePainter {
    /// An unknown key gives the default set, which also fills up a set with too few faces.
    pub fn built_in(set_key: &str, kinds: usize) -> Self {
        let set = assets::tile_set(set_key);
        Self::new(set.faces.iter().map(Face::drawn), kinds, set.high_contrast)
    }

    /// A player's own pictures with their names, filled up from the default set.
    pub fn own(faces: Vec<(String, RgbaImage)>, kinds: usize) -> Self {
        let faces = faces.into_iter();
        Self::new(
            faces.map(|(name, photo)| Face::photo(name, photo)),
            kinds,
            false,
        )
    }

    fn new(faces: impl Iterator<Item = Face>, kinds: usize, high_contrast: bool) -> Self {
        Self {
            faces: fill_up(faces, kinds),
            high_contrast,
            blanks: Vec::new(),
        }
    }

    /// In English, unless the player named it.
    pub fn name(&self, kind: usize) -> &str {
        &self.face_of(kind).name
    }

    /// One whole board cell: shadow, thickness, face and picture.
    pub fn paint(
        &mut self,
        kind: usize,
        state: TileState,
        width: u32,
        height: u32,
        dark: bool,
    ) -> Pixmap {
        let finish = match (self.high_contrast, dark) {
            (true, _) => Finish::HighContrast,
            (false, true) => Finish::Dimmed,
            (false, false) => Finish::Ivory,
        };
        let body = Body::new(width, height, finish);
        let mut tile = self.blank(body, state);
        let (left, top, side) = body.picture_area();
        raster::stamp(&mut tile, &self.face(kind, side), left, top);
        tile
    }

    /// The picture alone.
    pub fn face(&mut self, kind: usize, side: u32) -> Pixmap {
        self.face_of(kind).paint(side)
    }

    fn face_of(&self, kind: usize) -> &Face {
        &self.faces[kind % self.faces.len()]
    }

    fn blank(&mut self, body: Body, state: TileState) -> Pixmap {
        self.blanks.retain(|(known, ..)| *known == body);
        if let Some((.., blank)) = self.blanks.iter().find(|(_, known, _)| *known == state) {
            return blank.clone();
        }
        let blank = body.paint(state);
        self.blanks.push((body, state, blank.clone()));
        blank
    }
}
