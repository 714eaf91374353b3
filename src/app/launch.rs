//! What the window is told to start with.

use crate::formats::level::Level;
use crate::game::Code;
use crate::i18n::Language;
use crate::store::Folders;

#[derive(Clone, Debug)]
pub struct Launch {
    pub folders: Folders,
    /// From `--lang`, for this run only.
    pub language: Option<Language>,
    pub play: Option<Play>,
}

#[derive(Clone, Debug)]
pub enum Play {
    Code(Code),
    Level(Level),
}
