//! A view for each page.

#![expect(clippy::unit_arg, reason = "`act().into()` is how a screen acts and answers `Go::Stay`")]

mod achievements;
mod daily;
mod editor;
mod family;
mod gallery;
mod history;
mod home;
mod journey;
mod leaderboard;
mod level_list;
mod level_map;
mod match_replay;
mod match_view;
mod play;
mod room;
mod room_list;
mod sessions;
mod statistics;

pub use play::key_name;

use super::ui::{DialogKind, Screen};
use super::view::{Listed, bare, dialog, page};
use crate::app::screens as app;

pub const ALL: &[Listed] = &[
    page::<app::achievements::AchievementsScreen>(Screen::Achievements),
    page::<app::daily::DailyScreen>(Screen::Daily),
    page::<app::editor::EditorScreen>(Screen::Editor),
    bare::<app::editor::LevelRulesDialog>(DialogKind::LevelRules),
    page::<app::family::FamilyScreen>(Screen::Family),
    page::<app::gallery::GalleryScreen>(Screen::Gallery),
    page::<app::history::HistoryScreen>(Screen::History),
    page::<app::home::HomeScreen>(Screen::Home),
    bare::<app::home::SavesDialog>(DialogKind::Saves),
    dialog::<app::journey::PicturesDialog>(DialogKind::Pictures),
    page::<app::leaderboard::LeaderboardScreen>(Screen::Leaderboard),
    page::<app::level_list::LevelListScreen>(Screen::LevelList),
    bare::<app::level_list::RenameLevelDialog>(DialogKind::RenameLevel),
    dialog::<app::level_list::TemplatesDialog>(DialogKind::Templates),
    page::<app::level_map::LevelMapScreen>(Screen::LevelMap),
    page::<app::match_replay::MatchReplayScreen>(Screen::Match),
    page::<app::play::PlayScreen>(Screen::Play),
    bare::<app::room::LadderDialog>(DialogKind::Ladder),
    bare::<app::room::MapsDialog>(DialogKind::Maps),
    page::<app::room::RoomScreen>(Screen::Room),
    page::<app::room_list::RoomListScreen>(Screen::RoomList),
    page::<app::sessions::SessionsScreen>(Screen::Sessions),
    page::<app::statistics::StatisticsScreen>(Screen::Statistics),
];
