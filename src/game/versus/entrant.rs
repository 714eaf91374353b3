//! Who sits in a match, and what they are called.

use std::ops::RangeInclusive;

use serde::{Deserialize, Deserializer, Serialize, de};

use super::bots;
use crate::formats::text;
use crate::i18n::{Message, msg};
use crate::rules::Handicap;

pub const SEATS: RangeInclusive<usize> = 2..=6;
/// The bots that the command line offers, by their numbers.
pub const STRENGTHS: RangeInclusive<u8> = 1..=5;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrant {
    /// Empty for Guest, and for a bot that goes by its strength.
    #[serde(deserialize_with = "plain_text")]
    pub name: String,
    /// The number of one of the ladder's.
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

    pub fn bot(number: u8) -> Self {
        Self { bot: Some(bots::numbered(number).number), ..Self::default() }
    }
}

/// A bot's name, and the tile face that is its portrait.
type Character = (fn() -> Message, &'static str);

/// For a bot whose own is in the match already.
const SPARES: [Character; 5] = [
    (|| msg!("Koala"), "koala"),
    (|| msg!("Otter"), "otter"),
    (|| msg!("Zebra"), "zebra"),
    (|| msg!("Hedgehog"), "hedgehog"),
    (|| msg!("Flamingo"), "flamingo"),
];

fn character(entrants: &[Entrant], seat: usize) -> Option<Character> {
    let is_twin = |&at: &usize| {
        entrants[at].bot.is_some() && entrants[..at].iter().any(|it| it.bot == entrants[at].bot)
    };
    let own = bots::numbered(entrants[seat].bot?);
    let spare = SPARES.get((0..seat).filter(is_twin).count()).copied();
    if is_twin(&seat) { spare } else { Some((own.name, own.face)) }
}

/// The name of a tile face, for a bot.
pub fn face(entrants: &[Entrant], seat: usize) -> Option<&'static str> {
    character(entrants, seat).map(|it| it.1)
}

fn own_name(entrants: &[Entrant], seat: usize) -> Message {
    match entrants[seat].name.as_str() {
        "" => character(entrants, seat).map_or(msg!("Guest"), |it| it.0()),
        name => name.into(),
    }
}

/// The second and later of those with one name get a number.
pub fn name(entrants: &[Entrant], seat: usize) -> Message {
    let own = own_name(entrants, seat);
    match (0..seat).filter(|&it| own_name(entrants, it).to_string() == own.to_string()).count() {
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
        Some(wrong) if bots::rung(wrong).is_none() => Err(de::Error::custom("no such strength")),
        strength => Ok(strength),
    }
}
