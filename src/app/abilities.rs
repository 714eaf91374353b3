//! Which commands can act just now. Menus and buttons are enabled by this.

use super::{App, Dialog, Question, Screen, Table};
use crate::session;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Abilities {
    pub new_game: bool,
    pub restart: bool,
    pub pause: bool,
    pub home: bool,
    pub at_board: session::Abilities,
}

pub fn of(app: &App) -> Abilities {
    let (top, table) = (app.navigation.top(), app.table_on_screen());
    let in_view = app.table_in_view();
    let at_board = in_view.and_then(Table::player).map(|it| it.abilities());
    let mut at_board = at_board.unwrap_or_default();
    at_board.undo |= in_view.is_some_and(|table| table.before_reset().is_some());
    let player = table.and_then(Table::player);
    Abilities {
        new_game: matches!(top, None | Some(Dialog::Confirm(Question::Replace(..)))),
        restart: player.is_some_and(|it| it.game().slide().is_none_or(|game| game.has_started())),
        pause: table.is_some_and(|table| table.session.can_pause()),
        home: !(top.is_none() && matches!(app.navigation.screen, Screen::Home(_))),
        at_board,
    }
}
