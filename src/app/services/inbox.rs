//! How an answer from another thread gets back to whoever asked, and dies if they have gone.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Weak};

/// Has the window look at the app soon. It may be called from any thread.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

/// Kept for as long as some work is wanted. Dropping or renewing it calls that work off.
#[derive(Default)]
pub struct Token(Arc<()>);

/// Two are equal if they are of one token.
#[derive(Clone, Default)]
pub struct WeakToken(Weak<()>);

impl Token {
    pub fn weak(&self) -> WeakToken {
        WeakToken(Arc::downgrade(&self.0))
    }

    pub fn renew(&mut self) -> WeakToken {
        *self = Self::default();
        self.weak()
    }
}

impl WeakToken {
    pub fn is_alive(&self) -> bool {
        self.0.strong_count() > 0
    }
}

impl PartialEq for WeakToken {
    fn eq(&self, other: &Self) -> bool {
        self.0.ptr_eq(&other.0)
    }
}

/// Of replies of the type `R`.
pub struct Inbox<R> {
    sender: Sender<(R, Terms)>,
    replies: Receiver<(R, Terms)>,
    owner: Token,
    /// How many replies the player is waiting for.
    awaited: Arc<AtomicUsize>,
}

pub struct Address<R> {
    sender: Sender<(R, Terms)>,
    wake: Waker,
    awaited: Arc<AtomicUsize>,
    terms: Terms,
}

#[derive(Clone, Default)]
struct Terms {
    token: Option<WeakToken>,
    is_awaited: bool,
}

impl<R> Default for Inbox<R> {
    fn default() -> Self {
        let (sender, replies) = mpsc::channel();
        Self { sender, replies, owner: Token::default(), awaited: Arc::default() }
    }
}

impl<R> Inbox<R> {
    pub fn address(&self, wake: &Waker) -> Address<R> {
        Address {
            sender: self.sender.clone(),
            wake: wake.clone(),
            awaited: self.awaited.clone(),
            terms: Terms::default(),
        }
    }

    pub fn owner(&self) -> WeakToken {
        self.owner.weak()
    }

    pub fn is_waiting(&self) -> bool {
        self.awaited.load(Relaxed) > 0
    }

    /// The next reply that is still wanted.
    pub fn next(&self) -> Option<R> {
        self.replies.try_iter().find_map(|(reply, terms)| {
            self.awaited.fetch_sub(terms.is_awaited.into(), Relaxed);
            terms.token.is_none_or(|it| it.is_alive()).then_some(reply)
        })
    }
}

impl<R> Address<R> {
    pub fn tied_to(mut self, token: WeakToken) -> Self {
        self.terms.token = Some(token);
        self
    }

    /// The inbox is waiting until it has taken the reply.
    pub fn awaited(mut self) -> Self {
        self.awaited.fetch_add(1, Relaxed);
        self.terms.is_awaited = true;
        self
    }

    pub fn send(self, reply: R) {
        if self.sender.send((reply, self.terms)).is_ok() {
            (self.wake)();
        }
    }
}

impl<R> Clone for Address<R> {
    /// The copy is not awaited.
    fn clone(&self) -> Self {
        Self {
            sender: self.sender.clone(),
            wake: self.wake.clone(),
            awaited: self.awaited.clone(),
            terms: Terms { token: self.terms.token.clone(), is_awaited: false },
        }
    }
}
