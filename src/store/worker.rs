//! The store's thread. Between jobs it retries a disk that failed, starts backups, and tells the
//! window of trouble. With none of that to do, it sleeps.

use std::mem;
use std::sync::mpsc::{Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use chrono::Utc;

use super::access::{Health, Store};
use super::fault::Fault;
use super::folders::Folders;
use super::{backup_files, database};
use crate::i18n::Message;

const RETRY_EVERY: Duration = Duration::from_secs(2);

/// Keeps a backup away from the start of the program, and from a result's animation.
const BACKUP_DELAY: Duration = Duration::from_secs(2);

type Work = Box<dyn FnOnce(&mut Store) -> Result<(), Message> + Send>;
/// Gets no worker if the thread could not be started.
type Query = Box<dyn FnOnce(Option<&mut StoreWorker>) + Send>;
type Listener = Box<dyn Fn(Option<Message>) + Send>;

pub(super) enum Job {
    Work(Work),
    Query(Query),
    Flush(Sender<()>),
    BackupEnded,
    Stop,
}

pub(super) struct StoreWorker {
    store: Store,
    jobs: Sender<Job>,
    on_trouble: Listener,
    told: Option<Message>,
    retry_at: Option<Instant>,
    backup_at: Option<Instant>,
    /// A large database takes seconds to copy, which no job should wait for.
    backup: Option<JoinHandle<Result<(), Fault>>>,
}

impl StoreWorker {
    pub fn open(folders: &Folders, jobs: Sender<Job>, on_trouble: Listener) -> (Self, Health) {
        let existed = folders.database().exists();
        let (mut store, health) = Store::open(folders);
        store.has_worker = true;
        store.has_news = existed && health == Health::Sound;
        let worker = Self {
            told: store.trouble(),
            store,
            jobs,
            on_trouble,
            retry_at: None,
            backup_at: None,
            backup: None,
        };
        (worker, health)
    }

    pub fn run(mut self, inbox: &Receiver<Job>) {
        loop {
            self.tend();
            let job = match self.next_chore() {
                Some(at) => inbox
                    .recv_timeout(at.saturating_duration_since(Instant::now()))
                    .ok(),
                None => inbox.recv().ok(),
            };
            match job {
                Some(Job::Work(work)) => {
                    if let Err(refusal) = work(&mut self.store) {
                        self.store.notice = Some(refusal);
                    }
                }
                Some(Job::Query(query)) => query(Some(&mut self)),
                Some(Job::Flush(reply)) => {
                    self.flush();
                    reply.send(()).ok();
                }
                Some(Job::BackupEnded) => self.end_backup(),
                Some(Job::Stop) => return self.flush(),
                None => {}
            }
        }
    }

    pub fn answer<T>(
        &mut self,
        question: impl Fn(&mut Store) -> Result<T, Message>,
    ) -> Result<T, Message> {
        match question(&mut self.store) {
            Err(_) if self.store.met_damage.get() => {
                self.tend();
                question(&mut self.store)
            }
            answer => answer,
        }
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
        if mem::take(&mut self.store.has_news) {
            self.backup_at.get_or_insert(now + BACKUP_DELAY);
        }
        match self.store.fault() {
            Some(Fault::Damage) if self.retry_at.is_none() => self.retry(),
            Some(_) if *self.retry_at.get_or_insert(now + RETRY_EVERY) <= now => self.retry(),
            None if self.next_chore().is_some_and(|at| at <= now) => self.start_backup(),
            _ => {}
        }
        let trouble = self.store.trouble();
        if trouble != self.told {
            (self.on_trouble)(trouble.clone());
            self.told = trouble;
        }
    }

    fn retry(&mut self) {
        // The file may have to be set aside, and then nobody should be reading it.
        self.end_backup();
        self.store.catch_up();
        self.retry_at = self.store.fault().map(|_| Instant::now() + RETRY_EVERY);
    }

    fn flush(&mut self) {
        if self.store.fault().is_some() {
            self.retry();
        }
        if self.store.fault().is_none() {
            database::fold_log(&self.store.db);
            // Quitting does not wait for a large copy, which the next start will make.
            if database::is_small(&self.store.folders.database()) {
                self.end_backup();
                if self.backup_at.is_some() {
                    self.start_backup();
                    self.end_backup();
                }
            }
        }
        self.tend();
    }

    fn start_backup(&mut self) {
        let (folders, jobs) = (self.store.folders.clone(), self.jobs.clone());
        let thread = thread::Builder::new().name("backup".into()).spawn(move || {
            let made = backup_files::make(&folders, Utc::now());
            jobs.send(Job::BackupEnded).ok();
            made
        });
        (self.backup, self.backup_at) = (thread.ok(), None);
    }

    /// A backup that finds no room is left for the next time. One that finds damage is news.
    fn end_backup(&mut self) {
        if let Some(Ok(Err(Fault::Damage))) = self.backup.take().map(JoinHandle::join) {
            self.store.fall_behind(Fault::Damage);
        }
    }
}
