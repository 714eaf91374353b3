//! The field for a path.

use std::rc::Rc;

use slint::ComponentHandle;

use crate::app::dialogs::path::PathDialog;
use crate::app::opening::FileRequest;
use crate::gui::{Gui, View, ViewContext, input, ui};

impl View for PathDialog {
    fn connect(gui: &Rc<Gui>) {
        let view = gui.window.global::<ui::PathView>();
        view.on_submit(input!(gui, |dialog, _, typed| dialog.submit(&typed)));
    }

    fn show(&self, context: ViewContext) {
        let (view, name) = (context.window.global::<ui::PathView>(), self.request.file_name());
        view.set_request(match self.request {
            FileRequest::Photo => ui::FileRequest::Photo,
            FileRequest::TileSet => ui::FileRequest::TileSet,
            _ if name.is_some() => ui::FileRequest::Export,
            _ => ui::FileRequest::Open,
        });
        let offered = name.map(|name| std::env::home_dir().unwrap_or_default().join(name));
        view.set_offered(offered.unwrap_or_default().display().to_string().into());
        view.set_problem(context.say_if_any(self.problem.as_ref()));
    }
}
