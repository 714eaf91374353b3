//! What a challenge's line holds, in postcard's encoding. The order of the fields never changes.

use chrono::DateTime;
use serde::{Deserialize, Serialize};

use super::moves::Moves;
use crate::formats::line::{LineFlaw, LineKind};
use crate::formats::text;
use crate::game::{Code, CodeError, Mode, Outcome, Record, Replay, Setup, json};
use crate::images;
use crate::rules::Millis;
use crate::rules::link::Pace;

/// In characters. The longest run fits.
pub const LONGEST_CHALLENGE: usize = 200_000;
const LINE: LineKind =
    LineKind { name: "challenge", longest: LONGEST_CHALLENGE, most_bytes: 1 << 20 };

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub replay: Replay,
    /// The challenge that it was a race against, if any.
    pub answered: Option<Answered>,
}

/// As much of a game as decides a race, and lets its player's computer know it again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answered {
    pub name: String,
    won: bool,
    score: u32,
    ms: Millis,
    moves: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChallengeError {
    Line(LineFlaw),
    Code(CodeError),
}

#[derive(Serialize, Deserialize)]
struct Packed {
    code: String,
    name: String,
    title: String,
    look: String,
    /// In seconds since 1970.
    finished_at: i64,
    pace: Pace,
    /// Its JSON, unless the code and the pace give it.
    setup: Option<String>,
    answered: Option<Answered>,
    moves: Moves,
}

impl Challenge {
    /// A lesson, a child's step or a shared board is no game to race.
    pub fn suits(mode: Mode) -> bool {
        mode.lesson().or(mode.step()).is_none() && !mode.is_shared()
    }

    /// The game must have been verified. It carries no photo, nor the name of one.
    pub fn to_line(&self) -> Result<String, ChallengeError> {
        let Replay { profile, finished_at, record, .. } = &self.replay;
        let (code, pace) = (record.code, record.pace());
        require_suitable(code)?;
        let packed = Packed {
            code: code.to_string(),
            name: profile.clone(),
            title: record.title.clone(),
            look: if images::is_own(&record.look) { "random".into() } else { record.look.clone() },
            finished_at: finished_at.timestamp(),
            pace,
            setup: (dealt(code, pace).as_ref() != Ok(&record.setup)).then(|| json(&record.setup)),
            answered: self.answered.clone(),
            moves: Moves::of(record).ok_or(DAMAGED)?,
        };
        let bytes = postcard::to_allocvec(&packed).or(Err(DAMAGED))?;
        let line = LINE.write(&bytes);
        let fits = line.len() < LINE.longest && bytes.len() < LINE.most_bytes;
        fits.then_some(line).ok_or(ChallengeError::Line(LineFlaw::TooLong))
    }

    /// The first in a text, or `None` if nothing is meant as one. It is not judged: that is for
    /// [`Replay::verify`].
    pub fn find(text: &str) -> Option<Result<Self, ChallengeError>> {
        Some(LINE.read(text)?.map_err(ChallengeError::Line).and_then(|it| Self::unpack(&it)))
    }

    pub fn unpack(bytes: &[u8]) -> Result<Self, ChallengeError> {
        let packed: Packed = postcard::from_bytes(bytes).or(Err(DAMAGED))?;
        let code: Code = packed.code.parse().map_err(ChallengeError::Code)?;
        require_suitable(code)?;
        let setup = match packed.setup {
            Some(setup) => Setup::from_json(code.mode.game(), &setup).or(Err(DAMAGED))?,
            None => dealt(code, packed.pace).map_err(ChallengeError::Code)?,
        };
        let [name, title, look] =
            [packed.name, packed.title, packed.look].map(|it| text::excerpt(&it));
        let mut record = Record { code, title, look, setup, steps: Vec::new() };
        record.steps = packed.moves.steps(&record).ok_or(DAMAGED)?;
        let replay = Replay {
            profile: name,
            finished_at: DateTime::from_timestamp(packed.finished_at, 0).ok_or(DAMAGED)?,
            outcome: record.replay().map(|game| game.outcome()).unwrap_or_default(),
            record,
            is_challenge: true,
        };
        let answered = packed.answered.map(|it| Answered { name: text::excerpt(&it.name), ..it });
        Ok(Self { replay, answered })
    }
}

impl Answered {
    pub fn of(replay: &Replay) -> Self {
        let Outcome { won, score, ms, moves, .. } = replay.outcome;
        Self { name: replay.profile.clone(), won, score, ms, moves }
    }

    pub fn outcome(&self) -> Outcome {
        let Self { won, score, ms, moves, .. } = *self;
        Outcome { won, score, ms, moves, ..Outcome::default() }
    }
}

const DAMAGED: ChallengeError = ChallengeError::Line(LineFlaw::Damaged);

fn require_suitable(code: Code) -> Result<(), ChallengeError> {
    let unfit = ChallengeError::Code(CodeError::Unfit(code.mode.family()));
    Challenge::suits(code.mode).then_some(()).ok_or(unfit)
}

fn dealt(code: Code, pace: Pace) -> Result<Setup, CodeError> {
    let mut setup = Setup::of(code)?;
    if let Setup::Link(link) = &mut setup {
        link.set_pace(pace);
    }
    Ok(setup)
}
