//! Notices that the open database has been deleted, replaced or written over, which SQLite does
//! not: it would go on writing to a file that no longer has a name.

use std::fs::{self, Metadata};
use std::mem;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use rusqlite::Connection;

use super::columns::row;
use super::database::beside;
use super::fault::Fault;

/// What tells a file from another that takes its name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Identity(u64, u64);

impl Identity {
    pub fn at(path: &Path) -> Option<Self> {
        fs::metadata(path).ok().as_ref().map(Self::of)
    }

    #[cfg(unix)]
    fn of(file: &Metadata) -> Self {
        use std::os::unix::fs::MetadataExt;
        Self(file.dev(), file.ino())
    }

    /// Windows lets nobody replace a file that SQLite has open.
    #[cfg(not(unix))]
    fn of(_: &Metadata) -> Self {
        Self(0, 0)
    }
}

pub(super) enum Loss {
    /// The connection can still read all that it wrote.
    Unlinked,
    Overwritten,
}

pub(super) struct Watch {
    /// The database, then its log and the log's index.
    files: [(PathBuf, Option<Identity>); 3],
    changed: Option<(u64, SystemTime)>,
    last_result: Option<i64>,
    /// Its id, and how far it had got.
    last_match: Option<(i64, i64)>,
}

impl Watch {
    pub fn new(path: &Path, db: &Connection) -> Self {
        let files = ["", "-wal", "-shm"].map(|suffix| {
            let file = beside(path, suffix);
            let identity = Identity::at(&file);
            (file, identity)
        });
        let mut watch = Self { files, changed: None, last_result: None, last_match: None };
        watch.note_results(db);
        watch
    }

    pub fn note_results(&mut self, db: &Connection) {
        let last = row(db, "SELECT max(id) FROM results", [], |row| row.get(0));
        self.last_result = last.ok().flatten();
        let query = "SELECT id, rounds + given_up FROM matches ORDER BY id DESC LIMIT 1";
        self.last_match = row(db, query, [], |row| row.try_into()).ok().flatten();
    }

    /// Costs a `stat` of each file, and one query when the database's own has been written to.
    pub fn check(&mut self, db: &Connection) -> Option<Loss> {
        let [(path, identity), sides @ ..] = &self.files;
        let Ok(file) = fs::metadata(path) else {
            return Some(Loss::Unlinked);
        };
        if *identity != Some(Identity::of(&file)) || !sides.iter().all(is_in_place) {
            return Some(Loss::Unlinked);
        }
        let changed = file.modified().ok().map(|time| (file.len(), time));
        if mem::replace(&mut self.changed, changed) == changed {
            return None;
        }
        // The cache would go on showing the old contents.
        db.release_memory().ok();
        let query = "SELECT 1 WHERE (?1 IS NULL OR EXISTS (SELECT 1 FROM results WHERE id = ?1))
            AND (?2 IS NULL OR (SELECT rounds + given_up FROM matches WHERE id = ?2) >= ?3)";
        let (last_match, progress) = self.last_match.unzip();
        match row(db, query, [self.last_result, last_match, progress], |_| Ok(()))
            .map_err(Fault::from)
        {
            Ok(Some(())) | Err(Fault::Disk(_)) => None,
            _ => Some(Loss::Overwritten),
        }
    }

    /// A log that has lost its database would be taken for that of the next.
    pub fn remove_stray_log(&self) {
        let [database, sides @ ..] = &self.files;
        for side in sides {
            if !is_in_place(database) && is_in_place(side) {
                fs::remove_file(&side.0).ok();
            }
        }
    }
}

fn is_in_place((path, identity): &(PathBuf, Option<Identity>)) -> bool {
    Identity::at(path) == *identity
}
