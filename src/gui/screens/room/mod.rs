//! A room: its lobby, or else its match.

mod lobby;
mod podium;
mod screen;
