//! A room: its lobby, or else its match.

mod ladder;
mod lobby;
mod podium;
mod screen;
mod together;
