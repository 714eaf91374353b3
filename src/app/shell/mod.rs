//! The unseen screen at the bottom of the stack. It takes the requests that no other screen does,
//! and owns the work that goes on while the player moves between them.

mod backups;
mod challenges;
mod files;
mod login;
mod quitting;
mod screen;

pub use login::reset_command;
pub use screen::{Imports, Shell};
