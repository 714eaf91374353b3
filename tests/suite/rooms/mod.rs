//! Rooms: on a pretend network, on real sockets, and as the commands run them.

mod commands;
mod entering;
mod leaving;
mod network;
mod playing;
mod protocol;
mod shared_boards;
mod sharing;
mod wire;
