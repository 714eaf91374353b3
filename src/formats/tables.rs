//! The file in which the sliding puzzle's solver keeps its tables.

use std::fs;
use std::path::{Path, PathBuf};

use super::text;
use crate::rules::slide::{Solver, TableStore};

pub(crate) const FILE_NAME: &str = "slide-tables-1.bin";

pub(crate) struct TableFile(PathBuf);

/// Touches no file until a search needs the tables. With no folder, they stay in memory.
pub fn solver(cache_folder: Option<PathBuf>) -> Solver {
    cache_folder.map_or_else(Solver::default, |folder| Solver::new(TableFile::in_folder(&folder)))
}

impl TableFile {
    pub fn in_folder(folder: &Path) -> Self {
        Self(folder.join(FILE_NAME))
    }
}

impl TableStore for TableFile {
    fn read(&self, length: usize) -> Option<Vec<u8>> {
        let fits = fs::metadata(&self.0).ok()?.len() == length as u64;
        fits.then(|| fs::read(&self.0).ok())?
    }

    fn write(&self, bytes: &[u8]) {
        // Where nothing can be written, the next run only has to build them again.
        text::write_atomically(&self.0, bytes).ok();
    }
}
