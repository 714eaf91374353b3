//! Rooms: on a pretend network, and as the commands run them on loopback.

mod commands;
mod entering;
mod network;
mod playing;
