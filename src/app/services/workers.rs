//! The threads for slow work.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::mpsc::{self, Sender};
use std::thread;
use std::time::Duration;

use thread_priority::ThreadPriority;

/// Of 99. At the very lowest, a search would never end while another program fills the cores.
const LOW_PRIORITY: u8 = 25;

/// Each is one thread, started at first need. Work in one never waits for another's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Worker {
    /// Searches that the player is waiting for.
    Hints,
    /// Searches that may take seconds. They give way to play.
    Proofs,
    /// They give way too.
    Reviews,
    /// Settings, passwords, exports and removals. Quitting waits for these.
    Files,
    /// Reading the player's own pictures and levels.
    Albums,
    /// Files from outside, which may be huge or slow.
    Imports,
    FileDialog,
    /// Finding a computer by its name.
    Lookups,
    Painting,
    /// The backdrop, which no board's picture should wait for.
    Scenery,
}

type Job = Box<dyn FnOnce() + Send>;

/// They end when this is dropped.
#[derive(Default)]
pub struct Workers(RefCell<HashMap<Worker, Sender<Job>>>);

impl Workers {
    pub fn spawn(&self, worker: Worker, job: impl FnOnce() + Send + 'static) {
        let mut queues = self.0.borrow_mut();
        let queue = queues.entry(worker).or_insert_with(|| start_worker(worker));
        if let Err(mpsc::SendError(job)) = queue.send(Box::new(job)) {
            // The system refused a thread. Slow is better than never.
            queues.remove(&worker);
            job();
        }
    }

    /// Returns when the worker has done all that it was given.
    pub fn wait_for(&self, worker: Worker, at_most: Duration) {
        if let Some(queue) = self.0.borrow().get(&worker) {
            let (marker, passed) = mpsc::channel::<()>();
            queue.send(Box::new(move || drop(marker))).ok();
            passed.recv_timeout(at_most).ok();
        }
    }
}

fn start_worker(worker: Worker) -> Sender<Job> {
    let (queue, jobs) = mpsc::channel::<Job>();
    let work = move || {
        if matches!(worker, Worker::Proofs | Worker::Reviews) {
            give_way();
        }
        jobs.into_iter().for_each(|job| job());
    };
    thread::Builder::new().name("worker".into()).spawn(work).ok();
    queue
}

fn give_way() {
    if let Ok(low) = LOW_PRIORITY.try_into() {
        thread_priority::set_current_thread_priority(ThreadPriority::Crossplatform(low)).ok();
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;

    fn niceness() -> i32 {
        let stat = std::fs::read_to_string("/proc/thread-self/stat").unwrap();
        stat.split(' ').nth(18).unwrap().parse().unwrap()
    }

    #[test]
    fn proofs_and_reviews_give_way_and_hints_do_not() {
        let workers = Workers::default();
        let seen = [Worker::Proofs, Worker::Reviews, Worker::Hints].map(|worker| {
            let (sender, answer) = mpsc::channel();
            workers.spawn(worker, move || sender.send(niceness()).unwrap());
            answer.recv().unwrap()
        });
        assert!(seen[0] >= 9 && seen[1] >= 9, "{seen:?}");
        assert_eq!(seen[2], niceness());
    }
}
