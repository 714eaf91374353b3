//! Text as people save and type it: encodings, full-width characters, board text and TOML.

mod amend;
mod board;
mod encoding;
mod file;
mod form;
#[cfg(test)]
mod tests;
mod tidy;

use unicode_normalization::UnicodeNormalization;

pub use amend::{Amendment, amend};
pub use board::{Row, board_rows};
pub use encoding::{decode, narrow};
pub use file::{LIMIT, about_file, io_cause, read, read_bytes, write_atomically};
pub use form::Form;

/// The start of something that a person typed, short and plain enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let mut characters = text
        .trim()
        .nfc()
        .map(|c| if c.is_control() { ' ' } else { c });
    let mut shown: String = characters.by_ref().take(LONGEST).collect();
    if characters.next().is_some() {
        shown.push('…');
    }
    shown
}
