//! A finished game, and its file: one JSON object, with a field or a step on each line.

use chrono::{DateTime, SecondsFormat, Utc};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::error::Category;

use super::json::{json, steps};
use super::verify::{self, VerifyError};
use super::{Action, Code, CodeError, GameKind, Outcome, Record, Setup};
use crate::formats::text;
use crate::rules::{Millis, Step};

pub const VERSION: u64 = 1;

/// Room for about 200,000 steps.
pub(super) const SIZE_LIMIT: u64 = 4 << 20;

/// A finished game as it is watched, raced and exported.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    /// The player's name, which is empty for Guest.
    pub profile: String,
    pub finished_at: DateTime<Utc>,
    pub outcome: Outcome,
    pub record: Record,
    /// It came from a friend as a line, so a race against it counts in their tally.
    pub is_challenge: bool,
}

/// Why a text is no record. A detail is the JSON reader's own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RecordError {
    NotARecord,
    NewerVersion(u64),
    CutShort { line: usize },
    NotJson { line: usize, detail: String },
    WrongValue { line: usize, detail: String },
    Code(CodeError),
}

/// All that is certain of a file of any version.
#[derive(Deserialize)]
struct Label {
    linkslide_record: Option<u64>,
}

#[derive(Deserialize)]
struct Head {
    code: String,
    profile: String,
    finished_at: DateTime<Utc>,
    #[serde(default)]
    title: String,
    #[serde(default)]
    look: String,
    won: bool,
    score: u32,
    ms: Millis,
    moves: u32,
    assisted: bool,
    stars: u8,
    stage: u8,
    #[serde(default)]
    challenge: bool,
}

#[derive(Deserialize)]
struct Log<S, A> {
    setup: S,
    steps: Vec<(Millis, A)>,
}

impl Replay {
    pub const EXTENSION: &str = "linkslide";

    pub fn to_text(&self) -> String {
        let (record, outcome) = (&self.record, &self.outcome);
        let finished_at = self.finished_at.to_rfc3339_opts(SecondsFormat::AutoSi, true);
        let steps: Vec<_> = record.steps.iter().map(|step| format!("\n{}", json(step))).collect();
        let fields = [
            ("linkslide_record", json(&VERSION)),
            ("code", json(&record.code)),
            ("profile", json(&self.profile)),
            ("finished_at", json(&finished_at)),
            ("title", json(&record.title)),
            ("look", json(&record.look)),
            ("won", json(&outcome.won)),
            ("score", json(&outcome.score)),
            ("ms", json(&outcome.ms)),
            ("moves", json(&outcome.moves)),
            ("assisted", json(&outcome.assisted)),
            ("stars", json(&outcome.stars)),
            ("stage", json(&outcome.stage)),
            ("setup", json(&record.setup)),
            ("steps", format!("[{}\n]", steps.join(","))),
        ];
        let fields =
            fields.into_iter().chain(self.is_challenge.then(|| ("challenge", json(&true))));
        let lines: Vec<_> = fields.map(|(key, value)| format!("\"{key}\": {value}")).collect();
        format!("{{\n{}\n}}\n", lines.join(",\n"))
    }

    /// Reads a record without judging it: that is for [`Replay::verify`].
    #[cfg(any(test, feature = "internals"))]
    pub fn load(path: &std::path::Path) -> Result<Self, text::FileError<RecordError>> {
        text::load(path, SIZE_LIMIT, Self::parse)
    }

    pub fn parse(text: &str) -> Result<Self, RecordError> {
        check_version(text)?;
        let head: Head = read(text)?;
        let code: Code = head.code.parse().map_err(RecordError::Code)?;
        let (setup, steps) = match code.mode.game() {
            GameKind::Slide if code.mode.is_shared() => read_body(text, Setup::Slide, |it| it)?,
            GameKind::Link if code.mode.is_shared() => read_body(text, Setup::Link, |it| it)?,
            GameKind::Slide => read_body(text, Setup::Slide, Action::Slide)
                .or_else(|why| read_body(text, Setup::Series, Action::Slide).map_err(|_| why))?,
            GameKind::Link => read_body(text, Setup::Link, Action::Link)?,
        };
        Ok(Self {
            profile: text::clean(&head.profile),
            finished_at: head.finished_at,
            outcome: Outcome {
                won: head.won,
                score: head.score,
                ms: head.ms,
                moves: head.moves,
                assisted: head.assisted,
                stars: head.stars,
                stage: head.stage,
            },
            record: Record { code, title: text::clean(&head.title), look: head.look, setup, steps },
            is_challenge: head.challenge,
        })
    }

    /// Plays the record again, and names the first thing that disagrees.
    ///
    /// This is no proof against cheating: a program can write a legal record with any times.
    pub fn verify(&self) -> Result<(), VerifyError> {
        verify::check(&self.record, self.outcome)
    }
}

fn check_version(text: &str) -> Result<(), RecordError> {
    let is_object = text.trim_start().starts_with('{');
    let label = is_object.then(|| read::<Label>(text)).transpose()?;
    match label.and_then(|label| label.linkslide_record) {
        Some(VERSION) => Ok(()),
        None | Some(0) => Err(RecordError::NotARecord),
        Some(newer) => Err(RecordError::NewerVersion(newer)),
    }
}

fn read_body<S: DeserializeOwned, A: DeserializeOwned>(
    text: &str,
    setup: fn(S) -> Setup,
    action: fn(A) -> Action,
) -> Result<(Setup, Vec<Step<Action>>), RecordError> {
    let body: Log<S, A> = read(text)?;
    Ok((setup(body.setup), steps(body.steps, action)))
}

pub(super) fn read<'a, T: Deserialize<'a>>(text: &'a str) -> Result<T, RecordError> {
    serde_json::from_str(text).map_err(|error| {
        let line = error.line();
        let detail = error.to_string();
        let detail = detail.rsplit_once(" at line ").map_or(&*detail, |(cause, _)| cause);
        let detail: String = text::clean(detail).chars().take(200).collect();
        match error.classify() {
            Category::Eof => RecordError::CutShort { line },
            Category::Data => RecordError::WrongValue { line, detail },
            Category::Syntax | Category::Io => RecordError::NotJson { line, detail },
        }
    })
}
