//! From bytes to text.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::guess::{is_big_endian, without_fence};

const BYTE_ORDER_MARK: char = '\u{feff}';
const DOS_END_OF_FILE: char = '\u{1a}';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DecodeError {
    Binary,
    OtherEncoding { line: usize },
}

/// Reads UTF-8 or UTF-16, with or without a byte-order mark. Every line ending becomes `\n`.
pub fn decode(bytes: &[u8]) -> Result<String, DecodeError> {
    let encoding = match Encoding::for_bom(bytes) {
        Some((marked, _)) => marked,
        None if !bytes.contains(&0) => UTF_8,
        None if is_big_endian(bytes) => UTF_16BE,
        None => UTF_16LE,
    };
    let text = match encoding.decode_without_bom_handling_and_without_replacement(bytes) {
        Some(text) if !text.contains(|c| is_binary(c, encoding)) => text,
        None if encoding == UTF_8 => {
            let valid = &bytes[..Encoding::utf8_valid_up_to(bytes)];
            let line = valid.split(|&byte| byte == b'\n').count();
            return Err(DecodeError::OtherEncoding { line });
        }
        _ => return Err(DecodeError::Binary),
    };
    let text = text
        .trim_end_matches(DOS_END_OF_FILE)
        .replace(BYTE_ORDER_MARK, "")
        .replace("\r\r\n", "\n")
        .replace("\r\n", "\n")
        .replace('\r', "\n");
    Ok(without_fence(&text).unwrap_or(text))
}

/// Most bytes are some character in UTF-16, so control codes are what gives away a binary file.
fn is_binary(c: char, encoding: &Encoding) -> bool {
    c == '\0' || (encoding != UTF_8 && c.is_control() && !c.is_whitespace() && c != DOS_END_OF_FILE)
}
