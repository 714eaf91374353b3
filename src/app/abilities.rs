//! Which commands can act just now. Menus and buttons are enabled by this.

use super::versus::Venue;
use super::{App, Dialog, Question, Screen, Table};
use crate::session;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Abilities {
    pub new_game: bool,
    pub restart: bool,
    pub pause: bool,
    pub home: bool,
    /// Going to other screens, files and profiles.
    pub roam: bool,
    pub at_board: session::Abilities,
}

pub fn of(app: &App) -> Abilities {
    let (top, table) = (app.navigation.top(), app.table_on_screen());
    let in_view = app.table_in_view();
    let at_board = in_view.and_then(Table::player).map(|it| it.abilities());
    let mut at_board = at_board.unwrap_or_default();
    at_board.undo |= in_view.is_some_and(|table| table.before_reset().is_some());
    if let Some(editor) = app.editor_on_screen() {
        (at_board.undo, at_board.redo) = (editor.can_undo(), editor.can_redo());
    }
    let player = table.and_then(Table::player);
    let is_in_room = matches!(app.navigation.screen, Screen::Versus);
    let venue = app.venue.as_ref().filter(|_| is_in_room && top.is_none());
    let may_deal = match is_in_room && top.is_none() {
        true => venue.is_some_and(Venue::can_start),
        false => app.can_roam(),
    };
    Abilities {
        new_game: may_deal && matches!(top, None | Some(Dialog::Confirm(Question::Replace(..)))),
        restart: !app.table.as_ref().is_some_and(Table::is_trial)
            && player.is_some_and(|it| it.game().slide().is_none_or(|game| game.has_started())),
        pause: table.is_some_and(|table| table.session.can_pause())
            || venue.is_some_and(|venue| venue.room.can_pause()),
        roam: app.can_roam(),
        home: !(top.is_none() && matches!(app.navigation.screen, Screen::Home(_))),
        at_board: venue.and_then(in_match).unwrap_or(at_board),
    }
}

/// A match has the tools of link-match, and no other help.
fn in_match(venue: &Venue) -> Option<session::Abilities> {
    let bout = venue.bout()?;
    let person = bout.session.seats()[*bout.people().first()?].person()?;
    let is_live = venue.room.guest().is_running() && !venue.room.is_paused();
    (is_live && person.link().is_some()).then(|| person.abilities())
}
