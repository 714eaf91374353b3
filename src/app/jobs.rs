//! Slow work on other threads, whose answers come back to the thread that asked.

use std::collections::HashMap;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use super::Waker;

/// Each lane is one thread, started at first need. Work in one never waits for another's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Lane {
    /// Searches that the player is waiting for.
    Hints,
    /// Searches that may take seconds.
    Proofs,
    /// Settings, passwords, photos and records.
    Files,
    FileDialog,
    Painting,
}

type Job = Box<dyn FnOnce() + Send>;
type Reply<T> = Box<dyn FnOnce(&mut T) + Send>;

/// The workers of an owner `T`. They end when it is dropped.
pub struct Jobs<T> {
    lanes: HashMap<Lane, Sender<Job>>,
    inbox: Receiver<Reply<T>>,
    post: Post<T>,
}

/// Lets any thread leave something for the owner to do.
pub struct Post<T> {
    outbox: Sender<Reply<T>>,
    wake: Waker,
}

impl<T: 'static> Jobs<T> {
    pub fn new(wake: Waker) -> Self {
        let (outbox, inbox) = mpsc::channel();
        Self {
            lanes: HashMap::new(),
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
        lane: Lane,
        work: impl FnOnce() -> Answer + Send + 'static,
        then: impl FnOnce(&mut T, Answer) + Send + 'static,
    ) {
        let post = self.post();
        let job: Job = Box::new(move || {
            let answer = work();
            post.send(move |owner| then(owner, answer));
        });
        let queue = self.lanes.entry(lane).or_insert_with(start_worker);
        if let Err(mpsc::SendError(job)) = queue.send(job) {
            // The system refused a thread. Slow is better than never.
            self.lanes.remove(&lane);
            job();
        }
    }

    pub fn next_reply(&self) -> Option<Reply<T>> {
        self.inbox.try_recv().ok()
    }

    /// Returns when the lane has done all that it was given.
    pub fn wait_for(&self, lane: Lane) {
        if let Some(queue) = self.lanes.get(&lane) {
            let (marker, passed) = mpsc::channel::<()>();
            queue.send(Box::new(move || drop(marker))).ok();
            passed.recv().ok();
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

fn start_worker() -> Sender<Job> {
    let (queue, jobs) = mpsc::channel::<Job>();
    let work = move || jobs.into_iter().for_each(|job| job());
    thread::Builder::new()
        .name("worker".into())
        .spawn(work)
        .ok();
    queue
}
