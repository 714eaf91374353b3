//! The pages, which fill the window.

pub mod achievements;
pub mod daily;
pub mod editor;
pub mod family;
pub mod gallery;
pub mod history;
pub mod home;
pub mod journey;
pub mod leaderboard;
pub mod level_list;
pub mod level_map;
pub mod match_replay;
pub mod play;
pub mod room;
pub mod room_list;
pub mod sessions;
pub mod statistics;
