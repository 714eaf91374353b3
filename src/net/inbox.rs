//! What has arrived, until the room takes it. While it is full nothing more is read, so a peer
//! that sends faster than the room can work fills only its own queue.

use std::collections::VecDeque;
use std::sync::{Condvar, Mutex, MutexGuard};

use super::limits::{MOST_UNREAD_BYTES, MOST_UNREAD_MESSAGES};
use super::threads::held;
use crate::room::Incoming;

pub struct Inbox {
    wake: Box<dyn Fn() + Send + Sync>,
    state: Mutex<State>,
    emptied: Condvar,
}

#[derive(Default)]
struct State {
    queue: VecDeque<Incoming>,
    bytes: usize,
    is_closed: bool,
}

impl Inbox {
    /// `wake` is called whenever it stops being empty.
    pub fn new(wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self { wake: Box::new(wake), state: Mutex::default(), emptied: Condvar::new() }
    }

    /// Waits until there is room.
    pub fn put(&self, incoming: Incoming) {
        let is_full = |state: &mut State| {
            state.queue.len() >= MOST_UNREAD_MESSAGES || state.bytes >= MOST_UNREAD_BYTES
        };
        let state = held(self.emptied.wait_while(self.state(), is_full));
        self.push(state, incoming);
    }

    /// For the room's own thread, which would wait for itself.
    pub fn put_at_once(&self, incoming: Incoming) {
        self.push(self.state(), incoming);
    }

    pub fn take(&self) -> Vec<Incoming> {
        let mut state = self.state();
        state.bytes = 0;
        self.emptied.notify_all();
        state.queue.drain(..).collect()
    }

    /// From now on it keeps nothing, and nobody waits for it.
    pub fn close(&self) {
        self.state().is_closed = true;
        self.take();
    }

    fn push(&self, mut state: MutexGuard<State>, incoming: Incoming) {
        if state.is_closed {
            return;
        }
        if let Incoming::Message(_, bytes) = &incoming {
            state.bytes += bytes.len();
        }
        state.queue.push_back(incoming);
        let is_first = state.queue.len() == 1;
        drop(state);
        if is_first {
            (self.wake)();
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        held(self.state.lock())
    }
}
