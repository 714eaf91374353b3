//! The store's thread. Between jobs it retries a disk that failed, starts backups, and tells the
//! window of trouble. With none of that to do, it sleeps.

use std::mem;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender};
use std::thread::{self, JoinHandle, ThreadId};
use std::time::{Duration, Instant};

use chrono::Utc;

use super::access::{Health, Opening, Store};
use super::draft::Cancel;
use super::fault::Fault;
use super::folders::{Folders, WindowLock};
use super::{backup_files, database};
use crate::i18n::Message;

const RETRY_EVERY: Duration = Duration::from_secs(2);

/// Keeps a backup away from the start of the program, and from a result's animation.
const BACKUP_DELAY: Duration = Duration::from_secs(2);

/// Moves reach the disk itself this long after the first of them, so that fast play waits for none.
const SYNC_DELAY: Duration = Duration::from_secs(1);

type Work = Box<dyn FnOnce(&mut Store) -> Result<(), Message> + Send>;
/// Gets no worker if the thread could not be started.
type Query = Box<dyn FnOnce(Option<&mut StoreWorker>) + Send>;
type Listener = Box<dyn Fn(Option<Message>) + Send>;

pub(super) enum Job {
    Work(Work),
    Query(Query),
    BackupEnded(ThreadId),
    Stop,
}

pub(super) struct StoreWorker {
    pub store: Store,
    jobs: Sender<Job>,
    on_trouble: Listener,
    told: Option<Message>,
    retry_at: Option<Instant>,
    backup_at: Option<Instant>,
    sync_at: Option<Instant>,
    /// A large database takes seconds to copy, which no job should wait for.
    backup: Option<RunningBackup>,
    /// Whether the folder had a window's lock at the start.
    is_locked: bool,
    lock: Option<WindowLock>,
}

struct RunningBackup {
    thread: JoinHandle<Result<(), Fault>>,
    cancel: Arc<Cancel>,
}

impl StoreWorker {
    pub fn open(
        folders: &Folders,
        early: Option<Opening>,
        jobs: Sender<Job>,
        on_trouble: Listener,
    ) -> (Self, Health) {
        let mut opening = early.unwrap_or_else(|| Opening::new(folders));
        let (has_existed, journal) = (opening.has_existed, mem::take(&mut opening.journal));
        let (mut store, health) = Store::open_after(opening, folders);
        store.has_news = has_existed && health == Health::Sound;
        store.attach_worker(journal);
        let worker = Self {
            told: store.trouble(),
            store,
            jobs,
            on_trouble,
            retry_at: None,
            backup_at: None,
            sync_at: None,
            backup: None,
            is_locked: folders.window_lock().exists(),
            lock: None,
        };
        (worker, health)
    }

    pub fn run(mut self, inbox: &Receiver<Job>) {
        loop {
            self.tend();
            let job = match self.next_chore().into_iter().chain(self.sync_at).min() {
                Some(at) => inbox.recv_timeout(at.saturating_duration_since(Instant::now())).ok(),
                None => inbox.recv().ok(),
            };
            self.store.check_file();
            if matches!(self.store.fault(), Some(Fault::Damage)) {
                // The job may be about a profile that only the mended file will have.
                self.tend();
            }
            self.renew_lock();
            match job {
                Some(Job::Work(work)) => {
                    if let Err(refusal) = work(&mut self.store) {
                        self.store.notify(refusal);
                    }
                }
                Some(Job::Query(query)) => query(Some(&mut self)),
                Some(Job::BackupEnded(id)) if self.backup_thread() == Some(id) => self.end_backup(),
                Some(Job::Stop) => return self.stop(),
                // A backup that was cancelled reports its end too.
                Some(Job::BackupEnded(_)) | None => {}
            }
        }
    }

    pub fn answer<T>(
        &mut self,
        question: impl Fn(&mut Store) -> Result<T, Message>,
    ) -> Result<T, Message> {
        self.tend();
        match question(&mut self.store) {
            Err(_) if self.store.met_damage.get() => {
                self.tend();
                question(&mut self.store)
            }
            answer => answer,
        }
    }

    pub fn unsaved_after_retry(&mut self) -> Option<Message> {
        if self.store.unsaved().is_some() {
            self.retry();
        }
        self.store.unsaved()
    }

    fn next_chore(&self) -> Option<Instant> {
        match self.store.fault() {
            Some(Fault::Newer) => None,
            Some(_) => self.retry_at,
            None => self.backup_at.filter(|_| self.backup.is_none()),
        }
    }

    fn tend(&mut self) {
        let now = Instant::now();
        if self.store.met_damage.take() {
            self.store.fall_behind(Fault::Damage);
        }
        if self.store.fault().is_none() && self.next_chore().is_some_and(|at| at <= now) {
            self.start_backup();
        }
        match self.store.fault() {
            Some(Fault::Damage) if self.retry_at.is_none() => self.retry(),
            Some(_) if *self.retry_at.get_or_insert(now + RETRY_EVERY) <= now => self.retry(),
            _ => {}
        }
        if self.sync_at.take_if(|at| *at <= now).is_some() {
            database::fold_log(&self.store.db);
        }
        if mem::take(&mut self.store.has_moves) {
            self.sync_at.get_or_insert(now + SYNC_DELAY);
        }
        if mem::take(&mut self.store.has_news) {
            self.backup_at.get_or_insert(Instant::now() + BACKUP_DELAY);
        }
        let trouble = self.store.trouble();
        if trouble != self.told {
            (self.on_trouble)(trouble.clone());
            self.told = trouble;
        }
    }

    /// If the lock file is deleted, the window's lock keeps no other window out: take a new one.
    fn renew_lock(&mut self) {
        if self.is_locked && !self.store.folders.window_lock().exists() {
            self.lock = WindowLock::take(&self.store.folders).ok();
        }
    }

    fn retry(&mut self) {
        // The file may have to be set aside, and then nobody should be reading it.
        self.cancel_backup();
        self.store.catch_up();
        self.retry_at = self.store.fault().map(|_| Instant::now() + RETRY_EVERY);
    }

    pub fn flush(&mut self) {
        // Quitting does not wait for a large copy, which the next start will make.
        if database::is_small(&self.store.folders.database()) {
            self.end_backup()
        } else {
            self.cancel_backup()
        }
        if self.store.fault().is_some() {
            self.retry();
        }
        if self.store.fault().is_none() {
            database::fold_log(&self.store.db);
            let is_due = mem::take(&mut self.store.has_news) || self.backup_at.is_some();
            if is_due && database::is_small(&self.store.folders.database()) {
                self.start_backup();
                self.end_backup();
            } else if is_due {
                self.backup_at = Some(Instant::now() + BACKUP_DELAY);
            }
        }
        self.tend();
    }

    fn stop(&mut self) {
        self.flush();
        self.cancel_backup();
        self.store.rescue_backlog();
    }

    fn start_backup(&mut self) {
        // A file that has taken the database's place must not push out the day's backup.
        self.store.check_file();
        if self.store.fault().is_some() {
            return;
        }
        let (folders, jobs) = (self.store.folders.clone(), self.jobs.clone());
        let cancel = Arc::new(Cancel::default());
        let shared = Arc::clone(&cancel);
        let thread = thread::Builder::new().name("backup".into()).spawn(move || {
            let made = backup_files::make(&folders, Utc::now(), &shared);
            jobs.send(Job::BackupEnded(thread::current().id())).ok();
            made
        });
        self.backup = thread.ok().map(|thread| RunningBackup { thread, cancel });
        self.backup_at = None;
    }

    fn backup_thread(&self) -> Option<ThreadId> {
        Some(self.backup.as_ref()?.thread.thread().id())
    }

    /// A backup that finds no room is left for the next time. One that finds damage has it mended.
    fn end_backup(&mut self) {
        let ended = self.backup.take().map(|backup| backup.thread.join());
        if let Some(Ok(Err(Fault::Damage))) = ended {
            self.store.fall_behind(Fault::Damage);
        }
    }

    pub fn cancel_backup(&mut self) {
        let Some(RunningBackup { thread, cancel }) = self.backup.take() else {
            return;
        };
        while !thread.is_finished() {
            cancel.set();
            thread::sleep(Duration::from_millis(1));
        }
        self.backup_at = Some(Instant::now() + BACKUP_DELAY);
    }
}
