//! What went wrong.

use slint::ComponentHandle;

use crate::app::dialogs::problem::ProblemDialog;
use crate::gui::{View, ViewContext, ui};
use crate::i18n::Message;

impl View for ProblemDialog {
    fn show(&self, context: ViewContext) {
        let all = self.problems.iter().cloned().reduce(Message::and);
        let view = context.window.global::<ui::ProblemView>();
        view.set_text(context.say_if_any(all.as_ref()));
    }
}
