//! Text from outside, made safe to show: names, file names and what a message quotes.

use icu_properties::CodePointSetData;
use icu_properties::props::{
    DefaultIgnorableCodePoint, EmojiComponent, JoinControl, VariationSelector,
};
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

/// In characters as a reader counts them.
const LONGEST: usize = 40;

/// The longest emoji has ten code points. Far more than that is a tower of accents.
const MOST_CODE_POINTS: usize = LONGEST * 10;

/// Puts a space for each control code and line break, and drops what hides or turns text around.
pub fn clean(text: &str) -> String {
    cleaned(text).collect()
}

/// The start of something that a person typed, short and clean enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    let mut rest = cleaned(text).skip_while(|c| c.is_whitespace()).nfc();
    let start: String = rest.by_ref().take(MOST_CODE_POINTS).collect();
    let mut characters = start.trim_end().graphemes(true);
    let mut shown: String = characters.by_ref().take(LONGEST).collect();
    if characters.next().is_some() || rest.any(|c| !c.is_whitespace()) {
        shown.push('…');
    }
    shown
}

fn cleaned(text: &str) -> impl Iterator<Item = char> {
    let is_break = |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}');
    text.chars().filter(|&c| !is_hidden(c)).map(move |c| if is_break(c) { ' ' } else { c })
}

/// Invisible, and no part of an emoji or of a word's spelling. Every direction control is so.
fn is_hidden(c: char) -> bool {
    const MONGOLIAN_VOWEL_SEPARATOR: char = '\u{180e}';
    CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(c)
        && !CodePointSetData::new::<JoinControl>().contains(c)
        && !CodePointSetData::new::<VariationSelector>().contains(c)
        && !CodePointSetData::new::<EmojiComponent>().contains(c)
        && c != MONGOLIAN_VOWEL_SEPARATOR
}
