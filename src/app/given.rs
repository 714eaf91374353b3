//! A board that the player gives outright: pasted, typed, or in a file.

use std::path::Path;

use crate::formats::board::notation::{self, Reconstruction};
use crate::formats::board::{self, BoardTextError};
use crate::formats::text;
use crate::game::Setup;
use crate::i18n::{Message, msg};
use crate::rules::{link, slide};

#[derive(Clone, Debug)]
pub enum Given {
    Board(Setup),
    /// A scramble with its solution, which is watched.
    Solved(Reconstruction),
}

impl Given {
    pub const EXTENSIONS: [&str; 3] = ["txt", "csv", "tsv"];

    pub fn is_file_name(path: &Path) -> bool {
        let ending = path.extension().unwrap_or_default();
        Self::EXTENSIONS
            .iter()
            .any(|it| ending.eq_ignore_ascii_case(it))
    }

    /// Whether it was meant as a scramble, right or wrong. The smallest has three tiles.
    pub fn resembles(typed: &str) -> bool {
        let typed = text::narrow(typed);
        let words = typed.split(|c: char| !c.is_alphanumeric() && c != '-');
        words.filter(|word| word.parse::<u8>().is_ok()).count() >= 3 || board::slide(&typed).is_ok()
    }

    pub fn load(path: &Path) -> Result<Self, Message> {
        text::require_regular_file(path)?;
        Self::read(&text::read(path, text::LIMIT)?).map_err(|cause| text::about_file(path, cause))
    }

    /// No text is both: a sliding board has each tile once, and a link board each kind in pairs.
    pub fn read(typed: &str) -> Result<Self, Message> {
        let not_slide = match notation::read(typed) {
            Ok(read) => return Self::sliding(read),
            Err(why @ BoardTextError::Moves(_)) => return Err(why.into()),
            Err(why) => Message::from(why),
        };
        let link = || {
            Ok(Self::Board(Setup::Link(link::Setup::given(board::link(
                typed,
            )?)?)))
        };
        link().map_err(|not_link: Message| {
            msg!(
                "This is no board that can be played.\nAs a sliding puzzle: {}\nAs link-match: {}",
                not_slide,
                not_link
            )
        })
    }

    /// For a field that holds one line, and so no link-match board.
    pub(super) fn scramble(typed: &str) -> Result<Self, Message> {
        Self::sliding(notation::read(typed)?)
    }

    fn sliding(read: Reconstruction) -> Result<Self, Message> {
        slide::Game::new(read.scramble.clone())?;
        Ok(match read.tiles.is_empty() {
            true => Self::Board(Setup::Slide(read.scramble)),
            false => Self::Solved(read),
        })
    }
}
