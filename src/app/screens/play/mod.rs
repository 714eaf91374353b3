//! One game on its board: played, raced, tried out, watched or reviewed.

mod commands;
mod copying;
mod hand;
mod helping;
mod out_of_time;
mod review;
mod reviewing;
mod screen;
mod sliding;
pub mod watching;

pub use reviewing::Reviewing;
pub use screen::{PlayScreen, Role, SeatInMatch};
