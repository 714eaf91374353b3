//! The record file: one JSON object, with a field or a step on each line.

use std::path::Path;

use chrono::{DateTime, SecondsFormat, Utc};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::error::Category;

use super::{Action, Code, GameKind, Outcome, Record, Replay, Setup};
use crate::formats::text;
use crate::i18n::{Message, msg};
use crate::rules::{Millis, Step};

const VERSION: u64 = 1;

/// Room for about 200,000 steps.
pub(super) const SIZE_LIMIT: u64 = 4 << 20;

/// The fields that hold a person's own words, which are read exactly as they stand.
const FREE_TEXT: [&str; 2] = ["profile", "title"];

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
}

#[derive(Deserialize)]
struct Body<S, A> {
    setup: S,
    steps: Vec<(Millis, A)>,
}

impl Replay {
    pub const EXTENSION: &str = "linkslide";

    pub fn to_text(&self) -> String {
        let (record, outcome) = (&self.record, &self.outcome);
        let finished_at = self
            .finished_at
            .to_rfc3339_opts(SecondsFormat::AutoSi, true);
        let steps: Vec<_> = (record.steps.iter())
            .map(|step| format!("\n{}", json(&(step.at, &step.action))))
            .collect();
        let fields = [
            ("linkslide_record", json(&VERSION)),
            ("code", json(&record.code.to_string())),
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
        let lines = fields.map(|(key, value)| format!("\"{key}\": {value}"));
        format!("{{\n{}\n}}\n", lines.join(",\n"))
    }

    /// Reads a record without judging it: that is for [`Replay::verify`].
    pub fn load(path: &Path) -> Result<Self, Message> {
        Self::parse(&text::read(path, SIZE_LIMIT)?).map_err(|cause| text::about_file(path, cause))
    }

    pub(super) fn parse(text: &str) -> Result<Self, Message> {
        let text = plain(text);
        check_version(&text)?;
        let head: Head = read(&text)?;
        let code: Code = head.code.parse()?;
        let (setup, steps) = match code.mode.game() {
            GameKind::Slide => read_body(&text, Setup::Slide, Action::Slide)?,
            GameKind::Link => read_body(&text, Setup::Link, Action::Link)?,
        };
        Ok(Self {
            profile: head.profile,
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
            record: Record {
                code,
                title: head.title,
                look: head.look,
                setup,
                steps,
            },
        })
    }
}

/// The JSON of a setup, an action or a plain value.
pub fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("records hold no map whose keys are not text")
}

/// Reads `[[at, action], ...]`, as a record file has it.
pub fn steps_from_json(game: GameKind, json: &str) -> serde_json::Result<Vec<Step<Action>>> {
    Ok(match game {
        GameKind::Slide => steps(serde_json::from_str(json)?, Action::Slide),
        GameKind::Link => steps(serde_json::from_str(json)?, Action::Link),
    })
}

fn check_version(text: &str) -> Result<(), Message> {
    let is_object = text.trim_start().starts_with('{');
    let label = is_object.then(|| read::<Label>(text)).transpose()?;
    match label.and_then(|label| label.linkslide_record) {
        Some(VERSION) => Ok(()),
        None | Some(0) => Err(msg!("This is not a Linkslide record.")),
        Some(newer) => Err(msg!(
            "It is a version {} record from a newer Linkslide, and this one reads version {}. Please update Linkslide.",
            newer,
            VERSION
        )),
    }
}

fn read_body<S: DeserializeOwned, A: DeserializeOwned>(
    text: &str,
    setup: fn(S) -> Setup,
    action: fn(A) -> Action,
) -> Result<(Setup, Vec<Step<Action>>), Message> {
    let body: Body<S, A> = read(text)?;
    Ok((setup(body.setup), steps(body.steps, action)))
}

fn steps<A>(log: Vec<(Millis, A)>, action: fn(A) -> Action) -> Vec<Step<Action>> {
    let step = |(at, inner)| Step {
        at,
        action: action(inner),
    };
    log.into_iter().map(step).collect()
}

fn read<T: DeserializeOwned>(text: &str) -> Result<T, Message> {
    serde_json::from_str(text).map_err(|error| {
        let line = error.line();
        let detail = error.to_string();
        let detail = detail
            .rsplit_once(" at line ")
            .map_or(&*detail, |(cause, _)| cause);
        let detail: String = detail.chars().take(200).collect();
        match error.classify() {
            Category::Eof => msg!("Line {}: the record is cut short.", line),
            Category::Data => msg!(
                "Line {}: the record is incomplete or wrong ({}).",
                line,
                detail
            ),
            Category::Syntax | Category::Io => {
                msg!("Line {}: this is not valid JSON ({}).", line, detail)
            }
        }
    })
}

/// Narrows and lower-cases all but the free text. Lines keep their numbers.
fn plain(typed: &str) -> String {
    let fold = |piece: &str| text::narrow(piece).to_lowercase();
    let mut plain = String::with_capacity(typed.len());
    let mut rest = typed;
    let mut after_free_key = false;
    while let Some((between, string, after)) = next_string(rest) {
        let between = fold(between);
        let is_free = after_free_key && between.trim() == ":";
        let string = if is_free {
            string.to_owned()
        } else {
            fold(string)
        };
        after_free_key = !is_free && FREE_TEXT.contains(&string.as_str());
        plain.extend([&between, "\"", &string, "\""]);
        rest = after;
    }
    plain + &fold(rest)
}

/// What comes before, inside and after the first pair of quotation marks.
fn next_string(text: &str) -> Option<(&str, &str, &str)> {
    const QUOTES: [char; 2] = ['"', '＂'];
    let (before, rest) = text.split_once(QUOTES)?;
    // A name between plain quotation marks may hold a full-width one.
    let closers = if text[before.len()..].starts_with('"') {
        &QUOTES[..1]
    } else {
        &QUOTES
    };
    let mut characters = rest.char_indices();
    while let Some((index, character)) = characters.next() {
        if character == '\\' {
            characters.next();
        } else if closers.contains(&character) {
            return Some((before, &rest[..index], characters.as_str()));
        }
    }
    None
}
