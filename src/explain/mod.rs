//! The sentences for the typed errors of the rules and the formats.

mod boards;
mod codes;
mod display;
mod files;
mod link;
mod records;
pub mod rooms;
mod slide;
