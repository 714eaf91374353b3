//! Exporting and importing a backup: its questions, its progress, and cancelling it.

mod state;
pub mod steps;

pub use state::{Ask, Transfer};
