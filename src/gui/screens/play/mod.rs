//! The play screen.

mod result_actions;
mod result_card;
mod review;
mod screen;
mod sliding;
mod solve_rows;
pub mod solves;

pub use screen::show_playback;
pub use sliding::key_name;
