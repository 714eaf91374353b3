//! What either game's play may do while it handles one input: log a move, and ask for effects.

use super::effect::{Animation, Effect, Notice};
use super::input::Preferences;
use super::reactions;
use super::search::{Search, SearchId};
use crate::game::{Action, Event, Record};
use crate::rules::link::Tool;
use crate::rules::{Millis, Step, link, slide};
use crate::sound::Sound;

/// What the session tells a seat, and where the seat leaves its effects.
pub(super) struct Context<'a> {
    pub seat: usize,
    /// The match's time.
    pub at: Millis,
    /// The monotonic clock's reading.
    pub now: Millis,
    pub preferences: Preferences,
    pub is_contest: bool,
    pub target: Option<Target>,
    pub effects: &'a mut Vec<Effect>,
}

/// Whom a seat's attack would go to.
#[derive(Clone, Copy, Debug)]
pub(super) struct Target {
    pub seat: u8,
    pub is_sheltered: bool,
}

/// Why a search was asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Purpose {
    Tool(Tool),
    Rewind,
    Solution,
    Light,
    BetterHint,
    /// The fewest moves that solve the scramble. It alone outlasts the position.
    Best,
}

/// A seat's searches that have not been answered.
#[derive(Default)]
pub(super) struct Pending {
    searches: Vec<(SearchId, Purpose)>,
    asked: u64,
}

pub(super) struct Turn<'a, 'b> {
    pub context: &'a mut Context<'b>,
    pub record: &'a mut Record,
    pub pending: &'a mut Pending,
}

impl Pending {
    /// Whether the player is waiting for one.
    pub fn is_awaited(&self) -> bool {
        let mut purposes = self.searches.iter().map(|search| search.1);
        purposes.any(|why| matches!(why, Purpose::Tool(_) | Purpose::Rewind | Purpose::Solution))
    }

    /// `None` for a search that was cancelled.
    pub fn take(&mut self, id: SearchId) -> Option<Purpose> {
        let place = self.searches.iter().position(|search| search.0 == id)?;
        Some(self.searches.remove(place).1)
    }

    pub fn cancel(&mut self, effects: &mut Vec<Effect>, which: impl Fn(Purpose) -> bool) {
        let cancelled = self.searches.extract_if(.., |search| which(search.1));
        effects.extend(cancelled.map(|(id, _)| Effect::Cancel(id)));
    }
}

impl Turn<'_, '_> {
    /// Records an action that the rules have taken, and reacts to what came of it.
    pub fn log(&mut self, action: Action, events: impl Iterator<Item = Event>, is_last: bool) {
        let (seat, at) = (self.context.seat, self.context.at);
        let step = Step { at, action };
        self.record.steps.push(step.clone());
        if self.context.is_contest {
            self.context.effects.push(Effect::Share(seat, step));
        } else if !is_last {
            self.context.effects.push(Effect::SaveStep(seat, step));
        }
        for event in events {
            if let Event::Link(link::Event::Assisted) | Event::Slide(slide::Event::Assisted) = event
            {
                self.notify(Notice::NowAssisted);
            }
            self.context.effects.extend(reactions::to(event, seat));
        }
    }

    /// Cancels the searches about the position that is gone.
    pub fn leave_position(&mut self) {
        self.pending.cancel(self.context.effects, |why| why != Purpose::Best);
    }

    /// Does nothing if it is being searched for already.
    pub fn search(&mut self, purpose: Purpose, search: Search) {
        if self.pending.searches.iter().any(|known| known.1 == purpose) {
            return;
        }
        self.pending.asked += 1;
        let id = SearchId { seat: self.context.seat, number: self.pending.asked };
        self.pending.searches.push((id, purpose));
        self.context.effects.push(Effect::Search(id, search));
    }

    pub fn sound(&mut self, sound: Sound) {
        self.context.effects.push(Effect::Sound(sound));
    }

    pub fn notify(&mut self, notice: Notice) {
        self.context.effects.push(Effect::Notify(notice));
    }

    pub fn animate(&mut self, animation: Animation) {
        self.context.effects.push(Effect::Animate(self.context.seat, animation));
    }
}
