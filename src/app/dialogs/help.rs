//! How to play.

use crate::app::{Context, Go, Screen};
use crate::game::Mode;

#[derive(Default)]
pub struct HelpDialog {
    /// It opens at this mode's rules, or else at those of Versus.
    pub mode: Option<Mode>,
}

impl Screen for HelpDialog {
    const IS_DIALOG: bool = true;

    fn open(&mut self, cx: &mut Context<Self>) -> Go {
        let all = cx.here.all;
        self.mode = (!all.is_versus).then(|| all.mode.unwrap_or(Mode::CLASSIC));
        Go::Stay
    }
}

/// The two-bend rule, before a first game.
pub struct RulesDialog;

impl Screen for RulesDialog {
    const IS_DIALOG: bool = true;
}
