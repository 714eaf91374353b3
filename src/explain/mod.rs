//! The sentences for the typed errors of the rules and the formats.

mod boards;
mod codes;
mod display;
mod files;
mod link;
pub mod method;
mod records;
pub mod review;
pub mod rooms;
mod slide;
