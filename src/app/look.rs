//! Which tile set or picture a game wears.

use super::versus::Bout;
use super::{App, Look, NUMBERED, RANDOM, Worker};
use crate::art::{self, Scene};
use crate::game::{Art, Code, GameKind, Mode};
use crate::images;

const HIGH_CONTRAST: &str = "contrast";

/// The key to record with a new game.
pub(super) fn key_for(app: &mut App, mode: Mode) -> String {
    let settings = &app.options.settings;
    match mode.family().art {
        Art::ChosenTiles => settings.tile_set.clone(),
        Art::ThemedTiles(set) => set(mode.variant()).to_owned(),
        Art::FixedTiles(set) => set.to_owned(),
        Art::Numbers => NUMBERED.to_owned(),
        Art::Picture if settings.picture == RANDOM => {
            let pictures = art::pictures();
            pictures[app.host.dice.below(pictures.len())].key.into()
        }
        Art::Picture => settings.picture.clone(),
    }
}

/// Dresses the table as its record and the settings ask, unless it is dressed so.
pub(super) fn refresh(app: &mut App) {
    let (Some(table), settings) = (&mut app.table, &app.options.settings) else {
        return;
    };
    let record = table.session.first().record();
    let key = match record.code.mode.family().art {
        Art::Picture | Art::FixedTiles(_) => &record.look,
        Art::ThemedTiles(_) | Art::ChosenTiles if settings.high_contrast => HIGH_CONTRAST,
        Art::ThemedTiles(_) => &record.look,
        Art::Numbers => NUMBERED,
        Art::ChosenTiles => &settings.tile_set,
    };
    // A record may name no look at all, and an empty key is also that of a new table.
    if key == table.look_key && (!key.is_empty() || table.is_loaded()) {
        return;
    }
    let (key, code, serial) = (key.to_owned(), record.code, table.serial);
    table.look_key.clone_from(&key);
    if !images::is_own(&key) {
        return table.look = built_in(&key, code);
    }
    table.look = Look::Loading;
    // Only this profile's album is looked in: another's photo gives a built-in look.
    let (album, asked) = (app.album(), key.clone());
    let load = move || {
        let own = match code.mode.game() {
            GameKind::Slide => (album.photo(&key)).map(|it| Look::Picture(Scene::Photo(it.into()))),
            GameKind::Link => album.faces(&key).map(|faces| Look::OwnTiles(faces.into())),
        };
        own.unwrap_or_else(|_| built_in(&key, code))
    };
    app.workers.run(Worker::Albums, load, move |app, look| {
        let table = app.table.as_mut().and_then(|table| table.find(serial));
        if let Some(table) = table.filter(|table| table.look_key == asked) {
            table.look = look;
        }
    });
}

/// What all the boards of a round wear, with a key that changes when it does. A player's own tile
/// set is not used, since the others do not have it.
pub fn of_bout(app: &App, bout: &Bout) -> (String, Look) {
    let record = bout.session.first().record();
    let key = match (record.code.mode.game(), &bout.arena.photo) {
        (GameKind::Link, _) if app.options.settings.high_contrast => HIGH_CONTRAST,
        (GameKind::Slide, Some(photo)) if images::is_own(&record.look) => {
            return (record.look.clone(), Look::Picture(photo.clone()));
        }
        _ if images::is_own(&record.look) => RANDOM,
        _ => &record.look,
    };
    (key.to_owned(), built_in(key, record.code))
}

fn built_in(key: &str, code: Code) -> Look {
    let pictures = art::pictures();
    match code.mode.game() {
        GameKind::Link => Look::Tiles(key.to_owned()),
        GameKind::Slide if key == NUMBERED || key.is_empty() => Look::Numbered,
        GameKind::Slide => {
            let named = pictures.iter().find(|picture| picture.key == key);
            let any = &pictures[code.seed as usize % pictures.len()];
            Look::Picture(Scene::Drawn(named.unwrap_or(any)))
        }
    }
}
