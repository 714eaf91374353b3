//! The way back to the file, while a copy in memory stands in for it.

use std::sync::atomic::{AtomicBool, Ordering};

use rusqlite::Connection;

use super::database::{self, BRIEFLY};
use super::fault::Fault;
use super::folders::Folders;
use super::journal::Journal;
use super::watch::Identity;
use super::{backup_files, damage};
use crate::i18n::Message;

pub(super) struct Backlog {
    /// Why the file is not being written.
    pub fault: Fault,
    /// Whether a move, a result or a profile is waiting, which a quit would lose.
    pub has_play: bool,
    original: Original,
}

/// What the copy in memory was made from.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Original {
    /// No file that could be read, so the copy holds no more than the journal.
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
        let original = identity.filter(|_| copy.is_ok()).map_or(Original::Unread, Original::File);
        let copy = copy.or_else(|_| database::in_memory(None));
        let copy = copy.expect("an empty database fits in memory");
        (Self { fault, has_play: false, original }, copy)
    }

    /// For a copy of a file that has been deleted or replaced.
    pub fn of_lost_file() -> Self {
        Self { fault: Fault::Damage, has_play: true, original: Original::Gone }
    }

    /// Tries the file again, and gives it once it holds all that was played. A file that had to be
    /// made anew leaves a `notice`.
    pub fn write(
        &mut self,
        folders: &Folders,
        copy: &Connection,
        journal: &Journal,
        notice: &mut Option<Message>,
    ) -> Result<Connection, Fault> {
        if let Original::File(was) = self.original
            && Identity::at(&folders.database()) != Some(was)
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
        // The log is emptied first, since room may be scarce.
        database::fold_log(&db);
        if let Some(journal) = &journal.db {
            damage::add_run(journal, &db)?;
        }
        Ok(db)
    }

    /// The last resort at a quit: what still waits gets a backup of its own.
    pub fn rescue(
        &self,
        folders: &Folders,
        copy: &Connection,
        journal: &Journal,
    ) -> Result<(), Fault> {
        let unsaved = journal.db.as_ref().filter(|_| self.original != Original::Gone);
        backup_files::rescue(folders, unsaved.unwrap_or(copy))
    }
}
