//! The photo that is being cropped.

use slint::ComponentHandle;

use super::context::{ViewContext, index_of};
use crate::app::Dialog;
use crate::gui::image_cache::ImageCache;
use crate::gui::{format, rows, ui};

pub fn show(context: ViewContext, images: &mut ImageCache) {
    let cropping = context
        .app
        .navigation
        .dialogs()
        .iter()
        .find_map(|dialog| match dialog {
            Dialog::Crop(cropping) => Some(cropping),
            _ => None,
        });
    images.take_uncropped(cropping.map(|it| &it.photo));
    let (Some(cropping), view) = (cropping, context.window.global::<ui::CropView>()) else {
        return;
    };
    let (photo, shape) = (cropping.photo.dimensions(), cropping.crop.shape());
    let [left, top, width, height] = cropping.crop.frame(photo);
    view.set_frame(ui::Frame {
        left,
        top,
        width,
        height,
    });
    view.set_aspect(photo.0 as f32 / photo.1 as f32);
    view.set_columns(shape.columns.into());
    view.set_rows(shape.rows.into());
    view.set_shapes(rows::updated(
        view.get_shapes(),
        cropping.shapes.map(|it| format::size(it).into()),
    ));
    view.set_shape(index_of(&cropping.shapes, &shape));
    view.set_closeness(cropping.crop.closeness);
}
