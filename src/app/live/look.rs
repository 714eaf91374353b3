//! Which tile set or picture a game wears, and which scenery lies behind it.

use super::LiveRound;
use crate::app::Services;
use crate::app::services::{Look, NUMBERED, RANDOM};
use crate::art::{self, Scene};
use crate::formats::settings::{PLAIN_SCENERIES, Settings};
use crate::game::{Art, Code, GameKind, Mode, Record, Setup, journey, level_scenery};
use crate::images::{self, Album};

const HIGH_CONTRAST: &str = "contrast";
const TITLE_SCENERY: &str = "classic";
const SLIDING_SCENERY: &str = "table";

/// The key to record with a new game.
pub(in crate::app) fn key_for_new(services: &mut Services, mode: Mode) -> String {
    let settings = &services.options.settings;
    match mode.family().art {
        Art::ChosenTiles => settings.tile_set.clone(),
        Art::ThemedTiles(set) => set(mode.variant()).to_owned(),
        Art::FixedTiles(set) => set.to_owned(),
        Art::Numbers => NUMBERED.to_owned(),
        Art::Journey if mode.game() == GameKind::Link => {
            let own = Some(&*settings.tile_set).filter(|it| images::is_own(it));
            own.unwrap_or(journey::tiles(mode.variant().level)).to_owned()
        }
        Art::Picture | Art::Journey if settings.picture == RANDOM => {
            let pictures = art::pictures();
            let place = services.desktop.dice.below(pictures.len());
            pictures[place].key.into()
        }
        Art::Picture | Art::Journey => settings.picture.clone(),
    }
}

/// What a game wears at this stage, by its record and the settings.
pub fn key<'a>(record: &'a Record, stage: u8, settings: &'a Settings) -> &'a str {
    let is_link = record.code.mode.game() == GameKind::Link;
    match record.code.mode.family().art {
        // A picture is cut for one size of board.
        _ if matches!(record.setup, Setup::Series(_)) => NUMBERED,
        Art::Journey if is_link && settings.high_contrast => HIGH_CONTRAST,
        Art::Picture | Art::Journey | Art::FixedTiles(_) => &record.look,
        Art::ThemedTiles(_) | Art::ChosenTiles if settings.high_contrast => HIGH_CONTRAST,
        Art::ThemedTiles(_) => &record.look,
        Art::Numbers => NUMBERED,
        Art::ChosenTiles if images::is_own(&settings.tile_set) => &settings.tile_set,
        Art::ChosenTiles => later_stage(stage, settings).unwrap_or(&settings.tile_set),
    }
}

pub(in crate::app) fn built_in(key: &str, code: Code) -> Look {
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

/// It reads the disk. A photo that is not in this album, such as another's, gives a built-in look.
pub(in crate::app) fn own(album: &Album, key: &str, code: Code) -> Look {
    let own = match code.mode.game() {
        GameKind::Slide => album.photo(key).map(|it| Look::Picture(Scene::Photo(it.into()))),
        GameKind::Link => album.faces(key).map(|faces| Look::OwnTiles(faces.into())),
    };
    own.unwrap_or_else(|_| built_in(key, code))
}

/// What all the boards of a round wear, with a key that changes when it does. A player's own tile
/// set is not used, since the others do not have it.
pub fn of_round(round: &LiveRound, settings: &Settings) -> (String, Look) {
    in_room(round.session.first().record(), round.photo, settings)
}

pub fn in_room(record: &Record, photo: Option<&Scene>, settings: &Settings) -> (String, Look) {
    let key = match (record.code.mode.game(), photo) {
        (GameKind::Link, _) if settings.high_contrast => HIGH_CONTRAST,
        (GameKind::Slide, Some(photo)) if images::is_own(&record.look) => {
            return (record.look.clone(), Look::Picture(photo.clone()));
        }
        _ if images::is_own(&record.look) => RANDOM,
        _ => &record.look,
    };
    (key.to_owned(), built_in(key, record.code))
}

/// The key of a page's scenery, which is empty for none. `own` is the one that the page asks for.
pub fn scenery<'a>(own: Option<&'a str>, settings: &Settings) -> &'a str {
    let [auto, none] = PLAIN_SCENERIES;
    // Nothing competes with tiles that were chosen for their contrast.
    if settings.high_contrast || settings.scenery == none {
        return "";
    }
    let chosen = Some(settings.scenery).filter(|&it| it != auto);
    own.or(chosen).unwrap_or(TITLE_SCENERY)
}

/// The scenery that boards with this look ask for, if any.
pub fn scenery_of_boards<'a>(
    (mode, stage): (Mode, u8),
    look: &'a Look,
    settings: &Settings,
) -> Option<&'a str> {
    let is_themed = matches!(mode.family().art, Art::ThemedTiles(_));
    let follows_tiles = is_themed || settings.scenery == PLAIN_SCENERIES[0];
    let of_step = mode.step().map(|it| journey::SCENES[journey::scene(it)]);
    let own = of_step.or(mode.level().and_then(level_scenery));
    match look {
        _ if own.is_some() => own,
        _ if mode.game() == GameKind::Slide => Some(SLIDING_SCENERY),
        Look::Tiles(set) if follows_tiles && art::has_backdrop(set) => Some(set),
        _ => later_stage(stage, settings),
    }
}

/// Each stage after the first has another set with its scenery, and none has the player's usual one.
fn later_stage(stage: u8, settings: &Settings) -> Option<&'static str> {
    let sets = art::scenic_sets().map(|set| set.key);
    let others = sets.filter(|&key| key != settings.tile_set);
    others.cycle().nth(stage.checked_sub(1)?.into())
}
