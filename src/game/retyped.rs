//! JSON that a person has typed again, in capitals or in full-width characters.

use serde::de::IgnoredAny;
use serde_json::value::RawValue;

use crate::formats::text::narrow_char;

const WIDE_QUOTE: char = '＂';
const WIDE_BACKSLASH: char = '＼';

pub struct Retyped<'a> {
    typed: &'a str,
    /// Whether full-width quotation marks enclose strings, and are not just part of a name.
    has_wide_quotes: bool,
    /// Narrowed and in lower case. Lines keep their numbers.
    pub plain: String,
}

impl<'a> Retyped<'a> {
    pub fn new(typed: &'a str) -> Self {
        let with = |has_wide_quotes| Self {
            typed,
            has_wide_quotes,
            plain: (typed.chars().flat_map(|c| fold(c, has_wide_quotes))).collect(),
        };
        let usual = with(false);
        match serde_json::from_str::<IgnoredAny>(&usual.plain) {
            Err(error) if error.is_syntax() => with(true),
            _ => usual,
        }
    }

    /// A string that was read from `plain`, letter for letter as it was typed.
    pub fn as_typed(&self, string: &RawValue) -> Option<String> {
        let start = string.get().as_ptr().addr() - self.plain.as_ptr().addr();
        let inside = start + 1..start + string.get().len() - 1;
        let mut offset = 0;
        let typed = self.typed.chars().filter(|&c| {
            let is_inside = inside.contains(&offset);
            offset += fold(c, self.has_wide_quotes)
                .map(char::len_utf8)
                .sum::<usize>();
            is_inside
        });
        serde_json::from_str(&format!("\"{}\"", String::from_iter(typed))).ok()
    }
}

fn fold(c: char, has_wide_quotes: bool) -> impl Iterator<Item = char> {
    let stays = c == WIDE_BACKSLASH || (c == WIDE_QUOTE && !has_wide_quotes);
    let narrowed = if stays { Some(c) } else { narrow_char(c) };
    narrowed.into_iter().flat_map(char::to_lowercase)
}
