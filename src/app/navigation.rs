//! Where the player is: a screen, and a stack of dialogs over it.

use std::mem;

use super::{Dialog, Screen};
use crate::i18n::Message;

/// More than anyone would read through, as after dropping a hundred wrong files.
const MOST_PROBLEMS: usize = 4;

pub struct Navigation {
    pub screen: Screen,
    /// The last is on top. Closing it brings back the one below, as that was left.
    dialogs: Vec<Dialog>,
}

impl Navigation {
    pub(super) fn new(screen: Screen) -> Self {
        let dialogs = Vec::new();
        Self { screen, dialogs }
    }

    pub fn dialogs(&self) -> &[Dialog] {
        &self.dialogs
    }

    pub fn top(&self) -> Option<&Dialog> {
        self.dialogs.last()
    }

    pub fn is_at_table(&self) -> bool {
        matches!(self.screen, Screen::Table)
    }

    /// Whether a backup is being exported or imported.
    pub fn is_transferring(&self) -> bool {
        (self.dialogs.iter()).any(|dialog| matches!(dialog, Dialog::Transfer(_)))
    }

    /// The top one first.
    pub(super) fn dialogs_mut(&mut self) -> impl Iterator<Item = &mut Dialog> {
        self.dialogs.iter_mut().rev()
    }

    /// Leaving for another screen closes the dialogs, but for one that needs an answer.
    pub(super) fn go_to(&mut self, screen: Screen) {
        self.screen = screen;
        self.dialogs.retain(Dialog::needs_answer);
    }

    /// One that is open already comes to the top, so held or repeated keys pile nothing up.
    pub fn open(&mut self, dialog: Dialog) {
        let is_twin = |other: &Dialog| match (other, &dialog) {
            (Dialog::Confirm(one), Dialog::Confirm(other)) => {
                mem::discriminant(one) == mem::discriminant(other)
            }
            (one, other) => mem::discriminant(one) == mem::discriminant(other),
        };
        self.dialogs.retain(|other| !is_twin(other));
        self.dialogs.push(dialog);
    }

    pub(super) fn close_top(&mut self) -> Option<Dialog> {
        self.dialogs.pop()
    }

    pub(super) fn close(&mut self, which: impl Fn(&Dialog) -> bool) {
        self.dialogs.retain(|dialog| !which(dialog));
    }

    /// Says it in the dialog that it came from, or else in one of its own.
    pub(super) fn show_problem(&mut self, why: Message) {
        match self.dialogs.last_mut() {
            Some(Dialog::Custom { problem } | Dialog::Path { problem, .. }) => {
                *problem = Some(why);
            }
            Some(Dialog::Problems(problems)) => {
                problems.push(why);
                problems.truncate(MOST_PROBLEMS);
            }
            _ => self.dialogs.push(Dialog::Problems(vec![why])),
        }
    }
}
