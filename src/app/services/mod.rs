//! What every screen may use. None of it knows which screens there are.

mod all;
mod desktop;
mod inbox;
mod notices;
mod options;
mod solver;
mod user_images;
mod workers;

pub use all::Services;
pub use desktop::{Chosen, Desktop, FileDialog};
pub use inbox::{Address, Inbox, Token, Waker, WeakToken};
pub use notices::{Cue, Topic};
pub use options::{Options, remember};
pub use solver::TableLease;
pub use user_images::{Look, NUMBERED, OwnSet, RANDOM, UserImages};
pub use workers::{Worker, Workers};
