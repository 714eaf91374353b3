//! Game codes, which name a deal on every machine and in every release.

use std::fmt;
use std::str::FromStr;

use chrono::{Datelike, NaiveDate};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::mode::{self, CodeError, Mode};
use super::modes;
use super::specials::special_on;
use super::variant::is_number;
use crate::formats::text::narrow;
use crate::rules::{Dice, Size};

pub const MAX_SEED: u32 = 999_999_999;

/// The most codes taken from one text: more than a chat message has, and few enough to compare
/// each with all the others.
const MOST_IN_A_TEXT: usize = 100;

/// The modes that have a deal for each date. The third daily has one for each of its boards.
pub const DAILY_MODES: [Mode; 2] = [Mode::CLASSIC, Mode::slide(Size::new(4, 4))];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Code {
    pub mode: Mode,
    pub seed: u32,
}

impl Code {
    /// A new deal, which is never by chance some date's daily one.
    pub fn random(mode: Mode, dice: &mut Dice) -> Self {
        loop {
            let code = Self { mode, seed: dice.below(MAX_SEED as usize + 1) as u32 };
            if code.daily_date().is_none() {
                return code;
            }
        }
    }

    /// The deal whose seed is the date as YYYYMMDD.
    pub fn daily(mode: Mode, date: NaiveDate) -> Self {
        let year = date.year().clamp(0, 9999).unsigned_abs();
        Self { mode, seed: year * 10_000 + date.month() * 100 + date.day() }
    }

    pub fn dailies(date: NaiveDate) -> [Self; 3] {
        [DAILY_MODES[0], DAILY_MODES[1], Mode::special(special_on(date))]
            .map(|mode| Self::daily(mode, date))
    }

    /// Whatever in a text is meant as a code, right or wrong, once each. It may stand among words.
    pub fn all_in(text: &str) -> Vec<Result<Self, CodeError>> {
        if let Ok(code) = text.parse() {
            return vec![Ok(code)];
        }
        let text = narrow(text).to_ascii_lowercase();
        let words = text.split(|c: char| !c.is_ascii_alphanumeric() && !"-×".contains(c));
        let mut found = Vec::new();
        for word in words {
            // A dash may join it to the words before and after.
            let parts: Vec<&str> = word.split('-').collect();
            let first = parts.iter().position(|part| modes::named(part).is_some());
            let last = parts.iter().rposition(|part| part.starts_with(char::is_numeric));
            if let Some(code) = first.zip(last).and_then(|(first, last)| parts.get(first..=last))
                && let read = code.join("-").parse()
                && !code.is_empty()
                && !found.contains(&read)
            {
                found.push(read);
            }
            if found.len() == MOST_IN_A_TEXT {
                break;
            }
        }
        found
    }

    /// The date whose daily deal this is, if any.
    pub fn daily_date(self) -> Option<NaiveDate> {
        self.date().filter(|&date| Self::dailies(date).contains(&self))
    }

    /// The date that its seed spells, if any.
    pub fn date(self) -> Option<NaiveDate> {
        let year = i32::try_from(self.seed / 10_000).ok()?;
        NaiveDate::from_ymd_opt(year, self.seed / 100 % 100, self.seed % 100)
            .filter(|_| (1000..=9999).contains(&year))
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.mode, self.seed)
    }
}

impl FromStr for Code {
    type Err = CodeError;

    fn from_str(typed: &str) -> Result<Self, CodeError> {
        let words = mode::words(typed);
        let family = Mode::family_of(&words)?;
        let [_, details @ .., seed] = words.as_slice() else {
            return Err(CodeError::Unfit(family));
        };
        let mode = Mode::read(family, details)?;
        match seed.parse() {
            Ok(number @ 0..=MAX_SEED) if is_number(seed) => Ok(Self { mode, seed: number }),
            _ => Err(CodeError::Seed(mode)),
        }
    }
}

impl Serialize for Code {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Code {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(|_| de::Error::custom("no game code"))
    }
}
