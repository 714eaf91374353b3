//! The file of a match, which shares its extension with that of a single game.

use std::path::Path;

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::series::Match;
use crate::formats::text::{self, FileError};
use crate::game::replay::{SIZE_LIMIT, read};
use crate::game::{RecordError, Replay, json};

const MATCH_VERSION: u64 = 1;

/// What a record file holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Recorded {
    Game(Box<Replay>),
    Match(Box<Match>),
}

#[derive(Deserialize)]
struct Label<T> {
    linkslide_match: T,
}

#[derive(Serialize)]
struct Labelled<'a> {
    linkslide_match: u64,
    #[serde(flatten)]
    played: &'a Match,
}

impl Recorded {
    pub const SIZE_LIMIT: u64 = SIZE_LIMIT;

    /// Reads a record without judging it.
    pub fn load(path: &Path) -> Result<Self, FileError<RecordError>> {
        text::load(path, SIZE_LIMIT, Self::parse)
    }

    pub fn parse(typed: &str) -> Result<Self, RecordError> {
        if !typed.trim_start().starts_with('{') || read::<Label<IgnoredAny>>(typed).is_err() {
            return Ok(Self::Game(Box::new(Replay::parse(typed)?)));
        }
        match read::<Label<u64>>(typed)?.linkslide_match {
            MATCH_VERSION => Ok(Self::Match(read(typed)?)),
            0 => Err(RecordError::NotARecord),
            newer => Err(RecordError::NewerVersion(newer)),
        }
    }

    pub fn to_text(&self) -> String {
        match self {
            Self::Game(replay) => replay.to_text(),
            Self::Match(played) => {
                json(&Labelled { linkslide_match: MATCH_VERSION, played }) + "\n"
            }
        }
    }

    pub fn file_name(&self) -> String {
        let stem = match self {
            Self::Game(replay) => replay.record.code.to_string(),
            Self::Match(played) => format!("match-{}", played.finished_at.format("%Y%m%d-%H%M%S")),
        };
        format!("{stem}.{}", Replay::EXTENSION)
    }
}
