//! The dialogs, which are small screens. One that only shows a part of its page is declared beside
//! that page.

pub mod about;
pub mod account;
pub mod briefing;
pub mod code;
pub mod crop;
pub mod grown_up;
pub mod help;
pub mod lessons;
pub mod new_game;
pub mod options;
pub mod own_images;
mod passwords;
pub mod path;
pub mod plain_board;
pub mod problem;
pub mod profiles;
pub mod question;
pub mod reasons;
pub mod sliding_options;
pub mod transfer;
