//! Link-match tiles: a face on a body.

use image::RgbaImage;
use resvg::tiny_skia::Pixmap;

use super::body::{Body, Finish, TALL_ASPECT, TILE_ASPECT, TileState};
use super::faces::{Face, fill_up};
use super::{assets, marks, raster};
use crate::rules::link::Mark;

/// Room for every state at six sizes. Without a limit, resizing the window would pile them up.
const MOST_BLANKS: usize = 24;

/// Paints one board's tiles, at any sizes. A drawing is parsed when it is first needed.
#[derive(Clone, Debug)]
pub struct TilePainter {
    /// Never empty.
    faces: Vec<Face>,
    /// Other faces for some kinds, each with its kind. Their numbers follow those of `faces`.
    twins: Vec<(usize, Face)>,
    high_contrast: bool,
    tall: bool,
    /// The blank tiles painted lately, with the last used at the end.
    blanks: Vec<(Body, TileState, Pixmap)>,
}

impl TilePainter {
    /// An unknown key gives the default set, which also fills up a set with too few faces.
    pub fn built_in(set_key: &str, kinds: usize) -> Self {
        let set = assets::tile_set(set_key);
        Self {
            twins: set.twins.iter().map(|(kind, face)| (*kind, Face::drawn(face))).collect(),
            tall: set.tall,
            ..Self::new(set.faces.iter().map(Face::drawn), kinds, set.high_contrast)
        }
    }

    /// A player's own pictures with their names, filled up from the default set.
    pub fn own(faces: Vec<(String, RgbaImage)>, kinds: usize) -> Self {
        Self::new(faces.into_iter().map(|(name, photo)| Face::photo(name, photo)), kinds, false)
    }

    fn new(faces: impl Iterator<Item = Face>, kinds: usize, high_contrast: bool) -> Self {
        let faces = fill_up(faces, kinds);
        Self { faces, twins: Vec::new(), high_contrast, tall: false, blanks: Vec::new() }
    }

    /// A cell's height ÷ its width.
    pub fn aspect(&self) -> f32 {
        if self.tall { TALL_ASPECT } else { TILE_ASPECT }
    }

    /// The number of the face for a tile that follows `earlier` tiles of its kind. A kind's own
    /// face and its twins take turns.
    pub fn face_for(&self, kind: usize, earlier: usize) -> usize {
        let twins = self.twins.iter().zip(self.faces.len()..).filter(|it| it.0.0 == kind);
        let mut faces = twins.map(|it| it.1);
        let turn = earlier % (faces.clone().count() + 1);
        turn.checked_sub(1).and_then(|it| faces.nth(it)).unwrap_or(kind)
    }

    /// In English, unless the player named it.
    pub fn name(&self, kind: usize) -> &str {
        &self.face_of(kind).name
    }

    /// Whether the face's name is the player's own word, which is never translated.
    pub fn is_own(&self, kind: usize) -> bool {
        self.face_of(kind).is_own()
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
        let body = Body::new(width, height, self.finish(dark));
        let mut tile = self.blank(body, state);
        if self.tall {
            let (left, top, width, height) = body.tall_picture_area();
            let mut picture = raster::blank(width, height);
            self.face_of(kind).draw(&mut picture);
            raster::stamp(&mut tile, &picture, left, top);
        } else {
            let (left, top, side) = body.picture_area(self.is_own(kind));
            raster::stamp(&mut tile, &self.face(kind, side), left, top);
        }
        tile
    }

    /// A veil hides the face, but not the tile's state. A stone has no tile under it.
    pub fn paint_marked(
        &mut self,
        (kind, state, mark): (usize, TileState, Option<Mark>),
        width: u32,
        height: u32,
        dark: bool,
    ) -> Pixmap {
        let mut tile = match mark {
            Some(Mark::Stone) => raster::blank(width, height),
            Some(Mark::Veil) => self.blank(Body::new(width, height, self.finish(dark)), state),
            _ => self.paint(kind, state, width, height, dark),
        };
        mark.into_iter().for_each(|mark| marks::draw(mark, &mut tile));
        tile
    }

    /// The picture alone.
    pub fn face(&mut self, kind: usize, side: u32) -> Pixmap {
        self.face_of(kind).paint(side)
    }

    fn face_of(&self, kind: usize) -> &Face {
        let twin = kind.checked_sub(self.faces.len()).and_then(|it| self.twins.get(it));
        twin.map_or(&self.faces[kind % self.faces.len()], |twin| &twin.1)
    }

    fn finish(&self, dark: bool) -> Finish {
        match (self.high_contrast, dark) {
            (true, _) => Finish::HighContrast,
            (false, true) => Finish::Dimmed,
            (false, false) => Finish::Ivory,
        }
    }

    fn blank(&mut self, body: Body, state: TileState) -> Pixmap {
        let known = self.blanks.iter().position(|known| (known.0, known.1) == (body, state));
        let blank = match known {
            Some(index) => self.blanks.remove(index).2,
            None => body.paint(state),
        };
        if self.blanks.len() == MOST_BLANKS {
            self.blanks.remove(0);
        }
        self.blanks.push((body, state, blank.clone()));
        blank
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_in_use_keep_their_blanks_while_another_board_is_resized() {
        let mut painter = TilePainter::built_in("digits", 1);
        for passing in 20..60 {
            for width in [10, 12, passing] {
                painter.paint(0, TileState::Plain, width, width, false);
            }
            let is_kept = |width| {
                let body = Body::new(width, width, Finish::Ivory);
                painter.blanks.iter().any(|blank| blank.0 == body)
            };
            assert!(is_kept(10) && is_kept(12), "{passing}");
        }
        assert_eq!(painter.blanks.len(), MOST_BLANKS);
    }
}
