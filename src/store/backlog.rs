//! What waits for the file while a copy in memory stands in for it.

use std::collections::VecDeque;
use std::sync::atomic::{AtomicBool, Ordering};

use rusqlite::Connection;

use super::database::{self, BRIEFLY, transact};
use super::fault::Fault;
use super::folders::Folders;
use super::merge::{self, Scope};
use super::watch::Identity;
use super::{backup_files, damage};
use crate::i18n::Message;

pub(super) type Change = Box<dyn Fn(&Connection) -> Result<(), Fault> + Send>;

pub(super) struct Backlog {
    /// Why the file is not being written.
    pub fault: Fault,
    pub queue: VecDeque<Change>,
    original: Original,
}

/// What the copy in memory was made from.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Original {
    /// No file that could be read, so the copy holds no more than the queue.
    Unread,
    File(Identity),
    /// A file that is gone, so the copy is all there is.
    Gone,
}

impl Backlog {
    /// With as much of the file as can be read, in memory. A quit does not wait for a large copy.
    pub fn start(folders: &Folders, fault: Fault, is_quitting: &AtomicBool) -> (Self, Connection) {
        let path = folders.database();
        let identity = Identity::at(&path).filter(|_| database::size(&path) > 0);
        let go_on = || !is_quitting.load(Ordering::Relaxed);
        let copy = database::look(&path).and_then(|db| database::in_memory_while(Some(&db), go_on));
        let original = (identity.filter(|_| copy.is_ok())).map_or(Original::Unread, Original::File);
        let copy = copy.or_else(|_| database::in_memory(None));
        let copy = copy.expect("an empty database fits in memory");
        (Self::new(fault, original), copy)
    }

    /// For a copy of a file that has been deleted or replaced.
    pub fn of_lost_file() -> Self {
        Self::new(Fault::Damage, Original::Gone)
    }

    fn new(fault: Fault, original: Original) -> Self {
        let queue = VecDeque::new();
        Self {
            fault,
            queue,
            original,
        }
    }

    /// Tries the file again, and gives it once it holds all that `copy` does. A file that had to
    /// be made anew leaves a `notice`.
    pub fn write(
        &mut self,
        folders: &Folders,
        copy: &Connection,
        notice: &mut Option<Message>,
    ) -> Result<Connection, Fault> {
        if matches!(self.original, Original::File(was) if Identity::at(&folders.database()) != Some(was))
        {
            self.original = Original::Gone;
        }
        if self.original == Original::Gone {
            let (db, told) = damage::write_again(folders, copy)?;
            *notice = Some(told);
            return Ok(db);
        }
        let opened = match self.fault {
            Fault::Damage => Err(Fault::Damage),
            _ => damage::open_unless_lost(folders, BRIEFLY),
        };
        let db = match opened {
            Err(Fault::Damage) => {
                self.original = Original::Unread;
                let (db, told) = damage::mend(folders)?;
                *notice = Some(told);
                db
            }
            other => other?,
        };
        self.drain(&db).map(|()| db)
    }

    /// The last resort at a quit: results and matches that still wait get a backup of their own.
    pub fn rescue(&mut self, folders: &Folders, copy: &Connection) -> Result<(), Fault> {
        if self.original == Original::Gone {
            return backup_files::rescue(folders, copy);
        }
        let db = database::in_memory(None)?;
        if let Ok(file) = database::look(&folders.database()) {
            merge::add(&file, &db, Scope::Profiles).ok();
        }
        self.drain(&db)?;
        let history = "SELECT 1 FROM results UNION ALL SELECT 1 FROM matches";
        if db.prepare(history)?.exists([])? {
            backup_files::rescue(folders, &db)?;
        }
        Ok(())
    }

    /// Writes in order and stops at the first failure, so a log on the disk never has a hole.
    fn drain(&mut self, db: &Connection) -> Result<(), Fault> {
        // One transaction for many changes writes each page once, and room may be scarce.
        const BATCH: usize = 500;
        loop {
            database::fold_log(db);
            let count = self.queue.len().min(BATCH);
            if count == 0 {
                return Ok(());
            }
            let mut batch = self.queue.range(..count);
            transact(db, |db| {
                batch.try_for_each(|change| unless_refused(db, change))
            })?;
            self.queue.drain(..count);
        }
    }
}

/// A change that the file itself refuses is dropped, or it would hold up the rest for ever.
fn unless_refused(db: &Connection, change: &Change) -> Result<(), Fault> {
    db.execute_batch("SAVEPOINT change")?;
    match change(db) {
        Err(Fault::Statement(_)) => db.execute_batch("ROLLBACK TO change")?,
        other => other?,
    }
    Ok(db.execute_batch("RELEASE change")?)
}
