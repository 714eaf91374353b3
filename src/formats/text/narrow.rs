//! From what a Chinese keyboard, a word processor or a spreadsheet writes to plain ASCII.

/// Turns full-width forms and unusual spaces and dashes into ASCII, and drops invisible spaces.
pub fn narrow(text: &str) -> String {
    text.chars().filter_map(narrow_char).collect()
}

pub fn narrow_char(c: char) -> Option<char> {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    Some(match c {
        '！'..='～' => char::from_u32(c as u32 - FULL_WIDTH_OFFSET)?,
        '、' => ',',
        '。' => '.',
        '【' => '[',
        '】' => ']',
        '\u{2010}'..='\u{2014}' | '\u{2212}' => '-',
        '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}' => return None,
        _ if c.is_whitespace() && !c.is_ascii() => ' ',
        _ => c,
    })
}

/// A name from a fixed list, in lower case and with hyphens.
pub fn plain_word(word: &str) -> String {
    narrow(word).trim().to_lowercase().replace(['_', ' '], "-")
}

/// `4.0` is four, but `4.000` may be four thousand, and stays as it is.
pub fn without_zero_fraction(number: &str) -> &str {
    number.strip_suffix(".0").or_else(|| number.strip_suffix(".00")).unwrap_or(number)
}
