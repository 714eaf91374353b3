//! Choosing the part of a photo that the puzzle shows, and the board's shape.

use super::{App, Cropping, Dialog, Worker, pictures};
use crate::images::{Crop, Item};

const USUAL_SIDE: u8 = 4;

pub fn open(app: &mut App, photo: Option<Item>) {
    let Some(Item { key, crop, .. }) = photo else {
        return;
    };
    let (album, size) = (app.album(), app.options.settings.slide_size);
    let squares = crop.map(Crop::shape).into_iter().chain([size]);
    let side = squares
        .filter(|it| it.columns == it.rows)
        .map(|it| it.rows)
        .next()
        .unwrap_or(USUAL_SIDE);
    let read = move || {
        album.uncropped(&key).map(|photo| Cropping {
            key,
            crop: crop.unwrap_or_else(|| Crop::proposed(photo.dimensions(), side)),
            photo: photo.into(),
            shapes: Crop::shapes(side),
        })
    };
    app.wait_for(Worker::Albums, read, |app, read| match read {
        Ok(cropping) => app.navigation.open(Dialog::Crop(cropping)),
        Err(why) => app.navigation.show_problem(why),
    });
}

pub fn adjust(app: &mut App, change: impl FnOnce(&mut Cropping)) {
    if let Some(Dialog::Crop(cropping)) = app.navigation.dialogs_mut().next() {
        change(cropping);
    }
}

pub fn accept(app: &mut App) {
    let Some(Dialog::Crop(Cropping { key, crop, .. })) = app.navigation.top() else {
        return;
    };
    let (key, crop) = (key.clone(), *crop);
    app.navigation.close_top();
    app.change_settings(|settings| settings.slide_size = crop.shape());
    pictures::change_album(app, move |album| album.set_crop(&key, crop));
}
