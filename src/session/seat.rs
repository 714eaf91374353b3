//! A place in a match, with its own game and record.

use super::bot::Bot;
use super::person::Person;
use super::recording::Recording;
use super::remote::Remote;
use crate::game::{Conditions, GameRef, Record, Replay, ReplayError};
use crate::rules::Millis;

/// Seats differ in where their moves come from.
pub enum Seat {
    Person(Box<Person>),
    Recording(Box<Recording>),
    Bot(Box<Bot>),
    /// Played on another machine.
    Remote(Box<Remote>),
}

impl Seat {
    /// The game goes on after the record's last step.
    pub fn for_person(record: Record, conditions: Conditions) -> Result<Self, ReplayError> {
        Ok(Self::Person(Box::new(Person::new(record, conditions)?)))
    }

    pub fn for_recording(replay: Replay) -> Result<Self, ReplayError> {
        Ok(Self::Recording(Box::new(Recording::new(replay)?)))
    }

    /// With a `pace` it takes that long for every move, whatever its strength.
    pub fn for_bot(
        record: Record,
        strength: u8,
        pace: Option<Millis>,
        seed: u64,
    ) -> Result<Self, ReplayError> {
        Ok(Self::Bot(Box::new(Bot::new(record, strength, pace, seed)?)))
    }

    pub fn for_remote(record: Record) -> Result<Self, ReplayError> {
        Ok(Self::Remote(Box::new(Remote { game: record.replay()?, record })))
    }

    pub fn record(&self) -> &Record {
        match self {
            Self::Person(person) => person.record(),
            Self::Recording(recording) => &recording.replay.record,
            Self::Bot(bot) => &bot.record,
            Self::Remote(remote) => &remote.record,
        }
    }

    pub fn game(&self) -> GameRef<'_> {
        match self {
            Self::Person(person) => person.game(),
            Self::Recording(recording) => recording.game(),
            Self::Bot(bot) => bot.game.as_ref(),
            Self::Remote(remote) => remote.game.as_ref(),
        }
    }

    pub fn person(&self) -> Option<&Person> {
        match self {
            Self::Person(person) => Some(person),
            _ => None,
        }
    }

    pub fn replay(&self) -> Option<&Replay> {
        self.recording().map(|recording| &recording.replay)
    }

    /// How many steps of its record have been played.
    pub fn steps_done(&self) -> usize {
        self.recording().map_or(self.record().steps.len(), Recording::done)
    }

    pub(super) fn recording(&self) -> Option<&Recording> {
        match self {
            Self::Recording(recording) => Some(recording),
            _ => None,
        }
    }
}

pub(super) fn people(seats: &mut [Seat]) -> impl Iterator<Item = &mut Person> {
    seats.iter_mut().filter_map(|seat| match seat {
        Seat::Person(person) => Some(&mut **person),
        _ => None,
    })
}

/// Each with its seat's number.
pub(super) fn recordings(seats: &mut [Seat]) -> impl Iterator<Item = (usize, &mut Recording)> {
    seats.iter_mut().enumerate().filter_map(|(number, seat)| match seat {
        Seat::Recording(recording) => Some((number, &mut **recording)),
        _ => None,
    })
}
