//! What to choose before a game of one family.

use crate::app::dialogs::new_game::NewGameDialog;
use crate::gui::context::ViewContext;
use crate::gui::mode_choice::show_modes;
use crate::gui::ui;
use crate::gui::view::{Component, View};

impl View for NewGameDialog {
    fn component(&self) -> Component {
        Component::Dialog(ui::DialogKind::NewGame)
    }

    fn show(&self, context: ViewContext) {
        show_modes(
            context,
            context.services.options.usual_mode(self.family),
            [],
        );
    }
}
