//! What yes, no, Esc and a card on Home mean, wherever the player is.

use super::table::Origin;
use super::{
    App, Dialog, Occasion, Question, Screen, account, backups, files, pages, pictures, play,
    replays, start,
};
use crate::game::{Card, Family, Opens};
use crate::session::Intent;

/// A card leads to the game itself, or to the choices that come before it.
pub fn open_card(app: &mut App, family: &'static Family) {
    let Card::Own { opens, .. } = family.card else {
        return;
    };
    match opens {
        Opens::Game => start::play(app, app.options.usual_mode(family)),
        Opens::Choices(_) => app.navigation.open(Dialog::Choices(family)),
        Opens::LevelMap => pages::open_level_map(app),
        Opens::Gallery => pictures::open_gallery(app),
        Opens::Lobby => {}
        Opens::RulesEditor => files::open_rules_editor(app),
    }
}

/// Closes the dialog, else clears the selection, else pauses, else goes back.
pub fn escape(app: &mut App) {
    match (app.navigation.top(), &app.table) {
        (Some(dialog), _) if dialog.needs_answer() => {}
        (Some(_), _) => drop(app.navigation.close_top()),
        (None, Some(_)) if !app.navigation.is_at_table() => app.navigation.go_to(Screen::Table),
        (None, Some(table)) if table.player().is_none() => replays::close_viewer(app),
        (None, Some(table)) if table.session.is_paused() => play::toggle_pause(app),
        (None, Some(table)) if table.is_in_play() => play::intend(app, Intent::Escape),
        (None, _) => pages::go_home(app),
    }
}

pub fn yes(app: &mut App) {
    match take_question(app) {
        Some(Question::Replace(start, _)) => start::begin(app, *start, Origin::None),
        Some(Question::DeleteProfile) => account::delete_profile(app),
        Some(Question::RemovePhoto(item) | Question::RemoveTileSet(item)) => {
            pictures::remove(app, item.key);
        }
        Some(Question::RestoreBackup { backup, .. }) => backups::restore(app, backup),
        None => {}
    }
}

/// No to replacing a game means going on with it.
pub fn no(app: &mut App) {
    match take_question(app) {
        Some(Question::Replace(start, _)) => {
            let mode = start.record.code.mode;
            let table = app.table.as_ref().filter(|table| table.is_in_play());
            match table.is_some_and(|table| table.session.mode() == mode) {
                true => app.navigation.go_to(Screen::Table),
                false => start::resume(app, mode, Occasion::Other),
            }
        }
        Some(Question::RestoreBackup { is_offer: true, .. }) => backups::decline(app),
        _ => {}
    }
}

fn take_question(app: &mut App) -> Option<Question> {
    let is_question = matches!(app.navigation.top(), Some(Dialog::Confirm(_)));
    match is_question.then(|| app.navigation.close_top())? {
        Some(Dialog::Confirm(question)) => Some(question),
        _ => None,
    }
}
