//! Which tile set or picture a game wears. It never changes the game.

use std::sync::Arc;

use image::RgbaImage;

use super::{App, Lane};
use crate::art::{self, Scene};
use crate::game::{Family, Mode};
use crate::images;
use crate::rules::link;

/// The picture setting's two values that are no picture's key.
pub const RANDOM: &str = "random";
pub const NUMBERED: &str = "numbers";

const DIGITS: &str = "digits";
const HIGH_CONTRAST: &str = "contrast";

/// A player's own tile faces, with their names.
pub type Faces = Arc<[(String, RgbaImage)]>;

#[derive(Clone, Debug)]
pub enum Look {
    /// The player's own pictures are being read. The clock waits for them.
    Loading,
    Tiles(String),
    OwnTiles(Faces),
    Picture(Scene),
    Numbered,
}

impl App {
    /// The key to record with a new game.
    pub(super) fn look_for(&mut self, mode: Mode) -> String {
        match mode {
            Mode::Campaign(level) => link::campaign(level).tiles.clone(),
            Mode::Numbers => DIGITS.into(),
            Mode::Slide(_) if self.settings.picture == RANDOM || self.lacks_chosen_photo() => {
                let pictures = art::pictures();
                pictures[self.host.dice.below(pictures.len())].key.into()
            }
            Mode::Slide(_) => self.settings.picture.clone(),
            _ => self.settings.tile_set.clone(),
        }
    }

    /// The setting is shared, and may name a photo of another profile's.
    fn lacks_chosen_photo(&self) -> bool {
        let key = &self.settings.picture;
        images::is_own(key) && !self.album().photos().iter().any(|photo| photo.key == *key)
    }

    /// Dresses the table as its record and the settings ask.
    pub(super) fn choose_look(&mut self) {
        let album = self.album();
        let Some(table) = &mut self.table else { return };
        let key = match table.mode().family() {
            Family::Slide | Family::Numbers => &table.record.look,
            _ if self.settings.high_contrast => HIGH_CONTRAST,
            Family::Campaign | Family::Custom => &table.record.look,
            Family::Classic | Family::Stages | Family::Relax => &self.settings.tile_set,
        };
        if key == table.look_key && !matches!(table.look, Look::Loading) {
            return;
        }
        let (key, is_slide, serial) = (key.to_owned(), table.slide().is_some(), table.serial);
        table.look_key.clone_from(&key);
        if !images::is_own(&key) {
            table.look = built_in(&key, is_slide);
            return;
        }
        table.look = Look::Loading;
        let asked = key.clone();
        // Only this profile's album is looked in: another's record shows a built-in look.
        let load = move || {
            let own = match is_slide {
                true => (album.photo(&key)).map(|photo| Look::Picture(Scene::Photo(photo.into()))),
                false => album.faces(&key).map(|faces| Look::OwnTiles(faces.into())),
            };
            own.unwrap_or_else(|_| built_in(&key, is_slide))
        };
        self.jobs.run(Lane::Files, load, move |app, look| {
            if let Some(table) = &mut app.table
                && (table.serial, &table.look_key) == (serial, &asked)
            {
                table.look = look;
            }
        });
    }
}

fn built_in(key: &str, is_slide: bool) -> Look {
    if !is_slide {
        return Look::Tiles(key.to_owned());
    }
    let picture = art::pictures().iter().find(|picture| picture.key == key);
    picture.map_or(Look::Numbered, |picture| {
        Look::Picture(Scene::Drawn(picture))
    })
}
