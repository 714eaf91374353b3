//! What a key's value may be. It has its words here because the settings' comments quote them.

use crate::i18n::{Message, msg};
use crate::rules::link::MOST_TOOLS;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Allowed {
    Flag,
    Text,
    /// The least and the most.
    Number(i64, i64),
    NumberOr(u32, u32, &'static str),
    Numbers(u32, u32),
    OneOf(Vec<String>),
    SlideSize,
    Keystroke,
    /// A level's hints, bombs or refreshes.
    Tools,
    Stars,
    /// The columns or rows that a level's shape has.
    AsDrawn(usize),
}

impl Allowed {
    pub fn one_of(words: &[impl ToString]) -> Self {
        Self::OneOf(words.iter().map(ToString::to_string).collect())
    }
}

/// Follows "It must be".
impl From<Allowed> for Message {
    fn from(allowed: Allowed) -> Self {
        match allowed {
            Allowed::Flag => msg!("true or false"),
            Allowed::Text => msg!("text in quotes"),
            Allowed::Number(least, most) => msg!("a whole number from {} to {}", least, most),
            Allowed::NumberOr(least, most, word) => {
                msg!("a whole number from {} to {}, or {}", least, most, word)
            }
            Allowed::Numbers(least, most) => {
                msg!("a list of whole numbers from {} to {}", least, most)
            }
            Allowed::OneOf(words) => msg!("one of these: {}", words.join(", ")),
            Allowed::SlideSize => msg!("columns and rows, from 2x2 to 20x20"),
            Allowed::Keystroke => msg!("a letter other than P, a digit, “space” or “none”"),
            Allowed::Tools => msg!("a whole number from 0 to {}, or “unlimited”", MOST_TOOLS),
            Allowed::Stars => {
                msg!("the scores for two and for three stars, the lower first, as in [400, 600]")
            }
            Allowed::AsDrawn(length) => msg!("{} to agree with the shape, or be left out", length),
        }
    }
}
