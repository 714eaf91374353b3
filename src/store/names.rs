//! What may be a profile's name, and when two names are the same.

use caseless::Caseless;
use icu_properties::CodePointSetData;
use icu_properties::props::DefaultIgnorableCodePoint;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;

use crate::i18n::{Message, msg};

/// In characters as a reader counts them: a letter with its accents is one, and so is an emoji.
const LONGEST: usize = 24;

/// The longest emoji has ten code points. Far more than that is a tower of accents.
const MOST_CODE_POINTS: usize = LONGEST * 10;

const GUEST_NAMES: [&str; 5] = ["guest", "访客", "游客", "訪客", "遊客"];

/// The name as it is stored and shown.
pub(super) fn tidy(typed: &str) -> Result<String, Message> {
    let is_padding = |c: char| c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}');
    let name: String = typed.trim_matches(is_padding).nfc().collect();
    let key = key(&name);
    if key.chars().all(|c| c == ' ' || is_combining_mark(c)) {
        Err(msg!("Type a name."))
    } else if name.contains(is_control) {
        Err(msg!("A name cannot hold tabs, line breaks or other control characters."))
    } else if name.graphemes(true).count() > LONGEST || name.chars().count() > MOST_CODE_POINTS {
        Err(msg!("A name can have at most {} characters.", LONGEST))
    } else if GUEST_NAMES.contains(&key.as_str()) {
        Err(msg!("That name is kept for playing without a profile. Choose another."))
    } else {
        Ok(name)
    }
}

/// Unicode's compatibility caseless form, with single spaces and nothing invisible.
pub(super) fn key(name: &str) -> String {
    let visible = name.chars().filter(|&c| !is_invisible(c));
    let once = visible.nfd().default_case_fold().nfkd();
    let folded: String = once.default_case_fold().nfkc().collect();
    folded.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// "Ann 2", cut so as to be no longer than a name may be.
pub(super) fn numbered(name: &str, number: u32) -> String {
    let ending = format!(" {number}");
    let start: String = name.graphemes(true).take(LONGEST - ending.len()).collect();
    start + &ending
}

/// Also those that break a line, or turn the text after them around.
fn is_control(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Unicode's default-ignorable code points, and the blank Braille cell. Some scripts and emoji
/// need them, so they may stand in a name, but they do not tell two names apart.
pub(super) fn is_invisible(c: char) -> bool {
    CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(c) || c == '\u{2800}'
}
