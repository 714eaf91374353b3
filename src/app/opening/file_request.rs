//! Files that the player brings or takes, and the work on each. It runs on a worker.

use std::fs;
use std::path::{Path, PathBuf};

use super::Given;
use crate::art;
use crate::formats::level::Level;
use crate::formats::text;
use crate::game::Replay;
use crate::game::versus::Recorded;
use crate::i18n::{Message, msg};
use crate::images::{Album, Item};
use crate::store::{ProfileId, moving};

/// What a path is wanted for.
#[derive(Clone, Debug)]
pub enum FileRequest {
    /// A level, a record, a board, a photo or a folder of pictures: whichever it turns out to be.
    Open,
    Photo,
    Level,
    TileSet,
    Export(Recorded),
    ExportLevel {
        name: String,
        text: String,
    },
    ExportSession {
        name: String,
        text: String,
    },
    /// Of this profile, or else of everything.
    ExportBackup {
        only: Option<ProfileId>,
        name: String,
        quits_after: bool,
    },
    ImportBackup,
}

/// What came of a file.
#[derive(Clone, Debug)]
pub enum Opened {
    Photo(Item),
    TileSet(Item, Vec<Message>),
    Level(Level),
    Board(Given),
    Record(Recorded),
    Exported(PathBuf),
    /// One that was dropped or opened, and is not imported unasked.
    Backup(PathBuf),
    /// The path is settled, and a dialog of its own takes the rest in hand.
    Transfer(FileRequest, PathBuf),
}

impl FileRequest {
    /// The name to offer for a file that is to be written.
    pub fn file_name(&self) -> Option<String> {
        match self {
            Self::Export(recorded) => Some(recorded.file_name()),
            Self::ExportLevel { name, .. } => {
                Some(format!("{}.{}", file_stem("level", name), Level::EXTENSIONS[0]))
            }
            Self::ExportSession { name, .. } => Some(file_stem("session", name) + ".csv"),
            Self::ExportBackup { name, .. } => {
                Some(format!("{}.{}", file_stem("linkslide", name), moving::EXTENSION))
            }
            _ => None,
        }
    }

    /// `report` hears of the files done and in all, and says whether to go on.
    pub(in crate::app) fn carry_out(
        self,
        path: PathBuf,
        is_typed: bool,
        album: &Album,
        report: &dyn Fn(usize, usize) -> bool,
    ) -> Result<Opened, Message> {
        // A bare "-" would otherwise mean standard input.
        let mut path = std::path::absolute(&path).unwrap_or(path);
        // No file dialog has asked about overwriting a typed path, or added a name to a folder.
        if let Some(name) = self.file_name().filter(|_| is_typed) {
            if path.is_dir() {
                path.push(name);
            }
            if path.exists() {
                return Err(msg!(
                    "{} exists already. Choose another name.",
                    text::file_name(&path)
                ));
            }
        }
        self.work_on(&path, album, report)
    }

    fn work_on(
        self,
        path: &Path,
        album: &Album,
        report: &dyn Fn(usize, usize) -> bool,
    ) -> Result<Opened, Message> {
        let is = |extensions: &[&str]| extensions.iter().any(|one| has_extension(path, one));
        let about_file = |cause: Message| text::about_file(path, cause);
        match self {
            Self::Open if path.is_dir() => Self::TileSet.work_on(path, album, report),
            Self::Open if is(&[moving::EXTENSION, "zip"]) => Ok(Opened::Backup(path.into())),
            Self::Open if Level::is_file_name(path) => Self::Level.work_on(path, album, report),
            Self::Open if is(&[Replay::EXTENSION, "json"]) => {
                text::require_regular_file(path)?;
                let recorded = Recorded::load(path)?;
                match &recorded {
                    Recorded::Game(replay) => replay.verify().map_err(Message::from),
                    Recorded::Match(played) => played.verify().map_err(Message::from),
                }
                .map_err(about_file)?;
                Ok(Opened::Record(recorded))
            }
            Self::Open if Given::is_file_name(path) => Given::load(path).map(Opened::Board),
            Self::Open | Self::Photo => Ok(Opened::Photo(album.import_photo(path)?)),
            Self::Level => {
                text::require_regular_file(path)?;
                Ok(Opened::Level(Level::load(path, &art::tile_set_keys())?))
            }
            Self::TileSet => {
                let (set, notes) = album.import_tile_set(path, report)?;
                Ok(Opened::TileSet(set, notes))
            }
            Self::ExportBackup { .. } | Self::ImportBackup => {
                Ok(Opened::Transfer(self, path.into()))
            }
            Self::Export(recorded) => export(path, &recorded.to_text()),
            Self::ExportLevel { text, .. } | Self::ExportSession { text, .. } => {
                export(path, &text)
            }
        }
    }
}

fn export(path: &Path, contents: &str) -> Result<Opened, Message> {
    text::write_atomically(path, contents.as_bytes()).map_err(|it| text::unwritable(path, &it))?;
    Ok(Opened::Exported(path.to_owned()))
}

pub(in crate::app) fn level_file_name(name: &str) -> String {
    file_stem("level", name) + ".toml"
}

/// One that every system takes. The word before it keeps off Windows's names of devices.
fn file_stem(kind: &str, name: &str) -> String {
    let words = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    [kind].into_iter().chain(words).collect::<Vec<_>>().join("-")
}

/// The level files in a folder, in the order of their names.
pub(in crate::app) fn levels_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
    paths.retain(|path| Level::is_file_name(path));
    paths.sort_by(|a, b| natord::compare_ignore_case(&a.to_string_lossy(), &b.to_string_lossy()));
    paths
}

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

/// A path as file managers and shells let people copy it: in quotes, as a URL, or from `~`.
pub(in crate::app) fn typed_path(typed: &str) -> PathBuf {
    let bare = typed.trim().trim_matches(['"', '\'', '“', '”']);
    let url = url::Url::parse(bare).ok().filter(|url| url.scheme() == "file");
    if let Some(path) = url.and_then(|url| url.to_file_path().ok()) {
        return path;
    }
    match (Path::new(bare).strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => bare.into(),
    }
}
