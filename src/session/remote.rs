//! A seat whose moves come from another machine.

use crate::game::{Action, Event, Game, Record};
use crate::rules::Step;

pub struct Remote {
    pub(super) record: Record,
    pub(super) game: Game,
}

impl Remote {
    /// A step that the rules refuse does not reach the record.
    pub(super) fn apply(&mut self, step: Step<Action>) -> Vec<Event> {
        let applied = self.game.apply(step.at, &step.action);
        self.record.steps.extend(applied.is_ok().then_some(step));
        applied.unwrap_or_default()
    }
}
