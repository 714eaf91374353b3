//! The program around the games: who is logged in, screens, dialogs, and the session's effects.
//! No Slint is in it, and once the window is open it never waits for the disk.
//!
//! [`App`] is the state, made of parts that look after themselves. The public modules are what
//! the player can do to it. The window passes such a deed to [`run::act`], and then draws the
//! state that it finds.

pub mod abilities;
pub mod account;
mod achievements;
pub mod answers;
pub mod backups;
pub mod cropping;
pub mod daily;
mod dialog;
mod file_request;
pub mod files;
mod given;
mod host;
mod launch;
pub mod login;
pub mod look;
mod navigation;
mod notices;
mod options;
pub mod pages;
mod passwords;
pub mod paste;
pub mod pictures;
pub mod play;
pub mod quitting;
mod recognise;
pub mod replays;
pub mod review;
mod reviewing;
pub mod run;
mod screen;
mod searches;
pub mod sliding;
mod solves;
pub mod start;
mod state;
mod table;
pub mod transfer;
mod user_images;
pub mod versus;
pub mod wording;
mod workers;
pub mod workshop;

pub use dialog::{Cropping, Dialog, Form, FormKind, Occasion, OptionsTab, Question};
pub use file_request::FileRequest;
pub use given::Given;
pub use host::{Chosen, FileDialog, Host};
pub use launch::{Invitation, Launch, Play};
pub use notices::Cue;
pub use recognise::{Pasted, recognise};
pub use reviewing::Reviewing;
pub use screen::{Calendar, History, Home, Leaderboard, Period, Road, Screen, Trend};
pub use solves::Solves;
pub use state::App;
pub use table::Table;
pub use user_images::{Look, NUMBERED, OwnSet, RANDOM, UserImages};
pub use workers::{Waker, Worker, Workers};
