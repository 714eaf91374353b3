//! Slow work on other threads, whose answers come back to the thread that asked.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;
use thread_priority::ThreadPriority;

/// Of 99. At the very lowest, a search would never end while another program fills the cores.
const LOW_PRIORITY: u8 = 25;

/// Has the window look at the app soon. It may be called from any thread.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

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
}

type Job = Box<dyn FnOnce() + Send>;
type Reply<T> = Box<dyn FnOnce(&mut T) + Send>;

/// The workers of an owner `T`. They end when it is dropped.
pub struct Workers<T> {
    queues: HashMap<Worker, Sender<Job>>,
    inbox: Receiver<Reply<T>>,
    post: Post<T>,
}

/// Lets any thread leave something for the owner to do.
pub struct Post<T> {
    outbox: Sender<Reply<T>>,
    wake: Waker,
}

impl<T: 'static> Workers<T> {
    pub fn new(wake: Waker) -> Self {
        let (outbox, inbox) = mpsc::channel();
        Self {
            queues: HashMap::new(),
            inbox,
            post: Post { outbox, wake },
        }
    }

    pub fn post(&self) -> Post<T> {
        Post {
            outbox: self.post.outbox.clone(),
            wake: self.post.wake.clone(),
        }
    }

    pub fn run<Answer: Send + 'static>(
        &mut self,
        worker: Worker,
        work: impl FnOnce() -> Answer + Send + 'static,
        then: impl FnOnce(&mut T, Answer) + Send + 'static,
    ) {
        let post = self.post();
        let job: Job = Box::new(move || {
            let answer = work();
            post.send(move |owner| then(owner, answer));
        });
        let queue = self
            .queues
            .entry(worker)
            .or_insert_with(|| start_worker(worker));
        if let Err(mpsc::SendError(job)) = queue.send(job) {
            // The system refused a thread. Slow is better than never.
            self.queues.remove(&worker);
            job();
        }
    }

    pub fn next_reply(&self) -> Option<Reply<T>> {
        self.inbox.try_recv().ok()
    }

    /// Blocks until there is one.
    pub fn wait_for_reply(&self) -> Option<Reply<T>> {
        self.inbox.recv().ok()
    }

    /// Returns when the worker has done all that it was given.
    pub fn wait_for(&self, worker: Worker, at_most: Duration) {
        if let Some(queue) = self.queues.get(&worker) {
            let (marker, passed) = mpsc::channel::<()>();
            queue.send(Box::new(move || drop(marker))).ok();
            passed.recv_timeout(at_most).ok();
        }
    }
}

impl<T> Post<T> {
    pub fn send(&self, reply: impl FnOnce(&mut T) + Send + 'static) {
        if self.outbox.send(Box::new(reply)).is_ok() {
            (self.wake)();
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
    thread::Builder::new()
        .name("worker".into())
        .spawn(work)
        .ok();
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
        let (mut workers, mut seen) = (Workers::<Vec<i32>>::new(Arc::new(|| {})), Vec::new());
        for worker in [Worker::Proofs, Worker::Reviews, Worker::Hints] {
            workers.run(worker, niceness, Vec::push);
            workers.wait_for_reply().unwrap()(&mut seen);
        }
        assert!(seen[0] >= 9 && seen[1] >= 9, "{seen:?}");
        assert_eq!(seen[2], niceness());
    }
}
