//! Asking for a file, having it read or written, and showing what came of it.

use std::path::PathBuf;
use std::sync::atomic::Ordering;

use super::file_request::{Done, typed_path};
use super::versus::{Venue, courses, watching};
use super::workshop::shelving;
use super::{
    App, Chosen, Dialog, FileRequest, Occasion, OptionsTab, Question, Screen, Table, Worker,
    cropping, pictures, play, replays, start, transfer,
};
use crate::formats::text;
use crate::game::versus::Recorded;
use crate::i18n::{Message, msg};
use crate::session::Input;
use crate::store::moving::Replace;

/// Asks for a path with the desktop's file dialog, or else with a field of our own.
pub fn ask_for(app: &mut App, request: FileRequest) {
    play::send(app, Input::Away);
    // The window stays alive behind the dialog, and may be asked for a second.
    if std::mem::replace(&mut app.is_choosing_file, true) {
        return;
    }

    let dialog = (app.host.file_dialog)(&request, app.options.language());
    app.workers.run(Worker::FileDialog, dialog, |app, chosen| {
        app.is_choosing_file = false;
        match chosen {
            Chosen::Path(path) => use_path(app, request, path),
            Chosen::NoDialog => app.navigation.open(Dialog::Path {
                request,
                problem: None,
            }),
            Chosen::Cancelled => {}
        }
    });
}

pub fn export_result(app: &mut App) {
    let screening = match &app.navigation.screen {
        Screen::Screening(screening) => Some(&**screening),
        Screen::Table => app.table.as_ref().and_then(Table::screening),
        _ => None,
    };
    if let Some(screening) = screening {
        let recorded = Recorded::Match(Box::new(screening.played.clone()));
        return ask_for(app, FileRequest::Export(recorded));
    }
    replays::with_replay(app, |app, replay| {
        ask_for(app, FileRequest::Export(Recorded::Game(Box::new(replay))));
    });
}

/// Of the profile that is logged in, or else of everything.
pub fn export_backup(app: &mut App, is_own: bool) {
    let owner = if is_own {
        app.profile.name.as_str()
    } else {
        ""
    };
    let (only, name) = (
        is_own.then_some(app.profile.id),
        format!("{owner} {}", app.now.today()),
    );
    ask_for(
        app,
        FileRequest::ExportBackup {
            only,
            name,
            quits_after: false,
        },
    );
}

pub fn submit_path(app: &mut App, typed: &str) {
    let Some(Dialog::Path { request, .. }) = app.navigation.top() else {
        return;
    };
    let (request, path) = (request.clone(), typed_path(typed));
    if path.as_os_str().is_empty() {
        (app.navigation).show_problem(msg!("Type or paste a path first."));
    } else if !app.imports.is_busy() {
        carry_out(app, request, path, true);
    }
}

pub fn use_path(app: &mut App, request: FileRequest, path: PathBuf) {
    carry_out(app, request, path, false);
}

fn carry_out(app: &mut App, request: FileRequest, path: PathBuf, is_typed: bool) {
    play::send(app, Input::Away);
    let album = app.album();
    if request.file_name().is_some() {
        let export = move || request.carry_out(path, is_typed, &album, &|_, _| true);
        return app
            .workers
            .run(Worker::Files, export, |app, done| match done {
                Ok(done) => show(app, done),
                Err(why) => app.navigation.show_problem(why),
            });
    }
    app.imports.running += 1;
    let (owner, post) = (app.profile.id, app.workers.post());
    let (cancelled, asked_at) = (app.imports.cancelled.clone(), position(app));
    let is_wanted = move || !cancelled.load(Ordering::Relaxed);
    let is_still_wanted = is_wanted.clone();
    let work = move || {
        let report = |done, all| {
            let is_wanted = is_wanted.clone();
            post.send(move |app: &mut App| {
                if is_wanted() {
                    app.imports.progress = Some((done, all));
                }
            });
        };
        request.carry_out(path, is_typed, &album, &|done, all| {
            report(done, all);
            is_wanted()
        })
    };
    app.workers.run(Worker::Imports, work, move |app, done| {
        if !is_still_wanted() {
            return;
        }
        app.imports.running -= 1;
        app.imports.progress = None;
        if app.profile.id == owner {
            finish_import(app, done, asked_at);
        }
    });
}

pub(super) fn finish_import(
    app: &mut App,
    done: Result<Done, Message>,
    asked_at: Option<(u64, usize)>,
) {
    let is_playing = app.table_in_view().is_some_and(Table::is_in_play);
    match done {
        // A slow import must not take away a game that was begun meanwhile.
        Ok(Done::Photo(item) | Done::TileSet(item, _))
            if is_playing && position(app) != asked_at =>
        {
            app.notices.say(msg!("{} is added.", item.name));
        }
        Ok(done) => show(app, done),
        Err(why) => app.navigation.show_problem(why),
    }
}

/// Changes with every step of every game.
pub(super) fn position(app: &App) -> Option<(u64, usize)> {
    let table = app.table.as_ref()?;
    Some((table.serial, table.session.first().record().steps.len()))
}

pub(super) fn show(app: &mut App, done: Done) {
    // A backup that is refused says so beside its path.
    if !matches!(done, Done::Transfer(..)) {
        (app.navigation).close(|dialog| matches!(dialog, Dialog::Path { .. }));
    }
    let is_arranging = matches!(app.navigation.screen, Screen::Versus)
        && app.venue.as_ref().is_some_and(Venue::can_arrange);
    match done {
        Done::Exported(path) => app
            .notices
            .say(msg!("It is saved as {}.", text::file_name(&path))),
        // The file dialog has asked about replacing it, and a typed path that exists is refused.
        Done::Transfer(
            FileRequest::ExportBackup {
                only, quits_after, ..
            },
            path,
        ) => {
            transfer::steps::export(app, only, (path, Replace::Backup), quits_after);
        }
        Done::Level(level) if is_arranging => courses::choose_level(app, level),
        Done::Photo(photo) if is_arranging => courses::choose_photo(app, &photo.key),
        Done::Photo(item) | Done::TileSet(item, _) if !app.can_roam() => {
            pictures::list_own(app);
            app.notices.say(msg!("{} is added.", item.name));
        }
        _ if !app.can_roam() => app.notices.say(msg!("Leave the match or the room first.")),
        Done::Level(level) if matches!(app.navigation.screen, Screen::Workshop(_)) => {
            shelving::add(app, level)
        }
        Done::Level(level) => start::play_level(app, level, Occasion::Chosen),
        Done::Backup(path) => app
            .navigation
            .open(Dialog::Confirm(Question::ImportBackup(path))),
        Done::Transfer(_, path) => transfer::steps::import(app, path),
        Done::Board(given) => replays::open_given(app, given),
        Done::Record(Recorded::Game(replay)) => replays::watch(app, *replay),
        Done::Record(Recorded::Match(played)) => {
            play::leave_table(app);
            watching::watch(app, *played);
        }
        Done::Photo(photo) => {
            app.change_settings(|settings| settings.picture.clone_from(&photo.key));
            pictures::open_gallery(app);
            cropping::open(app, Some(photo));
        }
        Done::TileSet(set, notes) => {
            app.change_settings(|settings| settings.tile_set = set.key);
            pictures::open_options(app, OptionsTab::Tiles);
            let added = msg!("The tile set {} is added.", set.name);
            (app.notices).say(notes.into_iter().take(3).fold(added, Message::and));
        }
    }
}
