//! What the game has to tell the player.

use std::collections::BTreeMap;

use crate::i18n::Message;
use crate::session::Animation;

#[derive(Default)]
pub struct Notices {
    /// Troubles that stay in view until they pass or are dismissed.
    warnings: BTreeMap<Topic, Message>,
    cues: Vec<Cue>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Topic {
    Database,
    Saving,
    Settings,
    Draft,
}

/// Something that just happened, for the window to show once.
#[derive(Clone, Debug)]
pub enum Cue {
    /// On the board of this seat.
    Animate(usize, Animation),
    /// A passing notice.
    Say(Message),
    /// For screen readers alone.
    Announce(Message),
}

impl Notices {
    pub fn warning(&self) -> Option<&Message> {
        self.warnings.values().next()
    }

    pub fn dismiss_warning(&mut self) {
        self.warnings.pop_first();
    }

    pub fn say(&mut self, notice: Message) {
        self.cues.push(Cue::Say(notice));
    }

    pub fn take_cues(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.cues)
    }

    pub fn cue(&mut self, cue: Cue) {
        self.cues.push(cue);
    }

    pub fn say_if_failed(&mut self, outcome: Result<(), Message>) {
        self.cues.extend(outcome.err().map(Cue::Say));
    }

    pub fn warns_of(&self, topic: Topic) -> bool {
        self.warnings.contains_key(&topic)
    }

    pub fn warn(&mut self, topic: Topic, warning: Option<Message>) {
        match warning {
            Some(warning) => self.warnings.insert(topic, warning),
            None => self.warnings.remove(&topic),
        };
    }
}
