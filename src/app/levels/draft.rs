//! The level that is being made, as it is kept between runs.

use std::path::Path;
use std::{fs, io};

use serde::{Deserialize, Serialize};

use super::folder::Entry;
use crate::formats::level::Sketch;
use crate::formats::text;
use crate::game::json;
use crate::store::Folders;

const VERSION: u32 = 1;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Draft {
    linkslide_draft: u32,
    pub sketch: Sketch,
    /// The file in the levels' folder that it was made from.
    pub(in crate::app) file_name: Option<String>,
    /// What it was before its first change.
    opening: Sketch,
}

impl Draft {
    pub(in crate::app) fn new(sketch: Sketch, file_name: Option<String>) -> Self {
        Self { linkslide_draft: VERSION, opening: sketch.clone(), sketch, file_name }
    }

    /// The level that it was made from, if that is still as it was. Its file may have another name
    /// by now, and a file of that name may hold another level.
    pub(in crate::app) fn source<'a>(&self, entries: &'a [Entry]) -> Option<&'a Entry> {
        let file_name = self.file_name.as_deref()?;
        let is_same = |entry: &&Entry| entry.sketch().as_ref() == Some(&self.opening);
        let sources = entries.iter().filter(is_same);
        sources.min_by_key(|entry| entry.path.file_name() != Some(file_name.as_ref()))
    }

    /// The one in hand. If there is none, one that came from another computer takes its place.
    pub(in crate::app) fn current(folders: &Folders) -> Option<Self> {
        let path = folders.draft();
        if let Some(waiting) = folders.existing_drafts().first().filter(|_| !path.exists()) {
            fs::rename(waiting, &path).ok();
        }
        Self::load(&path)
    }

    fn load(path: &Path) -> Option<Self> {
        text::require_regular_file(path).ok()?;
        let draft: Self = serde_json::from_str(&text::read(path, text::LIMIT).ok()?).ok()?;
        (draft.linkslide_draft == VERSION).then_some(draft)
    }

    /// One with no change has nothing to lose, and so no file.
    pub(in crate::app) fn keep(&self, path: &Path) -> io::Result<()> {
        if self.sketch == self.opening {
            Self::discard(path)
        } else {
            text::write_atomically(path, json(self).as_bytes())
        }
    }

    pub(in crate::app) fn discard(path: &Path) -> io::Result<()> {
        fs::remove_file(path).or_else(|error| match error.kind() {
            io::ErrorKind::NotFound => Ok(()),
            _ => Err(error),
        })
    }
}
