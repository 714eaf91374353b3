//! The help that a small child gets without asking.

use super::{PlayScreen, Role};
use crate::app::Context;
use crate::formats::settings::Settings;
use crate::game::Feature;
use crate::rules::link::Tool;
use crate::session::{Intent, Outlook, Person};

impl PlayScreen {
    pub fn has_hand(&self, settings: &Settings) -> bool {
        let mode = self.session.mode();
        self.role == Role::Own
            && mode.family().has(Feature::ForChildren)
            && (settings.simple_look || mode.step().is_some())
    }

    pub(super) fn lend_a_hand(&mut self, cx: &mut Context<Self>) {
        let is_wanted = self.has_hand(&cx.options.settings) && self.is_in_play();
        if !(is_wanted && self.session.is_in_view()) {
            return self.hand.put_away();
        }
        if self.player().and_then(Person::link).is_some_and(|it| it.outlook == Outlook::Lost) {
            self.intend(cx, Intent::Use(Tool::Refresh));
        }
        if self.hand.is_due(self.session.mode(), self.session.first().game(), cx.now.steady) {
            // Or the first tile that the hand shows would be a miss.
            if self.player().and_then(Person::link).is_some_and(|it| it.selected.is_some()) {
                self.intend(cx, Intent::Escape);
            }
            self.intend(cx, Intent::Use(Tool::Hint));
            self.hand.has_pointed(self.session.first().game(), cx.now.steady);
        }
    }
}
