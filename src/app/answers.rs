//! What yes, no, Esc and a card on Home mean, wherever the player is.

use super::table::Origin;
use super::versus::{self, Venue, lobby, watching};
use super::workshop::{editing, shelving};
use super::{
    App, Dialog, FileRequest, Occasion, Question, Screen, Table, account, backups, daily, files,
    pages, pictures, play, replays, sliding, start, transfer,
};
use crate::game::{Card, Family, Opens};
use crate::room::{self, Order};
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
        Opens::Lobby => lobby::open(app),
        Opens::Workshop => shelving::open(app),
    }
}

/// Closes the dialog, else clears the selection, else pauses, else goes back.
pub fn escape(app: &mut App) {
    match (app.navigation.top(), &app.table) {
        (Some(Dialog::Transfer(_)), _) => transfer::steps::cancel(app),
        (Some(dialog), _) if dialog.needs_answer() => {}
        (Some(Dialog::Briefing), _) => leave_briefing(app),
        (Some(_), _) => drop(app.navigation.close_top()),
        (None, Some(_)) if !app.navigation.is_at_table() => app.navigation.go_to(Screen::Table),
        (None, Some(table)) if table.is_trial() => {
            let play = table.player().and_then(|player| player.link());
            match play.is_some_and(|it| it.selected.is_some()) && app.table_in_view().is_some() {
                true => play::intend(app, Intent::Escape),
                false if table.is_from_editor() => editing::come_back(app),
                false => replays::close_viewer(app),
            }
        }
        (None, Some(table)) if table.player().is_none() => replays::close_viewer(app),
        (None, Some(table)) if table.session.is_paused() => play::toggle_pause(app),
        (None, Some(table)) if table.is_in_play() => play::intend(app, Intent::Escape),
        (None, Some(_)) => pages::go_home(app),
        (None, None) => go_back(app),
    }
}

/// To where such a level is chosen. Only closing the dialog would start the level's clock.
fn leave_briefing(app: &mut App) {
    match &app.table {
        Some(table) if table.daily_date().is_some() => daily::open(app),
        Some(table) if table.session.mode().level().is_some() => pages::open_level_map(app),
        _ => shelving::open(app),
    }
}

/// In the editor, and in its trial, that is another try.
pub fn new_game(app: &mut App) {
    let is_trying = app.table_on_screen().is_some_and(Table::is_from_editor);
    match is_trying || app.editor_on_screen().is_some() {
        true => editing::try_out(app),
        false => start::new_game(app),
    }
}

pub fn undo(app: &mut App) {
    editing::edit(app, |editor| editor.step(true));
    start::undo(app);
}

pub fn redo(app: &mut App) {
    editing::edit(app, |editor| editor.step(false));
    play::intend(app, Intent::Redo);
}

pub fn open_quick_game(app: &mut App) {
    pictures::list_own(app);
    app.navigation.open(Dialog::Custom { problem: None });
}

/// Asks first, if that would give up a match or end a room.
pub fn go_home(app: &mut App) {
    versus::play::send(app, room::Input::Skip);
    match app.venue.as_ref().and_then(Venue::stake) {
        Some(stake) => app.navigation.open(Dialog::Confirm(Question::Leave(stake))),
        None => pages::go_home(app),
    }
}

fn go_back(app: &mut App) {
    if watching::back_to_history(app) {
        return;
    }
    match (&app.navigation.screen, &app.venue) {
        (Screen::Editor, _) => shelving::open(app),
        (Screen::Workshop(shelf), _) if shelf.shows_deleted => shelving::open(app),
        (Screen::Rooms(_), _) => lobby::open(app),
        (Screen::Versus, Some(venue)) if venue.can_adjourn() => {
            versus::play::send(app, room::Input::Order(Order::Adjourn));
        }
        (Screen::Versus, Some(venue)) => match selecting(venue) {
            Some(person) => versus::play::intend(app, person, Intent::Escape),
            None if venue.room.can_pause() => play::toggle_pause(app),
            // A board that is being finished alone would be gone with no question asked.
            None if venue.room.guest().is_running() && !venue.is_shared() => {}
            None => go_home(app),
        },
        (_, Some(_)) => app.navigation.go_to(Screen::Versus),
        (_, None) => pages::go_home(app),
    }
}

/// The first of the people at this screen who is in play and has a tile selected.
fn selecting(venue: &Venue) -> Option<usize> {
    let bout = venue
        .bout()
        .filter(|it| !it.is_over() && !venue.room.is_paused())?;
    let mut people = bout.session.seats().iter().filter_map(|seat| seat.person());
    people.position(|it| !it.game().is_over() && it.link().is_some_and(|it| it.selected.is_some()))
}

pub fn yes(app: &mut App) {
    if matches!(app.navigation.top(), Some(Dialog::Briefing)) {
        return drop(app.navigation.close_top());
    }
    match take_question(app) {
        Some(Question::Replace(start, _)) => start::begin(app, *start, Origin::None),
        Some(Question::Leave(_)) => pages::go_home(app),
        Some(Question::DeleteLevel(_, path)) => shelving::delete(app, path),
        Some(Question::DropDraft(_, next)) => editing::open(app, *next),
        Some(Question::ImportBackup(path)) => files::use_path(app, FileRequest::ImportBackup, path),
        Some(Question::NewSession) => sliding::new_session(app),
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
        Some(Question::Replace(_, save)) => {
            let table = app.table.as_ref().filter(|table| table.is_in_play());
            if table.is_some_and(|table| table.session.first().record().code == save.code) {
                app.navigation.go_to(Screen::Table);
            } else {
                start::resume(app, save, Occasion::Other);
            }
        }
        Some(Question::Leave(_)) => versus::play::send(app, room::Input::Pause(false)),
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
