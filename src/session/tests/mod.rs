//! Whole matches, with no window, thread or clock.

mod coach;
mod matches;
mod modes;
mod rig;
