//! Every read and write passes through here, so that play goes on whatever befalls the file.
//!
//! While the file cannot be written, a copy in memory stands in for it. Each change is made to
//! the copy and queued, and the queue is written in order when the disk allows.

use std::cell::Cell;
use std::collections::VecDeque;
use std::mem;

use rusqlite::Connection;

use super::backup_files::{self, Backup};
use super::damage::{mend, open_unless_lost, start_afresh};
use super::database::{self, Survives, commit, transact};
use super::fault::Fault;
use super::folders::Folders;
use crate::i18n::{Message, msg};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Health {
    Sound,
    /// The disk is full or read-only. Play goes on in memory.
    NotSaving(Message),
    /// The file is a newer version's, and stays untouched. Play goes on in memory.
    Refused(Message),
    /// The file was set aside, and a new one holds what could still be read of it.
    Damaged {
        notice: Message,
        backup: Option<Backup>,
    },
}

type Change = Box<dyn Fn(&Connection) -> Result<(), Fault> + Send>;

enum State {
    OnDisk,
    Behind {
        fault: Fault,
        queue: VecDeque<Change>,
    },
    ReadOnly,
}

pub struct Store {
    /// The file, or a copy in memory that stands in while the file cannot be written.
    pub(super) db: Connection,
    pub(super) folders: Folders,
    state: State,
    /// Whether a worker will write later what cannot be written now.
    pub(super) has_worker: bool,
    /// Set by a read that meets damage, for the worker to act on.
    pub(super) met_damage: Cell<bool>,
    /// Of damage that showed during play, or of a refused write. It stands until a game ends.
    pub(super) notice: Option<Message>,
    /// Whether a result or a profile has changed since the worker last looked.
    pub(super) has_news: bool,
    pub(super) offer: Option<Backup>,
    last_id: i64,
}

impl Store {
    /// Never fails: the health tells what became of the file.
    pub fn open(folders: &Folders) -> (Self, Health) {
        let opened = open_unless_lost(folders).map(|db| (db, Health::Sound));
        let opened = opened.or_else(|fault| match fault {
            Fault::Damage => {
                let (db, notice) = start_afresh(folders)?;
                let backup = backup_files::reserve_newest(folders);
                Ok((db, Health::Damaged { notice, backup }))
            }
            other => Err(other),
        });
        match opened {
            Ok((db, health)) => {
                let mut store = Self::new(db, folders, State::OnDisk);
                if let Health::Damaged { backup, .. } = &health {
                    store.offer.clone_from(backup);
                }
                (store, health)
            }
            Err(fault) => {
                let notice = not_saving(folders, &fault);
                let health = match fault {
                    Fault::Newer => Health::Refused(notice),
                    _ => Health::NotSaving(notice),
                };
                let queue = VecDeque::new();
                let state = State::Behind { fault, queue };
                (Self::new(stand_in(folders), folders, state), health)
            }
        }
    }

    /// For a command that writes. Damage is left to the window, which can offer the backup.
    pub fn open_if_sound(folders: &Folders) -> Result<Self, Message> {
        let db =
            open_unless_lost(folders).map_err(|fault| fault.in_reading(&folders.database()))?;
        Ok(Self::new(db, folders, State::OnDisk))
    }

    /// For commands, also while a window is open. With no database there are no results.
    pub fn read_only(folders: &Folders) -> Result<Self, Message> {
        let path = folders.database();
        let db = match path.try_exists() {
            Ok(true) => database::look(&path),
            Ok(false) => database::in_memory(None),
            Err(error) => Err(error.into()),
        };
        let db = db.map_err(|fault| fault.in_reading(&path))?;
        Ok(Self::new(db, folders, State::ReadOnly))
    }

    fn new(db: Connection, folders: &Folders, state: State) -> Self {
        Self {
            db,
            folders: folders.clone(),
            state,
            has_worker: false,
            met_damage: Cell::new(false),
            notice: None,
            has_news: false,
            offer: None,
            last_id: 0,
        }
    }

    /// The present microsecond, which no other database has given out: see the schema.
    pub(super) fn new_id(&mut self) -> i64 {
        self.last_id = chrono::Utc::now().timestamp_micros().max(self.last_id + 1);
        self.last_id
    }

    pub(super) fn read<T>(
        &self,
        query: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, Message> {
        query(&self.db).map_err(|error| {
            let fault = Fault::from(error);
            if matches!(fault, Fault::Damage) {
                self.met_damage.set(true);
            }
            fault.in_reading(&self.folders.database())
        })
    }

    /// One transaction. `change` is run again later if the file cannot take it now.
    pub(super) fn write(
        &mut self,
        survives: Survives,
        change: impl Fn(&Connection) -> Result<(), Fault> + Send + 'static,
    ) -> Result<(), Message> {
        let path = self.folders.database();
        self.has_news |= survives == Survives::PowerCut;
        if matches!(self.state, State::OnDisk) {
            match commit(&self.db, survives, &change) {
                Ok(()) => return Ok(()),
                Err(fault @ (Fault::Disk(_) | Fault::Damage)) if self.has_worker => {
                    self.fall_behind(fault);
                }
                Err(fault) => return Err(fault.in_writing(&path)),
            }
        }
        match &mut self.state {
            State::Behind { queue, .. } if self.has_worker => {
                match transact(&self.db, &change) {
                    // The copy may share damage with the file, which will be mended.
                    Ok(()) | Err(Fault::Damage) => queue.push_back(Box::new(change)),
                    Err(fault) => return Err(fault.in_writing(&path)),
                }
                Ok(())
            }
            State::Behind { fault, .. } => Err(fault.in_writing(&path)),
            _ => Err(msg!("{} is open only for reading.", &path)),
        }
    }

    pub(super) fn fall_behind(&mut self, fault: Fault) {
        let queue = match mem::replace(&mut self.state, State::OnDisk) {
            State::Behind { queue, .. } => queue,
            _ => {
                let is_damaged = matches!(fault, Fault::Damage);
                database::fold_log_on_close(&self.db, !is_damaged).ok();
                self.db = stand_in(&self.folders);
                VecDeque::new()
            }
        };
        self.state = State::Behind { fault, queue };
    }

    /// Why the file is not being written.
    pub(super) fn fault(&self) -> Option<&Fault> {
        match &self.state {
            State::Behind { fault, .. } => Some(fault),
            _ => None,
        }
    }

    /// What the player should be told just now.
    pub(super) fn trouble(&self) -> Option<Message> {
        let not_saving = self.fault().map(|fault| not_saving(&self.folders, fault));
        not_saving.or_else(|| self.notice.clone())
    }

    /// Tries the file again, and goes back to it once it has taken the whole queue.
    pub(super) fn catch_up(&mut self) {
        let State::Behind { fault, queue } = &mut self.state else {
            return;
        };
        let opened = match fault {
            Fault::Newer => return,
            Fault::Damage => Err(Fault::Damage),
            _ => open_unless_lost(&self.folders),
        };
        let opened = opened.or_else(|fault| match fault {
            Fault::Damage => {
                let (db, notice) = mend(&self.folders)?;
                self.notice = Some(notice);
                Ok(db)
            }
            other => Err(other),
        });
        match opened.and_then(|db| drain(queue, &db).map(|()| db)) {
            Ok(db) => (self.db, self.state) = (db, State::OnDisk),
            Err(new) => *fault = new,
        }
    }
}

/// Writes in order and stops at the first failure, so a log on the disk never has a hole.
fn drain(queue: &mut VecDeque<Change>, db: &Connection) -> Result<(), Fault> {
    // One transaction for many changes writes each page once, and room may be scarce.
    const BATCH: usize = 500;
    loop {
        database::fold_log(db);
        let count = queue.len().min(BATCH);
        if count == 0 {
            return Ok(());
        }
        let mut batch = queue.range(..count);
        transact(db, |db| {
            batch.try_for_each(|change| unless_refused(db, change))
        })?;
        queue.drain(..count);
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

/// As much of the file as can be read, in memory.
fn stand_in(folders: &Folders) -> Connection {
    let copy = database::look(&folders.database()).and_then(|db| database::in_memory(Some(&db)));
    copy.or_else(|_| database::in_memory(None))
        .expect("an empty database fits in memory")
}

fn not_saving(folders: &Folders, fault: &Fault) -> Message {
    match fault {
        Fault::Newer => msg!(
            "The database {} comes from a newer Linkslide, and has been left as it is. You can play, but games, results and profiles are not being saved. Please update Linkslide.",
            &folders.database()
        ),
        _ => msg!(
            "Games, results and profiles are not being saved in {}: {}. You can play on, and they will be saved if that is put right before you quit.",
            &folders.data,
            fault.cause()
        ),
    }
}
