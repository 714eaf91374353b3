//! The field for a code.

use std::rc::Rc;

use slint::ComponentHandle;

use crate::app::dialogs::code::CodeDialog;
use crate::gui::{Gui, View, ViewContext, input, ui};

impl View for CodeDialog {
    fn connect(gui: &Rc<Gui>) {
        let view = gui.window.global::<ui::CodeView>();
        view.on_submit(input!(gui, |dialog, _, typed| dialog.submit(&typed)));
    }

    fn show(&self, context: ViewContext) {
        let view = context.window.global::<ui::CodeView>();
        view.set_follows_paste(self.follows_paste);
        view.set_problem(context.say_if_any(self.problem.as_ref()));
    }
}
