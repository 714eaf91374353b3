//! What a player is offered when the clock has run out.

use super::{PlayScreen, Role};
use crate::app::start::{self, Start, StartedBy};
use crate::app::{Context, Go, Request};
use crate::formats::settings::pace_name;
use crate::game::Action;
use crate::i18n::msg;
use crate::rules::Step;
use crate::rules::link::{self, Pace};

impl PlayScreen {
    pub fn offers_more_time(&self) -> bool {
        let is_alone = self.role == Role::Own && self.session.seats().len() == 1;
        is_alone && self.session.first().game().link().is_some_and(link::Game::is_out_of_time)
    }

    /// The loss stays as it was stored, and the game goes on as another, which is practice.
    pub fn take_more_time(&self, cx: &mut Context<Self>) {
        let mut record = self.session.first().record().clone();
        if let Some(at) = record.steps.last().map(|it| it.at).filter(|_| self.offers_more_time()) {
            record.steps.push(Step { at, action: Action::Link(link::Action::MoreTime) });
            start::begin(cx, Start { is_told: true, ..Start::new(record, StartedBy::GoingOn) });
        }
    }

    /// A run that has cleared a stage was bound to end on time.
    pub fn offered_pace(&self) -> Option<Pace> {
        let is_due =
            self.offers_more_time() && self.live.stored.has_run_out_twice && self.stage() == 0;
        self.session.first().record().pace().easier().filter(|_| is_due)
    }

    pub fn take_easier_pace(&self, cx: &mut Context<Self>) -> Option<Go> {
        let pace = self.offered_pace()?;
        cx.change_settings(|settings| settings.pace = pace);
        cx.say(msg!("Your pace is now {}. Options can change it back.", pace_name(pace)));
        Some(Go::ask(Request::NewGame))
    }
}
