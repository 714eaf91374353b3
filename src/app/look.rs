//! Which tile set or picture a game wears.

use super::versus::Bout;
use super::{App, Look, NUMBERED, RANDOM, Screen, Table, Worker};
use crate::art::{self, Scene};
use crate::formats::settings::{PLAIN_SCENERIES, Settings};
use crate::game::{Art, CHAPTERS, Code, GameKind, Mode, Setup};
use crate::images;

const HIGH_CONTRAST: &str = "contrast";
const TITLE_SCENERY: &str = "classic";
/// The scenery that a sliding puzzle lies on.
const TABLE: &str = "table";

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
        // A picture is cut for one size of board.
        _ if matches!(record.setup, Setup::Series(_)) => NUMBERED,
        Art::Picture | Art::FixedTiles(_) => &record.look,
        Art::ThemedTiles(_) | Art::ChosenTiles if settings.high_contrast => HIGH_CONTRAST,
        Art::ThemedTiles(_) => &record.look,
        Art::Numbers => NUMBERED,
        Art::ChosenTiles if images::is_own(&settings.tile_set) => &settings.tile_set,
        Art::ChosenTiles => later_stage(table, settings).unwrap_or(&settings.tile_set),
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

/// Whose scenery lies behind the window. Nothing competes with tiles chosen for their contrast.
pub fn scenery(app: &App) -> String {
    let settings = &app.options.settings;
    let (table, [auto, none]) = (
        app.table.as_ref().filter(|_| app.navigation.is_at_table()),
        PLAIN_SCENERIES,
    );
    let on_table = table.map(|table| (table.session.mode(), table.look.clone()));
    let boards = on_table.or_else(|| {
        app.bout()
            .map(|it| (it.session.mode(), of_bout(app, &it).1))
    });
    let chosen = Some(settings.scenery).filter(|&it| it != auto);
    let key = match (&boards, &app.navigation.screen) {
        _ if settings.high_contrast || chosen == Some(none) => Some(""),
        (Some((mode, _)), _) if mode.game() == GameKind::Slide => Some(TABLE),
        (Some((mode, Look::Tiles(set))), _)
            if art::has_backdrop(set)
                && (chosen.is_none() || matches!(mode.family().art, Art::ThemedTiles(_))) =>
        {
            Some(set.as_str())
        }
        (_, Screen::Campaign(road)) => Some(CHAPTERS[road.chapter].scenery),
        _ => table
            .and_then(|table| later_stage(table, settings))
            .or(chosen),
    };
    key.unwrap_or(TITLE_SCENERY).to_owned()
}

/// Each stage after the first has another set with its scenery, and none has the player's usual one.
fn later_stage(table: &Table, settings: &Settings) -> Option<&'static str> {
    let turn = table
        .session
        .first()
        .game()
        .link()?
        .stage()
        .checked_sub(1)?;
    let others = art::scenic_sets()
        .map(|set| set.key)
        .filter(|&key| key != settings.tile_set);
    others.cycle().nth(turn.into())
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
