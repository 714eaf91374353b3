//! A level as one line of text, which holds its file.

use super::file::{Level, LevelError};
use super::sketch::Sketch;
use crate::formats::line::{LineFlaw, LineKind};

/// In characters. The largest board fits, with every cell drawn at random.
pub const LONGEST_LINE: usize = 4_000;
const LINE: LineKind = LineKind { name: "level", longest: LONGEST_LINE, most_bytes: 16 << 10 };

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LineError {
    Flaw(LineFlaw),
    Level(LevelError),
}

/// It holds none of the file's comments.
pub fn write(level: &Level) -> String {
    LINE.write(Sketch::of(level).to_toml(None).as_bytes())
}

/// The first in a text, or `None` if nothing is meant as one.
pub fn read(typed: &str, tile_sets: &[&str]) -> Option<Result<Level, LineError>> {
    let file = LINE.read(typed)?.and_then(|it| String::from_utf8(it).or(Err(LineFlaw::Damaged)));
    let level = |text: String| Level::parse(&text, "", tile_sets).map_err(LineError::Level);
    Some(file.map_err(LineError::Flaw).and_then(level))
}
