//! Every read and write passes through here, so that play goes on whatever befalls the file.
//!
//! While the file cannot be written, a copy in memory stands in for it. Each change is also made
//! to the run's journal, which is merged into the file when the disk allows.

use std::cell::Cell;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use rusqlite::Connection;

use super::backlog::Backlog;
use super::backup_files::Backup;
use super::damage::{Recovered, add_backup, open_unless_lost, start_afresh};
use super::database::{self, BRIEFLY, PATIENTLY, Survives, commit, diagnose, transact};
use super::fault::Fault;
use super::folders::{Folders, WindowLock};
use super::journal::Journal;
use super::locks;
use super::merge::{Heirs, LastSave, people};
use super::watch::{Loss, Watch};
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

enum State {
    OnDisk(Watch),
    Behind(Backlog),
    ReadOnly,
}

/// Tells the player of a file that was damaged or lost during play, or of a refused write.
struct Notice {
    text: Message,
    /// It goes at the end of a game that began after it, so that it is never gone at once.
    is_older_than_game: bool,
}

pub struct Store {
    /// The file, or a copy in memory that stands in while the file cannot be written.
    pub(super) db: Connection,
    pub(super) folders: Folders,
    state: State,
    /// Whether a worker will write later what cannot be written now.
    has_worker: bool,
    /// Set by the handle while it waits for the last writes, so that no large copy holds it up.
    pub(super) is_quitting: Arc<AtomicBool>,
    /// Set by a read that meets damage, for the worker to act on.
    pub(super) met_damage: Cell<bool>,
    notice: Option<Notice>,
    /// Whether a result, a match or a profile has changed since the worker last looked.
    pub(super) has_news: bool,
    /// Whether a move has been made since the worker last looked.
    pub(super) has_moves: bool,
    /// Offers that are not to be made again, even if the disk would not take the answer.
    pub(super) answered: Vec<Backup>,
    journal: Journal,
}

/// The part of opening that mends nothing, for a window that may yet fail to open, and so could
/// tell of no trouble.
pub struct Opening {
    db: Result<Connection, Fault>,
    pub(super) has_existed: bool,
    pub(super) journal: Journal,
}

impl Opening {
    pub fn new(folders: &Folders) -> Self {
        let has_existed = folders.database().exists();
        let (db, mut journal) = (open_unless_lost(folders, PATIENTLY), Journal::default());
        // The first game would otherwise wait for it.
        db.iter().for_each(|db| journal.prepare(db));
        Self { db, has_existed, journal }
    }
}

impl Store {
    #[cfg(feature = "internals")]
    pub fn open(folders: &Folders) -> (Self, Health) {
        Self::open_after(Opening::new(folders), folders)
    }

    /// Never fails: the health tells what became of the file.
    pub(super) fn open_after(opening: Opening, folders: &Folders) -> (Self, Health) {
        let opened = match opening.db {
            Err(Fault::Damage) => start_afresh(folders)
                .map(|Recovered { db, notice, backup }| (db, Health::Damaged { notice, backup })),
            other => other.map(|db| (db, Health::Sound)),
        };
        match opened {
            Ok((db, health)) => (Self::on_disk(db, folders), health),
            Err(fault) => {
                let notice = not_saving(folders, &fault);
                let health = match fault {
                    Fault::Newer => Health::Refused(notice),
                    _ => Health::NotSaving(notice),
                };
                let (backlog, copy) = Backlog::start(folders, fault, &AtomicBool::new(false));
                (Self::new(copy, folders, State::Behind(backlog)), health)
            }
        }
    }

    /// For a command that writes. Damage is left to the window, which can offer the backup.
    pub fn open_if_sound(folders: &Folders) -> Result<Self, Message> {
        let db = open_unless_lost(folders, PATIENTLY)
            .map_err(|fault| fault.in_reading(&folders.database()))?;
        Ok(Self::on_disk(db, folders))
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

    fn on_disk(db: Connection, folders: &Folders) -> Self {
        let watch = Watch::new(&folders.database(), &db);
        Self::new(db, folders, State::OnDisk(watch))
    }

    fn new(db: Connection, folders: &Folders, state: State) -> Self {
        Self {
            db,
            folders: folders.clone(),
            state,
            has_worker: false,
            is_quitting: Arc::default(),
            met_damage: Cell::new(false),
            notice: None,
            has_news: false,
            has_moves: false,
            answered: Vec::new(),
            journal: Journal::default(),
        }
    }

    pub(super) fn read<T>(
        &self,
        query: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, Message> {
        query(&self.db).map_err(|error| {
            let fault = diagnose(&self.db, error.into());
            if matches!(fault, Fault::Damage) {
                self.met_damage.set(true);
            }
            fault.in_reading(&self.folders.database())
        })
    }

    /// One transaction. `change` is also made to the journal, and to a copy that stands in for the
    /// file, so it takes its ids and stamps from outside.
    pub(super) fn write<T>(
        &mut self,
        survives: Survives,
        change: impl Fn(&Connection) -> rusqlite::Result<T>,
    ) -> Result<(), Message> {
        let change = |db: &Connection| change(db).map(drop).map_err(Fault::from);
        let is_news = survives == Survives::PowerCut;
        if self.has_worker {
            self.journal.prepare(&self.db);
        } else {
            self.require_disk()?;
        }
        if let State::OnDisk(_) = self.state {
            let committed = commit(&self.db, survives, change);
            match committed.map_err(|fault| diagnose(&self.db, fault)) {
                Ok(()) if is_news => self.note_news(),
                Ok(()) => {}
                Err(fault @ (Fault::Disk(_) | Fault::Damage)) if self.has_worker => {
                    self.fall_behind(fault);
                }
                Err(fault) => return Err(fault.in_writing(&self.folders.database())),
            }
        }
        if let State::Behind(backlog) = &mut self.state {
            match transact(&self.db, change) {
                // The copy may share damage with the file, which will be mended.
                Err(fault @ Fault::Statement(_)) if !matches!(backlog.fault, Fault::Damage) => {
                    return Err(fault.in_writing(&self.folders.database()));
                }
                _ => backlog.has_play |= is_news,
            }
        }
        self.journal.record(change);
        Ok(())
    }

    /// Adds what a backup holds, in one transaction.
    pub(super) fn merge(&mut self, from: &Connection, last_save: LastSave) -> Result<(), Message> {
        self.require_disk()?;
        if let Err(fault) = add_backup(&self.folders, from, &self.db, last_save) {
            self.met_damage.set(matches!(fault, Fault::Damage));
            return Err(fault.in_writing(&self.folders.database()));
        }
        self.journal.mark_stale();
        self.note_news();
        Ok(())
    }

    pub(super) fn heirs(&self) -> Result<Heirs, Message> {
        people::heirs(&self.db).map_err(|fault| fault.in_reading(&self.folders.database()))
    }

    /// For work that a copy in memory cannot stand in for.
    pub(super) fn require_disk(&self) -> Result<(), Message> {
        let path = self.folders.database();
        match &self.state {
            State::OnDisk(_) => Ok(()),
            State::Behind(backlog) => Err(backlog.fault.in_writing(&path)),
            State::ReadOnly => Err(msg!("{} is open only for reading.", &path)),
        }
    }

    /// Whether another program's window may have a game in progress.
    pub(super) fn may_be_in_play_elsewhere(&self) -> bool {
        !self.has_worker && WindowLock::is_held(&self.folders)
    }

    fn note_news(&mut self) {
        self.has_news = true;
        if let State::OnDisk(watch) = &mut self.state {
            watch.note_results(&self.db);
            // The next change tries again.
            locks::keep(&self.folders, &self.db).ok();
        }
    }

    /// A move has been made, which a quit must not drop without a word.
    pub(super) fn note_play(&mut self) {
        self.has_moves = true;
        if let State::Behind(backlog) = &mut self.state {
            backlog.has_play = true;
        }
    }

    /// Why something that was played is not on the disk.
    pub(super) fn unsaved(&self) -> Option<Message> {
        match &self.state {
            State::Behind(backlog) if backlog.has_play => Some(backlog.fault.cause()),
            _ => None,
        }
    }

    /// From now on, what cannot be written at once waits for [`Self::catch_up`].
    pub(super) fn attach_worker(&mut self, journal: Journal) {
        (self.has_worker, self.journal) = (true, journal);
        self.db.busy_timeout(BRIEFLY).ok();
    }

    /// Leaves a file that has been deleted, replaced or written over.
    pub(super) fn check_file(&mut self) {
        let State::OnDisk(watch) = &mut self.state else {
            return;
        };
        match watch.check(&self.db) {
            None => {}
            Some(Loss::Overwritten) => self.leave_file(Fault::Damage),
            Some(Loss::Unlinked) => {
                // Whoever moved the file away gets all of it.
                database::fold_log(&self.db);
                database::fold_log_on_close(&self.db, false).ok();
                let Ok(copy) = database::in_memory(Some(&self.db)) else {
                    return self.leave_file(Fault::Damage);
                };
                watch.remove_stray_log();
                (self.db, self.state) = (copy, State::Behind(Backlog::of_lost_file()));
            }
        }
    }

    pub(super) fn fall_behind(&mut self, fault: Fault) {
        self.check_file();
        match &mut self.state {
            State::Behind(backlog) => backlog.fault = fault,
            _ => self.leave_file(fault),
        }
    }

    fn leave_file(&mut self, fault: Fault) {
        database::fold_log_on_close(&self.db, !matches!(fault, Fault::Damage)).ok();
        let (backlog, copy) = Backlog::start(&self.folders, fault, &self.is_quitting);
        (self.db, self.state) = (copy, State::Behind(backlog));
    }

    /// Tries the file again, and goes back to it once it has taken all that was played.
    pub(super) fn catch_up(&mut self) {
        let State::Behind(backlog) = &mut self.state else {
            return;
        };
        if matches!(backlog.fault, Fault::Newer) {
            return;
        }
        let mut notice = None;
        match backlog.write(&self.folders, &self.db, &self.journal, &mut notice) {
            Ok(db) => {
                self.state = State::OnDisk(Watch::new(&self.folders.database(), &db));
                self.db = db;
                self.journal.mark_stale();
                self.note_news();
            }
            Err(fault) => backlog.fault = fault,
        }
        if let Some(notice) = notice {
            self.notify(notice);
        }
    }

    /// Why the file is not being written.
    pub(super) fn fault(&self) -> Option<&Fault> {
        match &self.state {
            State::Behind(backlog) => Some(&backlog.fault),
            _ => None,
        }
    }

    /// A newer version's folder is left as it is.
    pub(super) fn rescue_backlog(&self) {
        if let State::Behind(backlog) = &self.state
            && !matches!(backlog.fault, Fault::Newer)
            && backlog.has_play
        {
            backlog.rescue(&self.folders, &self.db, &self.journal).ok();
        }
    }

    /// What the player should be told just now.
    pub(super) fn trouble(&self) -> Option<Message> {
        let not_saving = self.fault().map(|fault| not_saving(&self.folders, fault));
        not_saving.or_else(|| Some(self.notice.as_ref()?.text.clone()))
    }

    pub(super) fn notify(&mut self, text: Message) {
        self.notice = Some(Notice { text, is_older_than_game: false });
    }

    pub(super) fn note_game_begun(&mut self) {
        if let Some(notice) = &mut self.notice {
            notice.is_older_than_game = true;
        }
    }

    pub(super) fn note_game_ended(&mut self) {
        self.notice.take_if(|notice| notice.is_older_than_game);
    }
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
