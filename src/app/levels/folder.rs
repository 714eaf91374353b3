//! The folder of the player's own levels. Its work runs on a worker.

use std::fs;
use std::path::{Path, PathBuf};

use crate::app::opening::{level_file_name, levels_in};
use crate::art;
use crate::formats::level::{Level, Sketch};
use crate::formats::text;
use crate::i18n::{Message, msg};

#[derive(Clone, Debug)]
pub struct Entry {
    pub path: PathBuf,
    /// With the file's text.
    pub level: Result<(Level, String), Message>,
}

impl Entry {
    pub fn name(&self) -> String {
        match &self.level {
            Ok((level, _)) => level.name.clone(),
            Err(_) => text::excerpt(&self.path.file_name().unwrap_or_default().to_string_lossy()),
        }
    }

    pub(in crate::app) fn sketch(&self) -> Option<Sketch> {
        Some(Sketch::of(&self.level.as_ref().ok()?.0))
    }

    fn read(path: PathBuf) -> Self {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let parse = |text: &str| {
            Level::parse(text, &stem, &art::tile_set_keys()).map(|it| (it, text.to_owned()))
        };
        let level = text::require_regular_file(&path)
            .map_err(Message::from)
            .and_then(|()| Ok(text::load(&path, text::LIMIT, parse)?));
        Self { path, level }
    }
}

/// In the order of their names.
pub(in crate::app) fn list(folder: &Path) -> Vec<Entry> {
    let mut entries: Vec<Entry> = levels_in(folder).into_iter().map(Entry::read).collect();
    entries.sort_by(|a, b| natord::compare_ignore_case(&a.name(), &b.name()));
    entries
}

/// Writes a sketch with the comments of the `source`, over that or beside it. A file that has
/// changed since it was read as the source is left as it is.
pub(in crate::app) fn write(
    folder: &Path,
    sketch: &Sketch,
    source: Option<&Entry>,
    replaces: bool,
) -> Result<PathBuf, Message> {
    let before = source.and_then(|it| Some((it.level.as_ref().ok()?.1.as_str(), it.sketch()?)));
    let toml = sketch.to_toml(before.as_ref().map(|(text, sketch)| (*text, sketch)));
    let is_unchanged = |it: &&Entry| Entry::read(it.path.clone()).level == it.level;
    let path = match source.filter(|_| replaces).filter(is_unchanged) {
        Some(source) => source.path.clone(),
        None => {
            let path = |name: &str| folder.join(level_file_name(name));
            free_path(path(&sketch.name), |number| path(&format!("{} {number}", sketch.name)))
        }
    };
    text::write_atomically(&path, toml.as_bytes()).map_err(|it| text::unwritable(&path, &it))?;
    Ok(path)
}

/// Into the folder of deleted levels, or back out of it.
pub(in crate::app) fn move_to(folder: &Path, path: &Path) -> Result<PathBuf, Message> {
    let name = path.file_name().unwrap_or_default();
    let free = free_path(folder.join(name), |it| folder.join(format!("{it}-{}", name.display())));
    let moved = fs::create_dir_all(folder).and_then(|()| fs::rename(path, &free));
    moved.map_err(|error| {
        msg!("{} cannot be moved: {}.", text::file_name(path), text::io_cause(&error))
    })?;
    Ok(free)
}

fn free_path(plain: PathBuf, numbered: impl Fn(u32) -> PathBuf) -> PathBuf {
    let mut paths = [plain].into_iter().chain((2..).map(numbered));
    paths.find(|path| !path.exists()).expect("the numbers never end")
}
