//! Choosing and removing the profile's own photos and tile sets.

use super::{App, Dialog, Question, RANDOM, Screen, Worker, play};
use crate::art::Scene;
use crate::formats::settings::Settings;
use crate::images::Item;

/// How many of a tile set's faces Options shows.
const SAMPLE_FACES: usize = 8;

pub fn open_options(app: &mut App) {
    list_own(app);
    app.navigation.open(Dialog::Options);
}

pub(super) fn open_gallery(app: &mut App) {
    play::leave_table(app);
    list_own(app);
    app.navigation.go_to(Screen::Gallery);
}

pub fn ask_to_remove_photo(app: &mut App) {
    let mut photos = app.user_images.photos.iter().map(|(photo, _)| photo);
    if let Some(photo) = photos.find(|photo| photo.key == app.options.settings.picture) {
        (app.navigation).open(Dialog::Confirm(Question::RemovePhoto(photo.clone())));
    }
}

pub fn ask_to_remove_tile_set(app: &mut App) {
    let mut sets = app.user_images.tile_sets.iter().map(|(set, _)| set);
    if let Some(set) = sets.find(|set| set.key == app.options.settings.tile_set) {
        (app.navigation).open(Dialog::Confirm(Question::RemoveTileSet(set.clone())));
    }
}

pub(super) fn remove(app: &mut App, key: String) {
    app.change_settings(|settings| {
        if settings.picture == key {
            settings.picture = RANDOM.into();
        }
        for set in [&mut settings.tile_set, &mut settings.custom.tile_set] {
            if *set == key {
                *set = Settings::default().tile_set;
            }
        }
    });
    let album = app.album();
    let remove = move || album.remove(&key);
    app.workers.run(Worker::Files, remove, |app, removed| {
        app.notices.say_if_failed(removed);
        list_own(app);
    });
}

pub(super) fn list_own(app: &mut App) {
    let (album, owner) = (app.album(), app.profile.id);
    let list = move || {
        let with_thumbnail = |photo: Item| {
            let thumbnail = album.thumbnail(&photo.key).ok()?;
            Some((photo, Scene::Photo(thumbnail.into())))
        };
        let photos = album.photos().into_iter().filter_map(with_thumbnail);
        let with_faces = |set: Item| {
            let mut faces = album.faces(&set.key).ok()?;
            faces.truncate(SAMPLE_FACES);
            Some((set, faces.into()))
        };
        let tile_sets = album.tile_sets().into_iter().filter_map(with_faces);
        (photos.collect(), tile_sets.collect())
    };
    app.workers.run(Worker::Albums, list, move |app, listed| {
        if app.profile.id == owner {
            (app.user_images.photos, app.user_images.tile_sets) = listed;
            app.user_images.edition += 1;
        }
    });
}
