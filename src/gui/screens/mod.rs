//! A view for each page.

mod achievements;
mod daily;
mod editor;
mod gallery;
mod history;
mod home;
mod leaderboard;
mod level_list;
mod level_map;
mod match_replay;
mod match_view;
mod play;
mod room;
mod room_list;
mod statistics;

pub use play::key_name;

use super::view::{Listed, listed};
use crate::app::screens as app;

pub const ALL: &[Listed] = &[
    listed::<app::achievements::AchievementsScreen>(),
    listed::<app::daily::DailyScreen>(),
    listed::<app::editor::EditorScreen>(),
    listed::<app::editor::LevelRulesDialog>(),
    listed::<app::gallery::GalleryScreen>(),
    listed::<app::history::HistoryScreen>(),
    listed::<app::home::HomeScreen>(),
    listed::<app::home::SavesDialog>(),
    listed::<app::leaderboard::LeaderboardScreen>(),
    listed::<app::level_list::LevelListScreen>(),
    listed::<app::level_list::RenameLevelDialog>(),
    listed::<app::level_list::TemplatesDialog>(),
    listed::<app::level_map::LevelMapScreen>(),
    listed::<app::match_replay::MatchReplayScreen>(),
    listed::<app::play::PlayScreen>(),
    listed::<app::room::MapsDialog>(),
    listed::<app::room::RoomScreen>(),
    listed::<app::room_list::RoomListScreen>(),
    listed::<app::statistics::StatisticsScreen>(),
];
