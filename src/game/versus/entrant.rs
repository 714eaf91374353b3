//! Who sits in a match, and what they are called.

use std::ops::RangeInclusive;

use serde::{Deserialize, Deserializer, Serialize, de};

use crate::formats::text;
use crate::i18n::{Message, msg};
use crate::rules::Handicap;

pub const SEATS: RangeInclusive<usize> = 2..=6;
pub const STRENGTHS: RangeInclusive<u8> = 1..=5;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrant {
    /// Empty for Guest, and for a bot that goes by its strength.
    #[serde(deserialize_with = "plain_text")]
    pub name: String,
    /// One of [`STRENGTHS`].
    #[serde(deserialize_with = "strength")]
    pub bot: Option<u8>,
    /// It counts only in a match of teams.
    pub is_second_team: bool,
    pub handicap: Handicap,
}

impl Entrant {
    pub fn person(name: &str) -> Self {
        Self { name: text::excerpt(name), ..Self::default() }
    }

    pub fn bot(strength: u8) -> Self {
        Self { bot: Some(strength.clamp(*STRENGTHS.start(), *STRENGTHS.end())), ..Self::default() }
    }

    fn own_name(&self) -> Message {
        match (self.name.as_str(), self.bot) {
            ("", Some(strength)) => bot_name(strength),
            ("", None) => msg!("Guest"),
            (name, _) => name.into(),
        }
    }
}

fn bot_name(strength: u8) -> Message {
    match strength {
        ..=1 => msg!("Snail"),
        2 => msg!("Panda"),
        3 => msg!("Hare"),
        4 => msg!("Tiger"),
        5.. => msg!("Falcon"),
    }
}

/// The second and later of those with one name get a number.
pub fn name(entrants: &[Entrant], seat: usize) -> Message {
    let own = entrants[seat].own_name();
    let is_twin = |other: &&Entrant| other.own_name().to_string() == own.to_string();
    match entrants[..seat].iter().filter(is_twin).count() {
        0 => own,
        earlier => Message::new("{} {}", vec![own, (earlier + 1).into()]),
    }
}

/// The name, and that it is a bot's if it is.
pub fn label(entrants: &[Entrant], seat: usize) -> Message {
    match entrants[seat].bot {
        Some(_) => msg!("{} (bot)", name(entrants, seat)),
        None => name(entrants, seat),
    }
}

fn plain_text<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    Ok(text::excerpt(&String::deserialize(deserializer)?))
}

fn strength<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<u8>, D::Error> {
    match Option::deserialize(deserializer)? {
        Some(wrong) if !STRENGTHS.contains(&wrong) => Err(de::Error::custom("no such strength")),
        strength => Ok(strength),
    }
}
