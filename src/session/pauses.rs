//! Counts the times that a person's game stands still in the middle of a board.

use super::effect::{Effect, Notice};
use super::person::Person;
use crate::game::{Ruling, judge};

#[derive(Default)]
pub(super) struct PauseCounter {
    /// From the moment that the clock starts, until the next pause or the end of the board.
    pub is_in_play: bool,
    /// The pause card has been up since play stopped, and has said what there is to say.
    pub has_told: bool,
}

impl PauseCounter {
    /// The pause to come is saved now, since a kill gives no warning.
    pub fn start(&mut self, person: &Person, effects: &mut Vec<Effect>) {
        if std::mem::replace(&mut self.is_in_play, true) {
            return;
        }
        let pauses = person.conditions.pauses;
        effects.push(Effect::SavePauses(0, pauses + 1));
        let allowed = judge::pauses_allowed(person.record().code.mode);
        let is_news = pauses > 0 && allowed.is_some_and(|it| pauses == it || pauses == it + 1);
        let is_told = std::mem::take(&mut self.has_told);
        if is_news && !is_told && matches!(person.ruling(), Ruling::Clean | Ruling::Paused) {
            effects.push(Effect::Notify(Notice::Pauses(pauses)));
        }
    }

    pub fn stop(&mut self, person: &mut Person, effects: &mut Vec<Effect>) {
        if !std::mem::take(&mut self.is_in_play) {
            return;
        }
        if person.game().takes_time() {
            person.conditions.pauses += 1;
        } else if person.game().is_between_stages() {
            person.conditions.clear_board(person.record().code.mode);
            effects.push(Effect::SavePauses(0, person.conditions.pauses));
        }
    }
}
