//! Choosing what a match is played on.

use std::ops::RangeInclusive;

use super::RoomScreen;
use crate::app::levels::folder;
use crate::app::services::{NUMBERED, RANDOM, UserImages};
use crate::app::{Context, Go, Screen, Worker};
use crate::formats::level::Level;
use crate::game::versus::Map;
use crate::game::{Code, GameKind, LARGE_MAPS, Mode, Record, SMALL_MAPS};
use crate::room::{Choice, Order};
use crate::rules::Size;
use crate::{art, images};

/// Several boards share the screen in a race, and larger ones could not be read.
const RACE_SIDES: RangeInclusive<u8> = 2..=10;

/// Shows the room's [`RoomScreen::maps`].
pub struct MapsDialog;

impl Screen for MapsDialog {
    const IS_DIALOG: bool = true;
}

impl RoomScreen {
    pub fn show_maps(&self, cx: &mut Context<Self>) -> Go {
        cx.list_images();
        let path = cx.folders.levels();
        let levels = move || folder::list(&path).into_iter().flat_map(|entry| entry.level);
        let read = move || levels().map(|(level, _)| Map::of_level(level)).collect();
        cx.run(Worker::Albums, read).then(|room, _, maps| room.own_maps = maps);
        Go::push(MapsDialog)
    }

    /// The maps and levels, or else the pictures, as the game that is chosen has it.
    pub fn maps(&self, own: &UserImages) -> Vec<Choice> {
        let Some(size) = self.race_size() else {
            let modes = if self.people.len() > 1 {
                [SMALL_MAPS, LARGE_MAPS]
            } else {
                [LARGE_MAPS, SMALL_MAPS]
            };
            let modes = modes.into_iter().flatten().map(Mode::versus).chain([Mode::CLASSIC]);
            let maps = modes.filter_map(map_of).chain(self.own_maps.iter().cloned());
            return [Choice::AnyMap].into_iter().chain(maps.map(Choice::Map)).collect();
        };
        let drawn = art::pictures().iter().map(|picture| picture.key);
        let own = own.photos.iter().map(|photo| photo.key.as_str());
        let keys = [RANDOM].into_iter().chain(drawn).chain([NUMBERED]);
        keys.chain(own).filter_map(|key| sliding(size, key)).collect()
    }

    /// By its place among [`Self::maps`].
    pub fn choose_map(&mut self, cx: &mut Context<Self>, place: usize) -> Go {
        self.choose(cx, self.maps(&cx.user_images).into_iter().nth(place));
        Go::Front
    }

    pub fn choose_game(&mut self, cx: &mut Context<Self>, game: GameKind) {
        let choice = match (game, self.race()) {
            (GameKind::Link, Some(_)) => Some(Choice::AnyMap),
            (GameKind::Slide, None) => sliding(cx.options.settings.slide_size, RANDOM),
            _ => None,
        };
        self.choose(cx, choice);
    }

    pub fn resize(&mut self, cx: &mut Context<Self>, size: Size) {
        let fits = [size.columns, size.rows].iter().all(|side| RACE_SIDES.contains(side));
        let race = self.race().filter(|_| fits);
        self.choose(cx, race.and_then(|it| sliding(size, &it.look)));
    }

    pub(super) fn choose_level(&mut self, cx: &mut Context<Self>, level: Level) -> Go {
        self.choose(cx, Some(Choice::Map(Map::of_level(level))));
        Go::Front
    }

    pub(super) fn choose_photo(&mut self, cx: &mut Context<Self>, key: &str) -> Go {
        cx.list_images();
        let size = self.race_size().unwrap_or(cx.options.settings.slide_size);
        self.choose(cx, sliding(size, key));
        Go::Front
    }

    /// So that a saved board has its photo again.
    pub(super) fn show_picture(&mut self, cx: &mut Context<Self>, record: &Record) {
        let size = self.race_size();
        self.choose(cx, size.and_then(|size| sliding(size, &record.look)));
    }

    fn choose(&mut self, cx: &mut Context<Self>, choice: Option<Choice>) {
        if let Some(choice) = choice {
            self.order(cx, Order::Choose(choice));
            self.send_photo(cx);
        }
    }

    /// If one is chosen. It is made small enough to travel first, once.
    pub(super) fn send_photo(&mut self, cx: &mut Context<Self>) {
        let Some(key) = self.race().map(|it| it.look.clone()).filter(|it| images::is_own(it))
        else {
            return;
        };
        if let Some((_, jpeg)) = self.jpeg.clone().filter(|(known, _)| *known == key) {
            return self.order(cx, Order::Photo(jpeg));
        }
        let (album, asked) = (cx.album(), key.clone());
        let pack = cx.run(Worker::Albums, move || album.photo(&key).map(images::for_travel));
        pack.then(|room, cx, jpeg| match jpeg {
            Ok(jpeg) if room.race().is_some_and(|it| it.look == asked) => {
                room.jpeg = Some((asked, jpeg.into()));
                room.send_photo(cx);
            }
            Ok(_) => {}
            Err(why) => cx.say(why),
        });
    }

    /// What is chosen, if it is a sliding race.
    fn race(&self) -> Option<&Map> {
        let map = self.lobby()?.choice.map()?;
        (map.code().mode.game() == GameKind::Slide).then_some(map)
    }

    fn race_size(&self) -> Option<Size> {
        Some(self.race()?.code().mode.variant().size)
    }
}

fn sliding(size: Size, picture: &str) -> Option<Choice> {
    let [columns, rows] = [size.columns, size.rows].map(|side| side.min(*RACE_SIDES.end()));
    let mut map = map_of(Mode::slide(Size::new(columns, rows)))?;
    map.look = picture.to_owned();
    Some(Choice::Map(map))
}

/// The room draws a seed for each round.
fn map_of(mode: Mode) -> Option<Map> {
    Map::of(Code { mode, seed: 0 })
}
