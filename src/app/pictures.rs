//! Choosing and removing the profile's own photos and tile sets.

use super::{App, Dialog, OptionsTab, OwnSet, Question, RANDOM, Screen, Worker, play};
use crate::art::Scene;
use crate::formats::settings::Settings;
use crate::i18n::{Message, msg};
use crate::images::{self, Album, Item};

/// How many of a tile set's faces Options shows.
const SAMPLE_FACES: usize = 3;

pub fn open_options(app: &mut App, tab: OptionsTab) {
    list_own(app);
    app.navigation.open(Dialog::Options(tab));
}

pub fn show_options_tab(app: &mut App, tab: OptionsTab) {
    if let Some(Dialog::Options(shown)) = app.navigation.dialogs_mut().next() {
        *shown = tab;
    }
}

pub(super) fn open_gallery(app: &mut App) {
    play::leave_table(app);
    list_own(app);
    app.navigation.go_to(Screen::Gallery);
}

/// A photo that was cropped for another shape of board brings that shape with it.
pub fn choose_picture(app: &mut App, key: &str) {
    app.change_settings(|settings| settings.picture = key.into());
    let crop = chosen_photo(app).and_then(|photo| photo.crop);
    if let Some(crop) = crop.filter(|crop| !crop.suits(app.options.settings.slide_size)) {
        app.change_settings(|settings| settings.slide_size = crop.shape());
    }
}

pub fn chosen_photo(app: &App) -> Option<&Item> {
    let mut photos = app.user_images.photos.iter().map(|(photo, _)| photo);
    photos.find(|photo| photo.key == app.options.settings.picture)
}

pub fn chosen_tile_set(app: &App) -> Option<&(Item, OwnSet)> {
    app.user_images
        .tile_sets
        .iter()
        .find(|(set, _)| set.key == app.options.settings.tile_set)
}

pub fn ask_to_remove_photo(app: &mut App) {
    if let Some(photo) = chosen_photo(app).cloned() {
        app.navigation
            .open(Dialog::Confirm(Question::RemovePhoto(photo)));
    }
}

pub fn ask_to_remove_tile_set(app: &mut App) {
    if let Some((set, _)) = chosen_tile_set(app).cloned() {
        app.navigation
            .open(Dialog::Confirm(Question::RemoveTileSet(set)));
    }
}

pub fn toggle_sharing(app: &mut App, item: Option<Item>) {
    let Some(Item {
        key,
        name,
        is_shared,
        ..
    }) = item
    else {
        return;
    };
    app.notices.say(match is_shared {
        true => msg!("{} is yours alone again.", name),
        false => msg!("Everyone at this computer can now play with {}.", name),
    });
    change_album(app, move |album| album.share(&key, !is_shared));
}

pub(super) fn change_album(
    app: &mut App,
    change: impl FnOnce(Album) -> Result<(), Message> + Send + 'static,
) {
    let album = app.album();
    app.wait_for(
        Worker::Files,
        move || change(album),
        |app, changed| {
            app.notices.say_if_failed(changed);
            list_own(app);
        },
    );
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
    change_album(app, move |album| album.remove(&key));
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
            let twins = images::near_twins(&faces)
                .into_iter()
                .map(|pair| pair.map(|place| faces[place].0.clone()))
                .collect();
            faces.truncate(SAMPLE_FACES);
            Some((
                set,
                OwnSet {
                    faces: faces.into(),
                    twins,
                },
            ))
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
