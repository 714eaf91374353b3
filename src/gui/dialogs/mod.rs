//! A view for each dialog.

mod about;
mod account;
mod briefing;
mod crop;
mod help;
mod lessons;
mod new_game;
mod options;
mod path;
mod problem;
mod profiles;
mod question;
mod transfer;

pub use options::show_sliding;

use super::view::{Listed, listed};
use crate::app::dialogs as app;

pub const ALL: &[Listed] = &[
    listed::<app::about::AboutDialog>(),
    listed::<app::account::AccountDialog>(),
    listed::<app::briefing::BriefingDialog>(),
    listed::<app::crop::CropDialog>(),
    listed::<app::help::HelpDialog>(),
    listed::<app::help::RulesDialog>(),
    listed::<app::lessons::LessonsDialog>(),
    listed::<app::new_game::NewGameDialog>(),
    listed::<app::options::OptionsDialog>(),
    listed::<app::options::SlidingOptionsDialog>(),
    listed::<app::path::PathDialog>(),
    listed::<app::problem::ProblemDialog>(),
    listed::<app::profiles::ProfilesDialog>(),
    listed::<app::question::QuestionDialog>(),
    listed::<app::quick_game::QuickGameDialog>(),
    listed::<app::transfer::TransferDialog>(),
];
