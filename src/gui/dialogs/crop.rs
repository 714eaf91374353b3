//! The photo that is being cropped.

use std::rc::Rc;

use slint::ComponentHandle;

use crate::app::dialogs::crop::CropDialog;
use crate::explain::format;
use crate::gui::{Gui, View, ViewContext, index_of, input, place, rows, ui};

impl View for CropDialog {
    fn connect(gui: &Rc<Gui>) {
        let view = gui.window.global::<ui::CropView>();
        view.on_move(input!(gui, |dialog, _, x, y| dialog.crop.middle = [x, y]));
        view.on_zoom(input!(gui, |dialog, _, closeness| dialog.crop.closeness = closeness));
        view.on_reshape(input!(gui, |dialog, _, shape| dialog.reshape(place(shape))));
        view.on_accept(input!(gui, |dialog, cx| dialog.accept(cx)));
    }

    fn show(&self, context: ViewContext) {
        let view = context.window.global::<ui::CropView>();
        let (photo, shape) = (self.photo.dimensions(), self.crop.shape());
        let [left, top, width, height] = self.crop.frame(photo);
        view.set_frame(ui::Frame { left, top, width, height });
        view.set_aspect(photo.0 as f32 / photo.1 as f32);
        view.set_columns(shape.columns.into());
        view.set_rows(shape.rows.into());
        view.set_shapes(rows::updated(
            view.get_shapes(),
            self.shapes.map(|it| format::size(it).into()),
        ));
        view.set_shape(index_of(&self.shapes, &shape));
        view.set_closeness(self.crop.closeness);
    }
}
