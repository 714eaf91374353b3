//! Which commands can act just now. Menus and buttons are enabled by this.

use super::{App, Dialog, Question, Screen, Table};
use crate::rules::link::Tool;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Abilities {
    pub new_game: bool,
    pub restart: bool,
    pub pause: bool,
    pub home: bool,
    pub refresh: bool,
    pub bomb: bool,
    pub hint: bool,
    pub undo: bool,
    pub redo: bool,
    pub solve: bool,
}

impl App {
    pub fn abilities(&self) -> Abilities {
        let is_uncovered = self.dialog.is_none();
        let own = self
            .table_on_screen()
            .filter(|table| table.playback.is_none());
        let active = self.table_in_view().filter(|table| table.is_in_play());
        let (link, slide) = (active.and_then(Table::link), active.and_then(Table::slide));
        let can_use = |tool| link.is_some_and(|game| game.can_use(tool));
        // What input is waiting behind a search may yet make possible must not be turned away.
        let may_step = active.is_some_and(|table| table.waiting.is_some())
            && link.is_none_or(|game| game.plan().rules.has_undo());
        let is_replacing = matches!(self.dialog, Some(Dialog::Confirm(Question::Replace(_))));
        Abilities {
            new_game: is_uncovered || is_replacing,
            restart: own.is_some_and(|table| table.slide().is_none_or(|game| game.has_started())),
            pause: own.is_some_and(Table::is_in_play),
            home: !(is_uncovered && matches!(self.screen, Screen::Home(_))),
            refresh: can_use(Tool::Refresh),
            bomb: can_use(Tool::Bomb),
            hint: can_use(Tool::Hint) || slide.is_some(),
            undo: may_step
                || link.is_some_and(|game| game.can_undo())
                || slide.is_some_and(|game| game.can_undo()),
            redo: may_step
                || link.is_some_and(|game| game.can_redo())
                || slide.is_some_and(|game| game.can_redo()),
            solve: slide.is_some(),
        }
    }
}
