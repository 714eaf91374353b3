//! The folder of the player's own levels. Its work runs on a worker.

use std::fs;
use std::path::{Path, PathBuf};

use super::Draft;
use crate::app::file_request::{level_file_name, levels_in};
use crate::art;
use crate::formats::level::{Level, Sketch};
use crate::formats::text;
use crate::i18n::{Message, msg};

pub struct Shelf {
    pub entries: Vec<Entry>,
    pub selected: usize,
    pub draft: Option<Draft>,
    /// By the JSON of a level's plan.
    pub bests: Vec<(String, u32)>,
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub path: PathBuf,
    /// With the file's text.
    pub level: Result<(Level, String), Message>,
}

impl Shelf {
    pub fn chosen(&self) -> Option<&Entry> {
        self.entries.get(self.selected)
    }
}

impl Entry {
    pub fn name(&self) -> String {
        match &self.level {
            Ok((level, _)) => level.name.clone(),
            Err(_) => text::excerpt(&self.path.file_name().unwrap_or_default().to_string_lossy()),
        }
    }

    fn read(path: PathBuf) -> Self {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let parse = |text: &str| {
            Level::parse(text, &stem, &art::tile_set_keys()).map(|it| (it, text.to_owned()))
        };
        let level = (text::require_regular_file(&path).map_err(Message::from))
            .and_then(|()| Ok(text::load(&path, text::LIMIT, parse)?));
        Self { path, level }
    }
}

/// In the order of their names.
pub(super) fn list(folder: &Path) -> Vec<Entry> {
    let mut entries: Vec<Entry> = levels_in(folder).into_iter().map(Entry::read).collect();
    entries.sort_by(|a, b| natord::compare_ignore_case(&a.name(), &b.name()));
    entries
}

/// Writes a sketch with the comments of the `source` file, over that or beside it. A source that
/// can no longer be read is left as it is.
pub(super) fn write(
    folder: &Path,
    sketch: &Sketch,
    source: Option<&Path>,
    replaces: bool,
) -> Result<PathBuf, Message> {
    let source = source.map(|path| Entry::read(path.to_owned()));
    let source = source.and_then(|Entry { path, level }| Some((path, level.ok()?)));
    let before = (source.as_ref()).map(|(_, (level, text))| (text.as_str(), Sketch::of(level)));
    let toml = sketch.to_toml(before.as_ref().map(|(text, sketch)| (*text, sketch)));
    let path = match source.filter(|_| replaces) {
        Some((path, _)) => path,
        None => free_path(folder, &sketch.name),
    };
    text::write_atomically(&path, toml.as_bytes()).map_err(|error| {
        msg!(
            "{} cannot be written: {}.",
            text::file_name(&path),
            text::io_cause(&error)
        )
    })?;
    Ok(path)
}

pub(super) fn delete(path: &Path) -> Result<(), Message> {
    fs::remove_file(path).map_err(|error| {
        msg!(
            "{} cannot be deleted: {}.",
            text::file_name(path),
            text::io_cause(&error)
        )
    })
}

fn free_path(folder: &Path, name: &str) -> PathBuf {
    let numbered = (2..).map(|number| format!("{name} {number}"));
    let mut paths =
        ([name.to_owned()].into_iter().chain(numbered)).map(|it| folder.join(level_file_name(&it)));
    paths
        .find(|path| !path.exists())
        .expect("the numbers never end")
}
