//! A level as one line of text, to paste into a chat: its file, compressed, in Base64.

use base64::alphabet::STANDARD;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};
use base64::prelude::{BASE64_STANDARD_NO_PAD, Engine};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

use super::file::{Level, LevelError};
use super::sketch::Sketch;
use crate::formats::text::narrow;

/// Its figure is the version of the line.
const START: &str = "level1:";
/// In characters. The largest board, with every cell drawn at random, takes under half.
pub const LONGEST_LINE: usize = 2_000;
const LONGEST_FILE: usize = 16 << 10;
const BEST_COMPRESSION: u8 = 10;
/// zlib's header at that compression, in Base64.
const HEADER: &str = "eN";
/// Letters in a row that no word of a chat has, and any line does.
const LONGER_THAN_A_WORD: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LineError {
    TooLong,
    /// Its checksum disagrees.
    Damaged,
    NewerVersion,
    Level(LevelError),
}

/// It holds none of the file's comments.
pub fn write(level: &Level) -> String {
    let packed = compress_to_vec_zlib(Sketch::of(level).to_toml(None).as_bytes(), BEST_COMPRESSION);
    format!("{START}{}", BASE64_STANDARD_NO_PAD.encode(packed))
}

/// The first line in a text, or `None` if nothing is meant as one. A chat may have broken, quoted
/// or widened it, and put words around it.
pub fn read(typed: &str, tile_sets: &[&str]) -> Option<Result<Level, LineError>> {
    let text = narrow(typed);
    let lower = text.to_ascii_lowercase();
    lower.match_indices("level").find_map(|(at, name)| {
        let rest = text[at + name.len()..].trim_start();
        let after_version = rest.trim_start_matches(|c: char| c.is_ascii_digit());
        let version: u32 = rest[..rest.len() - after_version.len()].parse().ok()?;
        let body = after_version.trim_start().strip_prefix(':')?.trim_start();
        let first_word = body.chars().take_while(|&c| is_base64(c)).count();
        // “Level 2: hard!” is no line, but one that is cut off early is.
        let is_stump = lower[at..].starts_with(START) && first_word == body.trim_end().len();
        let is_line = body.starts_with(HEADER) || first_word >= LONGER_THAN_A_WORD || is_stump;
        is_line.then(|| match version {
            ..=1 => unpack(body, tile_sets),
            _ => Err(LineError::NewerVersion),
        })
    })
}

fn is_base64(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '+' || c == '/'
}

/// Words that follow the line pass for more of it. They do no harm, since zlib marks its own end.
fn unpack(body: &str, tile_sets: &[&str]) -> Result<Level, LineError> {
    let letters = body.chars().filter(|&c| !c.is_whitespace() && c != '>');
    let most = LONGEST_LINE - START.len();
    let mut base64: String = letters.take_while(|&c| is_base64(c)).take(most).collect();
    let flaw = if base64.len() == most { LineError::TooLong } else { LineError::Damaged };
    // One last letter is less than a byte.
    if base64.len() % 4 == 1 {
        base64.pop();
    }
    let engine = GeneralPurpose::new(&STANDARD, NO_PAD.with_decode_allow_trailing_bits(true));
    let packed = engine.decode(base64).ok();
    let file = packed.and_then(|it| decompress_to_vec_zlib_with_limit(&it, LONGEST_FILE).ok());
    let text = file.and_then(|it| String::from_utf8(it).ok()).ok_or(flaw)?;
    Level::parse(&text, "", tile_sets).map_err(LineError::Level)
}
