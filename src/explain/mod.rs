//! The sentences for the typed errors of the layers below, and the names of their things.

mod boards;
pub mod challenges;
mod codes;
mod display;
mod files;
pub mod format;
pub mod lessons;
mod link;
pub mod method;
pub mod network;
pub mod reasons;
mod records;
pub mod review;
pub mod rooms;
pub mod ruling;
mod slide;
pub mod slidysim;
