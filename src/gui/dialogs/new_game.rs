//! What to choose before a game of one family.

use crate::app::dialogs::new_game::NewGameDialog;
use crate::gui::mode_choice::show_modes;
use crate::gui::{View, ViewContext};

impl View for NewGameDialog {
    fn show(&self, context: ViewContext) {
        show_modes(context, context.services.options.usual_mode(self.family), []);
    }
}
