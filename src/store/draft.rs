//! Copies a database into a file, which is to get its real name only when it is whole.

use std::fs::{self, File};
use std::path::{self, Path};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

use rusqlite::{Connection, InterruptHandle};

use super::database;
use super::fault::Fault;

/// Lets another thread stop a copy, and the check before it.
#[derive(Default)]
pub(super) struct Cancel {
    is_set: AtomicBool,
    reader: OnceLock<InterruptHandle>,
}

impl Cancel {
    pub fn covers(&self, db: &Connection) {
        self.reader.get_or_init(|| db.get_interrupt_handle());
    }

    /// A query that has not started yet is not stopped, so this may have to be repeated.
    pub fn set(&self) {
        self.is_set.store(true, Ordering::Relaxed);
        self.reader.get().inspect(|reader| reader.interrupt());
    }
}

/// Leaves the whole copy on the disk, or nothing.
pub(super) fn write(db: &Connection, draft: &Path, cancel: &Cancel) -> Result<(), Fault> {
    copy(db, draft, cancel).inspect_err(|_| {
        fs::remove_file(draft).ok();
    })
}

fn copy(db: &Connection, draft: &Path, cancel: &Cancel) -> Result<(), Fault> {
    let file = File::create(draft)?;
    let mut copy = Connection::open(path::absolute(draft)?)?;
    copy.execute_batch("PRAGMA journal_mode = off; PRAGMA synchronous = off")?;
    // Each piece goes to the disk before the next, so that no wait for the disk is long.
    database::copy(db, &mut copy, || {
        !cancel.is_set.load(Ordering::Relaxed) && file.sync_all().is_ok()
    })?;
    Ok(file.sync_all()?)
}
