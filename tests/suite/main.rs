//! The program as people use it: the commands, and the window through Slint's testing backend.

mod accessibility;
mod classic;
mod commands;
mod custom;
mod daily;
mod harness;
mod haste;
mod menus;
mod modes;
mod monkey;
mod options;
mod pause;
mod pictures;
mod profiles;
mod relax;
mod replays;
mod results;
mod resume;
mod sliding;
mod translations;
mod warnings;
