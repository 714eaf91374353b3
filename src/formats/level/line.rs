//! A level as one line of text, to paste into a chat: its file, compressed, in Base64.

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

/// `None` if it is not meant as a level's line. A chat may have broken, quoted or widened it.
pub fn read(typed: &str, tile_sets: &[&str]) -> Option<Result<Level, LineError>> {
    let text = narrow(typed);
    let text = text.trim_matches(|c: char| c.is_whitespace() || "\"'`“”‘’「」.。".contains(c));
    let (start, rest) = text.split_once(':')?;
    let version: u32 = start
        .to_lowercase()
        .strip_prefix("level")?
        .trim()
        .parse()
        .ok()?;
    Some(match version {
        ..=1 if text.len() <= LONGEST_LINE => unpack(rest, tile_sets),
        ..=1 => Err(LineError::TooLong),
        _ => Err(LineError::NewerVersion),
    })
}

fn unpack(base64: &str, tile_sets: &[&str]) -> Result<Level, LineError> {
    let base64: String = base64.split_whitespace().collect();
    let packed = BASE64_STANDARD_NO_PAD.decode(base64).ok();
    let file = packed.and_then(|it| decompress_to_vec_zlib_with_limit(&it, LONGEST_FILE).ok());
    let text = file
        .and_then(|it| String::from_utf8(it).ok())
        .ok_or(LineError::Damaged)?;
    Level::parse(&text, "", tile_sets).map_err(LineError::Level)
}
