//! The list of the player's own levels, and what can be done with one.

use std::path::{Path, PathBuf};

use super::{Draft, Entry, Shelf, editing, shelf};
use crate::app::file_request::levels_in;
use crate::app::{App, Dialog, FileRequest, Occasion, Question, Screen, Worker, play, start};
use crate::formats::level::{Level, Sketch};
use crate::formats::text;
use crate::game::{CAMPAIGN_LEVELS, MAPS, campaign, map};
use crate::i18n::{Message, msg};
use crate::store::progress;

pub fn open(app: &mut App) {
    after(app, |_| Ok(None));
}

pub fn open_deleted(app: &mut App) {
    show(app, true, |_| Ok(None));
}

pub fn bring_back_chosen(app: &mut App) {
    if let Some(path) = on_screen(app)
        .and_then(Shelf::chosen)
        .map(|it| it.path.clone())
    {
        after(app, move |folder| shelf::move_to(folder, &path).map(Some));
    }
}

/// What a new level can start from, after a blank one.
pub fn templates() -> impl Iterator<Item = &'static Level> {
    (1..=MAPS)
        .map(map)
        .chain((1..=CAMPAIGN_LEVELS).map(campaign))
}

/// Place 0 is the blank one.
pub fn start_from(app: &mut App, place: usize) {
    let language = app.options.language();
    let mut sketch = match place.checked_sub(1).and_then(|it| templates().nth(it)) {
        Some(level) => Sketch::of(level),
        None => Sketch {
            name: msg!("My level").to_string(),
            ..Sketch::blank()
        },
    };
    sketch.name = language.translate(&sketch.name).to_owned();
    edit(app, Draft::new(sketch, None));
}

pub fn select(app: &mut App, row: usize) {
    if let Screen::Workshop(shelf) = &mut app.navigation.screen {
        shelf.selected = row.min(shelf.entries.len().saturating_sub(1));
    }
}

pub fn resume_draft(app: &mut App) {
    if let Some(draft) = on_screen(app).and_then(|shelf| shelf.draft.clone()) {
        editing::open(app, draft);
    }
}

pub fn play_chosen(app: &mut App) {
    if let Some((_, level)) = chosen(app) {
        start::play_level(app, level, Occasion::Chosen);
    }
}

/// A draft of this very level goes on where it was left.
pub fn edit_chosen(app: &mut App) {
    let Some((entry, level)) = chosen(app) else {
        return;
    };
    let source = on_screen(app).and_then(|shelf| shelf.draft.as_ref()?.source(&shelf.entries));
    if source.is_some_and(|source| source.path == entry.path) {
        return resume_draft(app);
    }
    let file_name = entry.path.file_name().unwrap_or_default().to_string_lossy();
    edit(app, Draft::new(Sketch::of(&level), Some(file_name.into())));
}

pub fn rename_chosen(app: &mut App, name: &str) {
    let name = text::excerpt(name);
    if let Some((entry, level)) = chosen(app).filter(|_| !name.is_empty()) {
        let sketch = Sketch {
            name,
            ..Sketch::of(&level)
        };
        after(app, move |folder| {
            shelf::write(folder, &sketch, Some(&entry), true).map(Some)
        });
    }
}

pub fn copy_chosen(app: &mut App) {
    if let Some((entry, level)) = chosen(app) {
        let name = msg!("Copy of {}", &level.name).in_language(app.options.language());
        let sketch = Sketch {
            name: text::excerpt(&name),
            ..Sketch::of(&level)
        };
        after(app, move |folder| {
            shelf::write(folder, &sketch, Some(&entry), false).map(Some)
        });
    }
}

/// The request that shares the chosen level as a file.
pub fn export_request(app: &App) -> Option<FileRequest> {
    let (level, text) = on_screen(app)?.chosen()?.level.clone().ok()?;
    Some(FileRequest::ExportLevel {
        name: level.name,
        text,
    })
}

pub fn ask_to_delete(app: &mut App) {
    if let Some(entry) = on_screen(app).and_then(Shelf::chosen) {
        let question = Question::DeleteLevel(entry.name(), entry.path.clone());
        app.navigation.open(Dialog::Confirm(question));
    }
}

/// Puts the editor's level on the shelf. Its draft stays, unless that succeeds.
pub fn save(app: &mut App) {
    let Some((level, editor)) = editing::playable(app).zip(app.editor.as_ref()) else {
        return;
    };
    let (draft, draft_file) = (editor.draft.clone(), app.folders.draft());
    after(app, move |folder| {
        let entries = shelf::list(folder);
        let path = shelf::write(folder, &Sketch::of(&level), draft.source(&entries), true)?;
        Draft::discard(&draft_file).ok();
        Ok(Some(path))
    });
}

/// A level from someone else.
pub(in crate::app) fn add(app: &mut App, level: Level) {
    after(app, move |folder| {
        shelf::write(folder, &Sketch::of(&level), None, false).map(Some)
    });
}

pub(in crate::app) fn delete(app: &mut App, path: PathBuf) {
    let deleted = app.folders.deleted_levels();
    after(app, move |_| shelf::move_to(&deleted, &path).map(|_| None));
}

/// There is one draft, so another takes its place only if the player agrees.
fn edit(app: &mut App, draft: Draft) {
    match on_screen(app).and_then(|shelf| shelf.draft.as_ref()) {
        Some(old) => {
            let question = Question::DropDraft(old.sketch.name.clone(), Box::new(draft));
            app.navigation.open(Dialog::Confirm(question));
        }
        None => editing::open(app, draft),
    }
}

/// Shows the shelf once some work on its folder is done, with the file that this gives selected.
fn after(
    app: &mut App,
    work: impl FnOnce(&Path) -> Result<Option<PathBuf>, Message> + Send + 'static,
) {
    show(app, false, work);
}

fn show(
    app: &mut App,
    shows_deleted: bool,
    work: impl FnOnce(&Path) -> Result<Option<PathBuf>, Message> + Send + 'static,
) {
    let (folders, store, me) = (app.folders.clone(), app.store.clone(), app.profile.id);
    let read = move || {
        let (levels, deleted) = (folders.levels(), folders.deleted_levels());
        let written = work(&levels)?;
        let entries = shelf::list(if shows_deleted { &deleted } else { &levels });
        let is_written = |entry: &Entry| Some(&entry.path) == written.as_ref();
        Ok(Shelf {
            selected: entries.iter().position(is_written).unwrap_or(0),
            entries,
            shows_deleted,
            deleted_count: levels_in(&deleted).len(),
            draft: Draft::current(&folders),
            bests: (store.ask(move |store| progress::own_level_bests(store, me)))
                .unwrap_or_default(),
        })
    };
    app.wait_for(Worker::Files, read, |app, shelf| match shelf {
        Ok(shelf) => {
            play::leave_table(app);
            app.editor = None;
            app.navigation.go_to(Screen::Workshop(shelf));
        }
        Err(why) => app.navigation.show_problem(why),
    });
}

fn on_screen(app: &App) -> Option<&Shelf> {
    match &app.navigation.screen {
        Screen::Workshop(shelf) => Some(shelf),
        _ => None,
    }
}

fn chosen(app: &App) -> Option<(Entry, Level)> {
    let entry = on_screen(app)?.chosen()?;
    Some((entry.clone(), entry.level.clone().ok()?.0))
}
