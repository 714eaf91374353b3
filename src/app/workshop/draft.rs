//! The level that is being made, as it is kept between runs.

use std::path::Path;
use std::{fs, io};

use serde::{Deserialize, Serialize};

use crate::formats::level::Sketch;
use crate::formats::text;
use crate::game::json;

const VERSION: u32 = 1;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Draft {
    linkslide_draft: u32,
    pub sketch: Sketch,
    /// The file in the levels' folder that saving it replaces.
    pub(super) file_name: Option<String>,
    /// What it was before its first change.
    opening: Sketch,
}

impl Draft {
    pub(super) fn new(sketch: Sketch, file_name: Option<String>) -> Self {
        Self {
            linkslide_draft: VERSION,
            opening: sketch.clone(),
            sketch,
            file_name,
        }
    }

    pub(super) fn load(path: &Path) -> Option<Self> {
        text::require_regular_file(path).ok()?;
        let draft: Self = serde_json::from_str(&text::read(path, text::LIMIT).ok()?).ok()?;
        (draft.linkslide_draft == VERSION).then_some(draft)
    }

    /// One with no change has nothing to lose, and so no file.
    pub(super) fn keep(&self, path: &Path) -> io::Result<()> {
        match self.sketch == self.opening {
            true => Self::discard(path),
            false => text::write_atomically(path, json(self).as_bytes()),
        }
    }

    pub(super) fn discard(path: &Path) -> io::Result<()> {
        fs::remove_file(path).or_else(|error| match error.kind() {
            io::ErrorKind::NotFound => Ok(()),
            _ => Err(error),
        })
    }
}
