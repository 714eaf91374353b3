//! Help, opened at the game in hand.

use slint::ComponentHandle;

use crate::app::dialogs::help::{HelpDialog, RulesDialog};
use crate::game::{GameKind, Mode};
use crate::gui::context::ViewContext;
use crate::gui::ui;
use crate::gui::view::{Component, View};
use crate::i18n::{Message, msg};

impl View for HelpDialog {
    fn component(&self) -> Component {
        Component::Dialog(ui::DialogKind::Help)
    }

    fn show(&self, context: ViewContext) {
        let (view, mode) = (context.window.global::<ui::HelpView>(), self.mode);
        view.set_topic(mode.map_or(2, |mode| i32::from(mode.game() == GameKind::Slide)));
        let link = mode
            .filter(|mode| mode.game() == GameKind::Link)
            .unwrap_or(Mode::CLASSIC);
        view.set_mode_rules(context.say(&rules(link)));
    }
}

impl View for RulesDialog {
    fn component(&self) -> Component {
        Component::Dialog(ui::DialogKind::Rules)
    }
}

fn rules(mode: Mode) -> Message {
    match mode.family().key {
        "classic" => {
            msg!("In Classic, each pair wins back six seconds, and unused tools add to the score.")
        }
        "stages" => msg!(
            "Clear 20 boards in a row, each before its hourglass runs out. You have one refresh a stage."
        ),
        "relax" | "numbers" | "board" => msg!(
            "Take your time. Hints, refreshes and undo are free, but a game that uses them goes on the practice leaderboard."
        ),
        "versus" => msg!(
            "Each pair refills the time bar. Quick pairs make combos, and marked tiles give tools."
        ),
        _ => msg!(
            "In a level, a pair within 3 s of the last raises the combo, and the seconds left add to the score. Click a tile in ice or under a lock to see what frees it."
        ),
    }
}
