//! What the window is told to start with.

use std::net::SocketAddr;
use std::path::PathBuf;

use chrono::NaiveDate;

use super::Given;
use crate::formats::level::Level;
use crate::game::Code;
use crate::game::challenge::Challenge;
use crate::i18n::Language;
use crate::room::RoomCode;
use crate::store::Folders;

#[derive(Clone, Debug)]
pub struct Launch {
    pub folders: Folders,
    /// From `--lang`, for this run only.
    pub language: Option<Language>,
    pub target: Option<Target>,
}

/// What `--play` or a pasted text leads to.
#[derive(Clone, Debug)]
pub enum Target {
    Code(Code),
    Level(Level),
    Given(Given),
    /// It has been verified.
    Challenge(Box<Challenge>),
    /// The Daily's page, at this day.
    Daily(NaiveDate),
    Room(Invitation),
    /// As if they had been dropped on the window.
    Files(Vec<PathBuf>),
}

/// A room to join.
#[derive(Clone, Debug)]
pub struct Invitation {
    pub addresses: Vec<SocketAddr>,
    pub code: RoomCode,
    /// In place of the profile's.
    pub name: Option<String>,
}
