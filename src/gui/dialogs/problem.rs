//! What went wrong.

use slint::ComponentHandle;

use crate::app::dialogs::problem::ProblemDialog;
use crate::gui::context::ViewContext;
use crate::gui::ui;
use crate::gui::view::{Component, View};
use crate::i18n::Message;

impl View for ProblemDialog {
    fn component(&self) -> Component {
        Component::Dialog(ui::DialogKind::Problem)
    }

    fn show(&self, context: ViewContext) {
        let all = self.problems.iter().cloned().reduce(Message::and);
        let view = context.window.global::<ui::ProblemView>();
        view.set_text(context.say_if_any(all.as_ref()));
    }
}
