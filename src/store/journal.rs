//! All that this run has played, kept in memory as a small database of its own.
//!
//! Whatever befalls the file, merging this into what is left of it makes the run whole again.

use rusqlite::Connection;

use super::database::{self, transact};
use super::fault::Fault;
use super::merge;

#[derive(Default)]
pub(super) struct Journal {
    /// Made by the first [`Self::prepare`]. A store with no worker never has one.
    pub db: Option<Connection>,
    /// The file's `data_version` when its profiles and saves were last read.
    version: Option<i64>,
}

impl Journal {
    /// Takes in the profiles and saves that a change may be about, if they may be new: at first,
    /// and when another program has written.
    pub fn prepare(&mut self, source: &Connection) {
        let version = source.pragma_query_value(None, "data_version", |row| row.get(0));
        if self.db.is_none() {
            self.db = database::in_memory(None).ok();
        } else if version.as_ref().ok() == self.version.as_ref() {
            return;
        }
        self.version = version.ok();
        self.record(|db| merge::add_profiles_and_saves(source, db));
    }

    /// For when this program has changed the file in a way that was not recorded.
    pub fn mark_stale(&mut self) {
        self.version = None;
    }

    pub fn record(&self, change: impl FnOnce(&Connection) -> Result<(), Fault>) {
        if let Some(db) = &self.db {
            transact(db, change).ok();
        }
    }
}
