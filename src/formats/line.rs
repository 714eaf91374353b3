//! Bytes as one line of text, to paste into a chat: a name, a version, and zlib in Base64.

use base64::alphabet::STANDARD;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};
use base64::prelude::{BASE64_STANDARD, Engine};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use crate::formats::text::narrow;

const VERSION: u32 = 1;
const BEST_COMPRESSION: u8 = 10;
/// zlib's header at that compression, in Base64.
const HEADER: &str = "eN";
/// Letters in a row that no word of a chat has, and any line does.
const LONGER_THAN_A_WORD: usize = 24;

pub struct LineKind {
    pub name: &'static str,
    /// In characters.
    pub longest: usize,
    pub most_bytes: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineFlaw {
    TooLong,
    /// Its checksum disagrees.
    Damaged,
    NewerVersion,
}

impl LineKind {
    pub fn write(&self, bytes: &[u8]) -> String {
        self.start() + pack(bytes).trim_end_matches('=')
    }

    /// The first such line in a text, or `None` if nothing is meant as one. A chat may have broken,
    /// quoted or widened it, and put words around it.
    pub fn read(&self, typed: &str) -> Option<Result<Vec<u8>, LineFlaw>> {
        let text = narrow(typed);
        let lower = text.to_ascii_lowercase();
        lower.match_indices(self.name).find_map(|(at, name)| {
            let rest = text[at + name.len()..].trim_start();
            let after_version = rest.trim_start_matches(|c: char| c.is_ascii_digit());
            let version: u32 = rest[..rest.len() - after_version.len()].parse().ok()?;
            let body = after_version.trim_start().strip_prefix(':')?.trim_start();
            let first_word = body.chars().take_while(|&c| is_base64(c)).count();
            // “Level 2: hard!” is no line, but one that is cut off early is.
            let is_stump =
                lower[at..].starts_with(&self.start()) && first_word == body.trim_end().len();
            let is_line = body.starts_with(HEADER) || first_word >= LONGER_THAN_A_WORD || is_stump;
            is_line.then(|| match version {
                ..=VERSION => unpack(body, self.longest - self.start().len(), self.most_bytes),
                _ => Err(LineFlaw::NewerVersion),
            })
        })
    }

    fn start(&self) -> String {
        format!("{}{VERSION}:", self.name)
    }
}

pub(super) fn pack(bytes: &[u8]) -> String {
    BASE64_STANDARD.encode(compress_to_vec_zlib(bytes, BEST_COMPRESSION))
}

/// Words that follow the line pass for more of it. They do no harm, since zlib marks its own end.
pub(super) fn unpack(body: &str, most: usize, most_bytes: usize) -> Result<Vec<u8>, LineFlaw> {
    let letters = body.chars().filter(|&c| !c.is_whitespace() && c != '>');
    let mut base64: String = letters.take_while(|&c| is_base64(c)).take(most).collect();
    let flaw = if base64.len() == most { LineFlaw::TooLong } else { LineFlaw::Damaged };
    // One last letter is less than a byte.
    if base64.len() % 4 == 1 {
        base64.pop();
    }
    let engine = GeneralPurpose::new(&STANDARD, NO_PAD.with_decode_allow_trailing_bits(true));
    let packed = engine.decode(base64).map_err(|_| flaw)?;
    decompress_to_vec_zlib_with_limit(&packed, most_bytes).map_err(|error| {
        if error.status == TINFLStatus::HasMoreOutput { LineFlaw::TooLong } else { flaw }
    })
}

fn is_base64(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '+' || c == '/'
}
