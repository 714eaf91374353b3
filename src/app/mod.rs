//! The program around the games: the [`Services`], and a stack of screens that use them.
//! No Slint is in it, and once the window is open it never waits for the disk.

#![expect(clippy::unit_arg, reason = "`act().into()` is how a screen acts and answers `Go::Stay`")]

mod command;
pub mod dialogs;
mod first_try;
pub mod lessons;
pub mod levels;
pub mod live;
pub mod mode_choice;
pub mod opening;
mod screen;
pub mod screens;
pub mod services;
pub mod shell;
mod stack;
pub mod start;
mod status;
#[cfg(test)]
mod tests;

pub use command::{Command, Request};
pub use screen::{Callback, Context, Go, Screen};
pub use services::{Services, Token, Topic, WeakToken, Worker};
pub use stack::App;
pub use status::{Abilities, Status};
