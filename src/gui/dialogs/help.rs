//! Help, opened at the game in hand.

use slint::ComponentHandle;

use crate::app::dialogs::help::HelpDialog;
use crate::game::{GameKind, Mode};
use crate::gui::{View, ViewContext, ui};

impl View for HelpDialog {
    fn show(&self, context: ViewContext) {
        let (view, mode) = (context.window.global::<ui::HelpView>(), self.mode);
        view.set_topic(mode.map_or(2, |mode| i32::from(mode.game() == GameKind::Slide)));
        let link = mode.filter(|mode| mode.game() == GameKind::Link).unwrap_or(Mode::CLASSIC);
        view.set_mode_rules(context.say(&(link.family().help)()));
    }
}
