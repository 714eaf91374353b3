//! Files that the player brings or takes: photos, tile sets, levels and records.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering;

use super::look::Faces;
use super::{App, Chosen, Dialog, Lane, Question, RANDOM, Table};
use crate::art::{self, Scene};
use crate::formats::settings::Settings;
use crate::formats::text;
use crate::game::Replay;
use crate::i18n::{Language, Message, msg};
use crate::images::{Album, Item};
use crate::rules::link::Level;

/// How many of a tile set's faces Options shows.
const SAMPLE_FACES: usize = 8;

/// What a path is wanted for.
#[derive(Clone, Debug)]
pub enum Errand {
    /// A level, a record, a photo or a folder of pictures: whichever it turns out to be.
    Open,
    Photo,
    Level,
    TileSet,
    Export(Box<Replay>),
}

/// The profile's own pictures.
#[derive(Clone, Default)]
pub struct Shelf {
    /// Goes up whenever the pictures change.
    pub edition: u64,
    /// Each with its thumbnail.
    pub photos: Vec<(Item, Scene)>,
    pub tile_sets: Vec<(Item, Faces)>,
    /// Something is being imported.
    pub busy: bool,
}

/// What came of an errand.
enum Done {
    Photo(Item),
    TileSet(Item, Vec<Message>),
    Level(Level),
    Record(Box<Replay>),
    Exported(PathBuf),
}

impl Errand {
    /// The name to offer for a file that is to be written.
    pub fn file_name(&self) -> Option<String> {
        let Self::Export(replay) = self else {
            return None;
        };
        Some(format!("{}.{}", replay.record.code, Replay::EXTENSION))
    }

    fn carry_out(self, path: &Path, album: &Album) -> Result<Done, Message> {
        let load_record = || {
            let replay = Replay::load(path)?;
            replay
                .verify()
                .map_err(|cause| text::about_file(path, cause))?;
            Ok(Done::Record(Box::new(replay)))
        };
        match self {
            Self::Open if path.is_dir() => Self::TileSet.carry_out(path, album),
            Self::Open if has_extension(path, "toml") => Self::Level.carry_out(path, album),
            Self::Open if has_extension(path, Replay::EXTENSION) || has_extension(path, "json") => {
                load_record()
            }
            Self::Open | Self::Photo => album.import_photo(path).map(Done::Photo),
            Self::Level => Level::load(path, &art::tile_set_keys()).map(Done::Level),
            Self::TileSet => {
                (album.import_tile_set(path)).map(|(set, notes)| Done::TileSet(set, notes))
            }
            Self::Export(replay) => text::write_atomically(path, replay.to_text().as_bytes())
                .map(|()| Done::Exported(path.to_owned()))
                .map_err(|error| msg!("{} cannot be written: {}.", path, text::io_cause(&error))),
        }
    }
}

impl App {
    /// Asks for a path with the desktop's file dialog, or else with a field of our own.
    pub fn run_errand(&mut self, errand: Errand) {
        self.pause_if_running();
        // The window stays alive behind the dialog, and may be asked for a second.
        if std::mem::replace(&mut self.is_choosing_file, true) {
            return;
        }
        let language = self.chosen_language().unwrap_or_else(Language::of_system);
        let choose = self.host.choose_file;
        let ask = move || (choose(&errand, language), errand);
        self.jobs
            .run(Lane::FileDialog, ask, |app, (chosen, errand)| {
                app.is_choosing_file = false;
                match chosen {
                    Chosen::Path(path) => app.use_path(errand, path),
                    Chosen::NoDialog => {
                        app.dialog = Some(Dialog::Path {
                            errand,
                            problem: None,
                        })
                    }
                    Chosen::Cancelled => {}
                }
            });
    }

    pub fn submit_path(&mut self, typed: &str) {
        if self.shelf.busy {
            return;
        }
        let Some(Dialog::Path { errand, problem }) = &mut self.dialog else {
            return;
        };
        let mut path = typed_path(typed);
        if let Some(name) = errand.file_name().filter(|_| path.is_dir()) {
            path.push(name);
        }
        if path.as_os_str().is_empty() {
            *problem = Some(msg!("Type or paste a path first."));
        } else if errand.file_name().is_some() && path.exists() {
            *problem = Some(msg!("{} exists already. Choose another name.", &path));
        } else {
            let errand = errand.clone();
            self.use_path(errand, path);
        }
    }

    pub fn use_path(&mut self, errand: Errand, path: PathBuf) {
        self.pause_if_running();
        self.shelf.busy = true;
        let (album, owner) = (self.album(), self.profile.id);
        let position = self.position.load(Ordering::Relaxed);
        // A bare "-" would otherwise mean standard input.
        let path = std::path::absolute(&path).unwrap_or(path);
        let work = move || errand.carry_out(&path, &album);
        self.jobs.run(Lane::Files, work, move |app, done| {
            app.shelf.busy = false;
            let is_playing = app.table_in_view().is_some_and(Table::is_in_play);
            let has_moved_on = is_playing && app.position.load(Ordering::Relaxed) != position;
            match (done, &mut app.dialog) {
                _ if app.profile.id != owner => {}
                // A slow import must not take away a game that was begun meanwhile.
                (Ok(Done::Photo(item) | Done::TileSet(item, _)), _) if has_moved_on => {
                    app.say(msg!("{} is added.", item.name));
                }
                (Ok(done), _) => app.finish_errand(done),
                (Err(why), Some(Dialog::Path { problem, .. })) => *problem = Some(why),
                (Err(why), _) => app.show_problem(why),
            }
        });
    }

    fn finish_errand(&mut self, done: Done) {
        match done {
            Done::Level(level) => self.play_level(level),
            Done::Record(replay) => self.watch(*replay),
            Done::Photo(photo) => {
                self.change_settings(|settings| settings.picture = photo.key);
                self.open_gallery();
            }
            Done::TileSet(set, notes) => {
                self.change_settings(|settings| settings.tile_set = set.key);
                self.open_options();
                let added = msg!("The tile set {} is added.", set.name);
                self.say(notes.into_iter().take(3).fold(added, Message::and));
            }
            Done::Exported(path) => {
                self.dialog
                    .take_if(|dialog| matches!(dialog, Dialog::Path { .. }));
                self.say(msg!("The replay is saved as {}.", &path));
            }
        }
    }

    pub fn play_level_file(&mut self, row: usize) {
        if let Some(Dialog::Custom { levels, .. }) = &self.dialog
            && let Some(path) = levels.get(row).cloned()
        {
            self.use_path(Errand::Level, path);
        }
    }

    pub fn levels_folder(&self) -> PathBuf {
        self.folders.levels()
    }

    pub(super) fn level_files(&self) -> Vec<PathBuf> {
        let entries = fs::read_dir(self.levels_folder())
            .into_iter()
            .flatten()
            .flatten();
        let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
        paths.retain(|path| has_extension(path, "toml"));
        paths.sort();
        paths
    }

    pub fn ask_to_remove_photo(&mut self) {
        let mut photos = self.shelf.photos.iter().map(|(photo, _)| photo);
        if let Some(photo) = photos.find(|photo| photo.key == self.settings.picture) {
            self.dialog = Some(Dialog::Confirm(Question::RemovePhoto(photo.clone())));
        }
    }

    pub fn ask_to_remove_tile_set(&mut self) {
        let mut sets = self.shelf.tile_sets.iter().map(|(set, _)| set);
        if let Some(set) = sets.find(|set| set.key == self.settings.tile_set) {
            self.dialog = Some(Dialog::Confirm(Question::RemoveTileSet(set.clone())));
        }
    }

    pub(super) fn remove_own(&mut self, key: String) {
        self.change_settings(|settings| {
            if settings.picture == key {
                settings.picture = RANDOM.into();
            }
            for set in [&mut settings.tile_set, &mut settings.custom.tile_set] {
                if *set == key {
                    *set = Settings::default().tile_set;
                }
            }
        });
        let album = self.album();
        self.jobs.run(
            Lane::Files,
            move || album.remove(&key),
            |app, removed| {
                removed
                    .err()
                    .into_iter()
                    .for_each(|trouble| app.say(trouble));
            },
        );
        self.stock_shelf();
    }

    pub(super) fn stock_shelf(&mut self) {
        let (album, owner) = (self.album(), self.profile.id);
        let list = move || {
            let with_thumbnail = |photo: Item| {
                let thumbnail = album.thumbnail(&photo.key).ok()?;
                Some((photo, Scene::Photo(thumbnail.into())))
            };
            let photos = album.photos().into_iter().filter_map(with_thumbnail);
            let with_faces = |set: Item| {
                let mut faces = album.faces(&set.key).ok()?;
                faces.truncate(SAMPLE_FACES);
                Some((set, faces.into()))
            };
            let tile_sets = album.tile_sets().into_iter().filter_map(with_faces);
            (photos.collect(), tile_sets.collect())
        };
        self.jobs.run(Lane::Files, list, move |app, stock| {
            if app.profile.id == owner {
                (app.shelf.photos, app.shelf.tile_sets) = stock;
                app.shelf.edition += 1;
            }
        });
    }

    pub(super) fn album(&self) -> Album {
        Album::new(self.folders.album(self.profile.id))
    }
}

fn has_extension(path: &Path, extension: &str) -> bool {
    (path.extension()).is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

/// A path as file managers and shells let people copy it: in quotes, as a URL, or from `~`.
fn typed_path(typed: &str) -> PathBuf {
    let bare = typed.trim().trim_matches(['"', '\'', '“', '”']);
    let bare = bare.strip_prefix("file://").unwrap_or(bare);
    match (Path::new(bare).strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => bare.into(),
    }
}
