//! The small sum that a child's profile asks of a grown-up.

use std::rc::Rc;

use slint::ComponentHandle;

use crate::app::dialogs::grown_up::GrownUpDialog;
use crate::gui::{Gui, View, ViewContext, input, ui};

impl View for GrownUpDialog {
    fn connect(gui: &Rc<Gui>) {
        let view = gui.window.global::<ui::GrownUpView>();
        view.on_answer(input!(gui, |dialog, cx, typed| dialog.answer(cx, &typed)));
    }

    fn show(&self, context: ViewContext) {
        let view = context.window.global::<ui::GrownUpView>();
        view.set_sum(format!("{} × {}", self.factors[0], self.factors[1]).into());
        view.set_was_wrong(self.was_wrong);
    }
}
