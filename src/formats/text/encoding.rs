//! From bytes to text, and from what a Chinese keyboard types to ASCII.

use crate::i18n::{Message, msg};

const BYTE_ORDER_MARK: char = '\u{feff}';
const DOS_END_OF_FILE: char = '\u{1a}';

/// Reads UTF-8 or UTF-16, with or without a byte-order mark. Every line ending becomes `\n`.
pub fn decode(bytes: &[u8]) -> Result<String, Message> {
    let text = match bytes {
        [0xff, 0xfe, ..] => from_utf16(bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] => from_utf16(bytes, u16::from_be_bytes),
        _ if !bytes.contains(&0) => Some(from_utf8(bytes)?),
        _ if is_big_endian(bytes) => from_utf16(bytes, u16::from_be_bytes),
        _ => from_utf16(bytes, u16::from_le_bytes),
    };
    let text = text.filter(|text| !text.contains('\0')).ok_or_else(|| {
        msg!("This is not plain text. Save it as a text file with the encoding UTF-8.")
    })?;
    let text = text
        .trim_end_matches(DOS_END_OF_FILE)
        .replace(BYTE_ORDER_MARK, "")
        .replace("\r\r\n", "\n")
        .replace("\r\n", "\n")
        .replace('\r', "\n");
    Ok(without_fence(&text).unwrap_or(text))
}

/// Without a mark, UTF-16 shows its order in what parts the words. Any zero byte would not do:
/// 一 is U+4E00.
fn is_big_endian(bytes: &[u8]) -> bool {
    let units = bytes.as_chunks::<2>().0;
    let count = |unit: fn([u8; 2]) -> u16| {
        let is_divider = |code| u8::try_from(code).is_ok_and(|code| b" \t\r\n,;=".contains(&code));
        units.iter().filter(|&&pair| is_divider(unit(pair))).count()
    };
    match count(u16::from_be_bytes).cmp(&count(u16::from_le_bytes)) {
        std::cmp::Ordering::Equal => bytes.first() == Some(&0),
        order => order.is_gt(),
    }
}

/// Text copied from a chat may come inside a Markdown code fence. Its lines keep their numbers.
fn without_fence(text: &str) -> Option<String> {
    let (before, opened) = text
        .split_once("```")
        .filter(|(before, _)| before.trim().is_empty())?;
    let inside = opened.trim_end().strip_suffix("```")?;
    Some(before.to_owned() + &inside[inside.find('\n')?..])
}

fn from_utf8(bytes: &[u8]) -> Result<String, Message> {
    str::from_utf8(bytes).map(str::to_owned).map_err(|error| {
        let line = 1 + bytes[..error.valid_up_to()].iter().filter(|&&byte| byte == b'\n').count();
        msg!(
            "Line {}: the text is in another encoding, such as GBK. Save it as UTF-8: in Notepad, choose File, Save As, and set Encoding to UTF-8.",
            line
        )
    })
}

fn from_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<String> {
    let (pairs, []) = bytes.as_chunks::<2>() else {
        return None;
    };
    let text: String = char::decode_utf16(pairs.iter().copied().map(unit))
        .collect::<Result<_, _>>()
        .ok()?;
    // Most bytes are some character in UTF-16, so control codes are what gives away a binary file.
    let binary = |c: char| c.is_control() && !c.is_whitespace() && c != DOS_END_OF_FILE;
    (!text.contains(binary)).then_some(text)
}

/// Turns full-width forms and unusual spaces and dashes into ASCII, and drops invisible spaces.
pub fn narrow(text: &str) -> String {
    text.chars().filter_map(narrow_char).collect()
}

pub(super) fn narrow_char(c: char) -> Option<char> {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    Some(match c {
        '！'..='～' => char::from_u32(c as u32 - FULL_WIDTH_OFFSET)?,
        '、' => ',',
        '。' => '.',
        '【' => '[',
        '】' => ']',
        '\u{2010}'..='\u{2014}' | '\u{2212}' => '-',
        '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | BYTE_ORDER_MARK => return None,
        _ if c.is_whitespace() && !c.is_ascii() => ' ',
        _ => c,
    })
}
