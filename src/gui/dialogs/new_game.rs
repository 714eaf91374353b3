//! What to choose before a game that lies behind one of Home's cards.

use slint::ComponentHandle;

use crate::app::dialogs::new_game::NewGameDialog;
use crate::game::modes;
use crate::gui::mode_choice::show_modes;
use crate::gui::{View, ViewContext, ui};
use crate::i18n::msg;

impl View for NewGameDialog {
    fn show(&self, context: ViewContext) {
        let view = context.window.global::<ui::NewGameView>();
        let mode = context.services.options.usual_mode(self.family);
        show_modes(context, mode, modes::behind(self.card));
        view.set_title(context.say(&(self.card.name)()));
        view.set_introduction(context.say(&(self.family.help)()));
        view.set_shows_rules(self.shows_rules());
        let kinds = mode.plan().map(|plan| msg!("{} kinds of tile", plan.kinds));
        view.set_note(context.say_if_any(kinds.as_ref()));
    }
}
