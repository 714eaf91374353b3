//! Choosing the part of a photo that the puzzle shows, and the board's shape.

use std::sync::Arc;

use image::RgbaImage;

use crate::app::{Context, Go, Screen, Services, Status, Worker};
use crate::images::{Crop, Item};
use crate::rules::Size;

const USUAL_SIDE: u8 = 4;

pub struct CropDialog {
    key: String,
    pub photo: Arc<RgbaImage>,
    pub crop: Crop,
    pub shapes: [Size; 7],
}

impl Screen for CropDialog {
    const IS_DIALOG: bool = true;

    fn status(&self, _: &Services, status: &mut Status) {
        status.holds_input = true;
    }
}

impl CropDialog {
    /// Opens it once the photo has been read.
    pub fn load(cx: &Context<impl Screen>, Item { key, crop, .. }: Item) {
        let (album, size) = (cx.album(), cx.options.settings.slide_size);
        let mut shapes = crop.map(Crop::shape).into_iter().chain([size]);
        let side = shapes.find(|it| it.columns == it.rows).map_or(USUAL_SIDE, |it| it.rows);
        let read = move || {
            album.uncropped(&key).map(|photo| Self {
                key,
                crop: crop.unwrap_or_else(|| Crop::proposed(photo.dimensions(), side)),
                photo: photo.into(),
                shapes: Crop::shapes(side),
            })
        };
        cx.run(Worker::Albums, read).wait(|_, _, read| read.map_or_else(Go::problem, Go::push));
    }

    /// By its place among the shapes.
    pub fn reshape(&mut self, place: usize) {
        self.crop.reshape(self.shapes[place % self.shapes.len()]);
    }

    pub fn accept(&self, cx: &mut Context<Self>) -> Go {
        let (key, crop) = (self.key.clone(), self.crop);
        cx.change_settings(|settings| settings.slide_size = crop.shape());
        cx.change_album(move |album| album.set_crop(&key, crop));
        Go::Pop
    }
}
