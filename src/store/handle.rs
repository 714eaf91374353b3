//! The window's handle on the thread that owns the store.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, SendError, Sender};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};

use chrono::{DateTime, Utc};

use super::access::{Health, Opening, Store};
use super::finish::{self, Placing};
use super::folders::Folders;
use super::ids::ProfileId;
use super::results::Finished;
use super::saved_matches::{self, SavedMatch, SeatStep, Sitting};
use super::saves::{self, Save};
use super::sessions::{self, Listed, SessionId};
use super::way_back::{self, WayBack};
use super::worker::{Job, StoreWorker};
use super::{erasure, matches, profiles};
use crate::game::versus::Match;
use crate::game::{Action, Code, Conditions, Mode, Outcome, Record};
use crate::i18n::{Message, msg};
use crate::rules::{Millis, Step};

/// Jobs run in the order in which they were given. Dropping the last handle waits for them.
#[derive(Clone, Debug)]
pub struct StoreHandle(Arc<Thread>);

#[derive(Debug)]
struct Thread {
    jobs: Sender<Job>,
    is_quitting: Arc<AtomicBool>,
    handle: Mutex<Option<JoinHandle<()>>>,
}

impl StoreHandle {
    /// `on_trouble` hears of each change from the health at the start: what is not being saved
    /// and why, or `None` when all is well again.
    pub fn start(
        folders: Folders,
        early: Option<Opening>,
        on_trouble: impl Fn(Option<Message>) + Send + 'static,
    ) -> (Self, Health) {
        let (jobs, inbox) = mpsc::channel();
        let (worker, health) =
            StoreWorker::open(&folders, early, jobs.clone(), Box::new(on_trouble));
        let is_quitting = Arc::clone(&worker.store.is_quitting);
        let thread = thread::Builder::new().name("store".into());
        let (handle, health) = match thread.spawn(move || worker.run(&inbox)) {
            Ok(handle) => (Some(handle), health),
            Err(_) => (None, Health::NotSaving(stopped())),
        };
        (Self(Arc::new(Thread { jobs, is_quitting, handle: Mutex::new(handle) })), health)
    }

    /// Waits for the answer, so it is not for the window's thread.
    pub fn ask<T: Send + 'static>(
        &self,
        question: impl FnOnce(&mut Store) -> Result<T, Message> + Send + 'static,
    ) -> Result<T, Message> {
        self.wait_for(|worker| question(&mut worker.store))
    }

    /// Never waits: `done` runs on the store's thread. A question that fails on damage is asked
    /// once more when that is mended.
    pub fn query<T>(
        &self,
        question: impl Fn(&mut Store) -> Result<T, Message> + Send + 'static,
        done: impl FnOnce(Result<T, Message>) + Send + 'static,
    ) {
        self.with_worker(|worker| worker.answer(question), done);
    }

    /// Tries once more to write what waits. `done` hears why something that was played still does.
    pub fn check_saved(&self, done: impl FnOnce(Option<Message>) + Send + 'static) {
        let check = |worker: &mut StoreWorker| Ok(worker.unsaved_after_retry());
        self.with_worker(check, |cause| done(cause.unwrap_or_default()));
    }

    /// Erases the deleted profiles whose time is up. It waits, so it is not for the window's thread.
    pub fn erase_due(&self, now: DateTime<Utc>) -> Result<(), Message> {
        let find = move |store: &mut Store| Ok((erasure::due(store, now)?, store.folders.clone()));
        let (all, folders) = self.ask(find)?;
        for due in all {
            let due = self.wait_for(|worker| {
                // A backup that is under way would still hold the profile.
                worker.cancel_backup();
                erasure::erase_rows(&mut worker.store, &due).map(|()| due)
            })?;
            erasure::erase_files(&folders, &due)?;
            self.ask(move |store| erasure::mark_erased(store, due.id))?;
        }
        Ok(())
    }

    /// Replaces the save that it shares a place with, and marks the deal seen.
    pub fn begin(&self, id: ProfileId, save: Save) {
        self.tell_for(id, move |store, id| saves::begin(store, id, save));
    }

    pub fn step(&self, id: ProfileId, code: Code, step: Step<Action>) {
        self.tell_for(id, move |store, id| saves::step(store, id, code, step));
    }

    pub fn clock(&self, id: ProfileId, code: Code, ms: Millis) {
        self.tell_for(id, move |store, id| saves::clock(store, id, code, ms));
    }

    pub fn pauses(&self, id: ProfileId, code: Code, count: u32) {
        self.tell_for(id, move |store, id| saves::pauses(store, id, code, count));
    }

    pub fn mark_seen(&self, id: ProfileId, deal: Record) {
        self.tell_for(id, move |store, id| saves::mark_seen(store, id, &deal));
    }

    /// Stores the result and removes its save. `done` runs on the store's thread.
    pub fn finish(
        &self,
        profile: ProfileId,
        record: Record,
        outcome: Outcome,
        conditions: Conditions,
        at: DateTime<Utc>,
        done: impl FnOnce(Option<Placing>) + Send + 'static,
    ) {
        self.tell_for(profile, move |store, profile| {
            let game = Finished { profile, record, outcome, conditions, at };
            let placing = finish::game(store, game);
            done(placing.clone().unwrap_or_default());
            placing
        });
    }

    pub fn start_session(&self, id: ProfileId, mode: Mode) {
        self.tell_for(id, move |store, id| sessions::start(store, id, mode));
    }

    pub fn rename_session(&self, id: ProfileId, mode: Mode, session: SessionId, name: String) {
        self.tell_for(id, move |store, id| sessions::rename(store, id, mode, session, name));
    }

    pub fn delete_solve(&self, id: ProfileId, solve: Listed) {
        self.tell_for(id, move |store, id| sessions::delete_solve(store, id, solve));
    }

    /// Stores the match so far, in place of what the profile had of it. `here` has, for each seat,
    /// the profile of this machine that sat there.
    pub fn keep_match(
        &self,
        profile: ProfileId,
        seat: usize,
        played: Match,
        here: Vec<Option<ProfileId>>,
    ) {
        self.tell_for(profile, move |store, profile| {
            matches::keep(store, profile, seat, played, here)
        });
    }

    pub fn save_match(&self, id: ProfileId, sitting: Sitting, saved: SavedMatch) {
        self.tell_for(id, move |store, id| saved_matches::begin(store, id, sitting, saved));
    }

    pub fn match_steps(&self, id: ProfileId, sitting: Sitting, steps: Vec<SeatStep>, ms: Millis) {
        self.tell_for(id, move |store, _| saved_matches::go_on(store, sitting, &steps, ms));
    }

    pub fn set_way_back(&self, id: ProfileId, way: Option<WayBack>) {
        self.tell_for(id, move |store, id| {
            way_back::write(store, id, way);
            Ok(())
        });
    }

    /// Waits until all that can be written is on the disk, but not for a large backup, nor long
    /// for another program.
    #[cfg(feature = "internals")]
    pub fn flush(&self) {
        self.0.is_quitting.store(true, Ordering::Relaxed);
        let flush = |worker: &mut StoreWorker| {
            worker.flush();
            Ok(())
        };
        self.wait_for(flush).ok();
        self.0.is_quitting.store(false, Ordering::Relaxed);
    }

    /// Writes what is left and ends the thread, as dropping the last handle does.
    pub fn close(&self) {
        self.0.stop();
    }

    fn wait_for<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut StoreWorker) -> Result<T, Message> + Send + 'static,
    ) -> Result<T, Message> {
        let (reply, answer) = mpsc::channel();
        self.with_worker(work, move |outcome| drop(reply.send(outcome)));
        answer.recv().unwrap_or_else(|_| Err(stopped()))
    }

    fn with_worker<T>(
        &self,
        work: impl FnOnce(&mut StoreWorker) -> Result<T, Message> + Send + 'static,
        done: impl FnOnce(Result<T, Message>) + Send + 'static,
    ) {
        let query = Box::new(move |worker: Option<&mut StoreWorker>| {
            done(worker.map_or_else(|| Err(stopped()), work));
        });
        if let Err(SendError(Job::Query(query))) = self.0.jobs.send(Job::Query(query)) {
            query(None);
        }
    }

    fn tell_for<T>(
        &self,
        id: ProfileId,
        work: impl FnOnce(&mut Store, ProfileId) -> Result<T, Message> + Send + 'static,
    ) {
        let work = move |store: &mut Store| work(store, profiles::current_id(store, id)).map(drop);
        self.0.jobs.send(Job::Work(Box::new(work))).ok();
    }
}

impl Thread {
    fn stop(&self) {
        self.is_quitting.store(true, Ordering::Relaxed);
        self.jobs.send(Job::Stop).ok();
        // A job may hold the last handle, and a thread cannot wait for itself.
        let is_other = |handle: &JoinHandle<()>| handle.thread().id() != thread::current().id();
        let handle = self.handle.lock().expect("a panic ends the program").take();
        if let Some(handle) = handle.filter(is_other) {
            handle.join().ok();
        }
    }
}

impl Drop for Thread {
    fn drop(&mut self) {
        self.stop();
    }
}

fn stopped() -> Message {
    msg!("Games, results and profiles are not being saved. Please start Linkslide again.")
}
