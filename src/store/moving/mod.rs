//! Moving house: profiles go into one file, and are merged in elsewhere.
//!
//! Whatever takes a [`Store`](super::Store) is quick. The rest may take long, and is for another
//! thread: it tells of its [`Progress`], and can be cancelled.

mod archive;
mod belongings;
mod export;
mod import;
mod progress;
mod questions;
mod workspace;

pub use export::{Replace, Snapshot, Travellers};
pub use import::{Arrival, finish_interrupted, finish_takeover};
pub use progress::Progress;
pub use questions::{Change, Lock, Question};

pub const EXTENSION: &str = "lsbackup";
