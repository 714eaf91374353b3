//! The window's handle on the thread that owns the store.

use std::sync::Arc;
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};

use chrono::{DateTime, Utc};

use super::results::Finished;
use super::worker::{Job, StoreWorker};
use super::{Backup, Folders, Health, Placing, ProfileId, Standing, Store};
use crate::game::{Action, Code, Mode, Outcome, Record};
use crate::i18n::{Message, msg};
use crate::rules::{Millis, Step};

/// Jobs run in the order in which they were given. Dropping the last handle waits for them.
#[derive(Clone, Debug)]
pub struct StoreHandle(Arc<Thread>);

#[derive(Debug)]
struct Thread {
    jobs: Sender<Job>,
    handle: Option<JoinHandle<()>>,
}

impl StoreHandle {
    /// `on_trouble` hears of each change from the health at the start: what is not being saved
    /// and why, or `None` when all is well again.
    pub fn start(
        folders: Folders,
        on_trouble: impl Fn(Option<Message>) + Send + 'static,
    ) -> (Self, Health) {
        let (jobs, inbox) = mpsc::channel();
        let (upkeep, health) = StoreWorker::open(&folders, jobs.clone(), Box::new(on_trouble));
        let thread = thread::Builder::new().name("keeper".into());
        let (handle, health) = match thread.spawn(move || upkeep.run(&inbox)) {
            Ok(handle) => (Some(handle), health),
            Err(_) => (None, Health::NotSaving(stopped())),
        };
        (Self(Arc::new(Thread { jobs, handle })), health)
    }

    /// Waits for the answer.
    pub fn ask<T: Send + 'static>(
        &self,
        question: impl FnOnce(&mut Store) -> Result<T, Message> + Send + 'static,
    ) -> Result<T, Message> {
        let (reply, answer) = mpsc::channel();
        self.tell(move |store| Ok(reply.send(question(store)).ok()));
        answer.recv().unwrap_or_else(|_| Err(stopped()))
    }

    /// What a game of this deal would count for, if it began now. Waits.
    pub fn standing(&self, id: ProfileId, code: Code) -> Standing {
        let ask = || self.ask(move |store| store.standing(id, code));
        // A first try that meets damage has it mended before the second.
        ask()
            .or_else(|_| ask())
            .unwrap_or(Standing::of(code.mode, false, &[]))
    }

    /// Replaces the mode's save, and marks the deal seen.
    pub fn begin(&self, id: ProfileId, record: Record, standing: Standing) {
        self.tell(move |store| store.begin(id, record, standing));
    }

    pub fn step(&self, id: ProfileId, mode: Mode, step: Step<Action>) {
        self.tell(move |store| store.step(id, mode, step));
    }

    pub fn clock(&self, id: ProfileId, mode: Mode, ms: Millis) {
        self.tell(move |store| store.clock(id, mode, ms));
    }

    pub fn mark_seen(&self, id: ProfileId, code: Code) {
        self.tell(move |store| store.mark_seen(id, code));
    }

    /// Stores the result and removes its save. `done` runs on the keeper's thread.
    pub fn finish(
        &self,
        profile: ProfileId,
        record: Record,
        outcome: Outcome,
        standing: Standing,
        at: DateTime<Utc>,
        done: impl FnOnce(Option<Placing>) + Send + 'static,
    ) {
        let game = Finished {
            profile,
            record,
            outcome,
            standing,
            at,
        };
        self.tell(move |store| {
            let placing = store.finish(game);
            done(placing.clone().unwrap_or_default());
            placing
        });
    }

    /// Adds what the backup has and the database lacks. Waits.
    pub fn restore_backup(&self, backup: &Backup) -> Result<(), Message> {
        let backup = backup.clone();
        self.ask(move |store| store.restore(&backup))
    }

    /// Waits until all that can be written is on the disk.
    pub fn flush(&self) {
        let (reply, flushed) = mpsc::channel();
        self.0.jobs.send(Job::Flush(reply)).ok();
        flushed.recv().ok();
    }

    fn tell<T>(&self, work: impl FnOnce(&mut Store) -> Result<T, Message> + Send + 'static) {
        let work = Box::new(move |store: &mut Store| work(store).map(drop));
        self.0.jobs.send(Job::Work(work)).ok();
    }
}

impl Drop for Thread {
    fn drop(&mut self) {
        self.jobs.send(Job::Stop).ok();
        // A job may hold the last handle, and a thread cannot wait for itself.
        let is_other = |handle: &JoinHandle<()>| handle.thread().id() != thread::current().id();
        if let Some(handle) = self.handle.take().filter(is_other) {
            handle.join().ok();
        }
    }
}

fn stopped() -> Message {
    msg!("Games, results and profiles are not being saved. Please start Linkslide again.")
}
