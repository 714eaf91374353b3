//! What to choose before a game that lies behind one of Home's cards.

use slint::ComponentHandle;

use crate::app::dialogs::new_game::NewGameDialog;
use crate::game::{PUZZLES, modes};
use crate::gui::mode_choice::show_tabs;
use crate::gui::{View, ViewContext, rows, ui};
use crate::i18n::msg;

impl View for NewGameDialog {
    fn show(&self, context: ViewContext) {
        let view = context.window.global::<ui::NewGameView>();
        let mode = self.mode(context.services);
        show_tabs(context, mode, modes::behind(self.card));
        view.set_title(context.say(&(self.card.name)()));
        view.set_introduction(context.say(&(self.family.help)()));
        view.set_shows_rules(self.shows_rules());
        let puzzles = (1..=PUZZLES).filter(|_| mode.puzzle().is_some());
        let puzzles = puzzles.map(|number| self.solved_puzzles.contains(&number));
        view.set_puzzles(rows::updated(view.get_puzzles(), puzzles));
        let kinds = mode.plan().map(|plan| msg!("{} kinds of tile", plan.kinds));
        view.set_note(context.say_if_any(kinds.as_ref()));
    }
}
