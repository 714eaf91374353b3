//! A view for each dialog.

mod account;
mod briefing;
mod code;
mod crop;
mod grown_up;
mod help;
mod lessons;
mod new_game;
mod options;
mod path;
mod plain_board;
mod problem;
mod profiles;
mod question;
mod reasons;
mod sliding_options;
mod transfer;

use super::ui::DialogKind;
use super::view::{Listed, bare, dialog};
use crate::app::dialogs as app;

pub const ALL: &[Listed] = &[
    bare::<app::about::AboutDialog>(DialogKind::About),
    dialog::<app::account::AccountDialog>(DialogKind::LogIn),
    dialog::<app::briefing::BriefingDialog>(DialogKind::Briefing),
    dialog::<app::code::CodeDialog>(DialogKind::Code),
    dialog::<app::crop::CropDialog>(DialogKind::Crop),
    dialog::<app::grown_up::GrownUpDialog>(DialogKind::GrownUp),
    dialog::<app::help::HelpDialog>(DialogKind::Help),
    bare::<app::help::RulesDialog>(DialogKind::Rules),
    dialog::<app::lessons::LessonsDialog>(DialogKind::Lessons),
    dialog::<app::new_game::NewGameDialog>(DialogKind::NewGame),
    dialog::<app::options::OptionsDialog>(DialogKind::Options),
    dialog::<app::sliding_options::SlidingOptionsDialog>(DialogKind::SlidingOptions),
    dialog::<app::path::PathDialog>(DialogKind::Path),
    dialog::<app::problem::ProblemDialog>(DialogKind::Problem),
    dialog::<app::profiles::ProfilesDialog>(DialogKind::Profiles),
    dialog::<app::question::QuestionDialog>(DialogKind::Question),
    dialog::<app::reasons::ReasonsDialog>(DialogKind::Reasons),
    dialog::<app::plain_board::PlainBoardDialog>(DialogKind::PlainBoard),
    dialog::<app::transfer::TransferDialog>(DialogKind::Question),
];
