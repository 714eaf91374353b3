//! An adapter for each of the window's globals, which fills it from the app's state.

mod account;
mod achievements;
mod all;
mod arena;
mod boards;
mod briefing;
mod cards;
mod choice;
mod colours;
mod context;
mod crop;
mod daily;
mod editor;
mod effects;
mod help;
mod history;
mod home;
mod leaderboard;
mod link;
mod lobby;
mod modes;
mod options;
mod pages;
mod podium;
mod prompts;
mod result_card;
mod statistics;

mod review;
mod rooms;
mod seats;
mod shelf;
mod shell;
mod sliding;
mod solves;
mod table;

pub use all::Views;
pub use context::{byte, cell, place};
pub use editor::{BRUSHES, SYMMETRIES};
pub use link::allowance;
pub use options::set as set_option;
pub use review::step_at;
pub use shell::dialog_kinds;
