//! The list of the player's own levels, and what can be done with one.

use std::path::{Path, PathBuf};

use super::{Draft, Entry, Shelf, editing, shelf};
use crate::app::{App, Dialog, FileRequest, Occasion, Question, Screen, Worker, play, start};
use crate::formats::level::{Level, Sketch};
use crate::formats::text;
use crate::game::{CAMPAIGN_LEVELS, MAPS, campaign, map};
use crate::i18n::{Message, msg};
use crate::store::progress;

pub fn open(app: &mut App) {
    after(app, |_| Ok(None));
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
    let Some((path, level)) = chosen(app) else {
        return;
    };
    let file_name = path
        .file_name()
        .and_then(|name| name.to_str())
        .map(str::to_owned);
    let draft = on_screen(app).and_then(|shelf| shelf.draft.as_ref());
    match draft.is_some_and(|draft| draft.file_name.is_some() && draft.file_name == file_name) {
        true => resume_draft(app),
        false => edit(app, Draft::new(Sketch::of(&level), file_name)),
    }
}

pub fn rename_chosen(app: &mut App, name: &str) {
    let name = text::excerpt(name);
    if let Some((path, level)) = chosen(app).filter(|_| !name.is_empty()) {
        let sketch = Sketch {
            name,
            ..Sketch::of(&level)
        };
        after(app, move |folder| {
            shelf::write(folder, &sketch, Some(&path), true).map(Some)
        });
    }
}

pub fn copy_chosen(app: &mut App) {
    if let Some((path, level)) = chosen(app) {
        let name = msg!("Copy of {}", &level.name).in_language(app.options.language());
        let sketch = Sketch {
            name: text::excerpt(&name),
            ..Sketch::of(&level)
        };
        after(app, move |folder| {
            shelf::write(folder, &sketch, Some(&path), false).map(Some)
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
    let (file_name, draft) = (editor.draft.file_name.clone(), app.folders.draft());
    after(app, move |folder| {
        let source = file_name.and_then(|name| Some(folder.join(Path::new(&name).file_name()?)));
        let path = shelf::write(folder, &Sketch::of(&level), source.as_deref(), true)?;
        Draft::discard(&draft).ok();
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
    after(app, move |_| shelf::delete(&path).map(|()| None));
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
    let (folder, draft, store, me) = (
        app.folders.levels(),
        app.folders.draft(),
        app.store.clone(),
        app.profile.id,
    );
    let read = move || {
        let (written, entries) = (work(&folder)?, shelf::list(&folder));
        let is_written = |entry: &Entry| Some(&entry.path) == written.as_ref();
        Ok(Shelf {
            selected: entries.iter().position(is_written).unwrap_or(0),
            entries,
            draft: Draft::load(&draft),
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

fn chosen(app: &App) -> Option<(PathBuf, Level)> {
    let Entry { path, level } = on_screen(app)?.chosen()?.clone();
    Some((path, level.ok()?.0))
}
