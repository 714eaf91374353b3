//! From bytes to text.

use encoding_rs::{Encoding, UTF_8};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DecodeError {
    Binary,
    OtherEncoding { line: usize },
}

/// Reads UTF-8, or UTF-16 with its byte-order mark. Every line ending becomes `\n`.
pub fn decode(bytes: &[u8]) -> Result<String, DecodeError> {
    let (text, encoding, has_errors) = UTF_8.decode(bytes);
    if text.contains('\0') || (has_errors && encoding != UTF_8) {
        return Err(DecodeError::Binary);
    }
    if has_errors {
        let valid = &bytes[..Encoding::utf8_valid_up_to(bytes)];
        let line = valid.split(|&byte| byte == b'\n').count();
        return Err(DecodeError::OtherEncoding { line });
    }
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    Ok(without_fence(&text).unwrap_or(text))
}

/// Text copied from a chat may come inside a Markdown code fence. Its lines keep their numbers.
fn without_fence(text: &str) -> Option<String> {
    let (before, opened) = text.split_once("```").filter(|(before, _)| before.trim().is_empty())?;
    let inside = opened.trim_end().strip_suffix("```")?;
    Some(before.to_owned() + &inside[inside.find('\n')?..])
}
