//! A place in a match, with its own game and record.

use super::person::Person;
use super::recording::Recording;
use crate::game::{GameRef, Record, Replay, ReplayError, Standing};

/// By where its moves come from.
pub enum Seat {
    Person(Box<Person>),
    Recording(Box<Recording>),
}

impl Seat {
    /// The game goes on after the record's last step.
    pub fn for_person(record: Record, standing: Standing) -> Result<Self, ReplayError> {
        Ok(Self::Person(Box::new(Person::new(record, standing)?)))
    }

    pub fn for_recording(replay: Replay) -> Result<Self, ReplayError> {
        Ok(Self::Recording(Box::new(Recording::new(replay)?)))
    }

    pub fn record(&self) -> &Record {
        match self {
            Self::Person(person) => person.record(),
            Self::Recording(recording) => &recording.replay.record,
        }
    }

    pub fn game(&self) -> GameRef<'_> {
        match self {
            Self::Person(person) => person.game(),
            Self::Recording(recording) => recording.game(),
        }
    }

    pub fn person(&self) -> Option<&Person> {
        match self {
            Self::Person(person) => Some(person),
            Self::Recording(_) => None,
        }
    }

    pub fn replay(&self) -> Option<&Replay> {
        self.recording().map(|recording| &recording.replay)
    }

    pub(super) fn recording(&self) -> Option<&Recording> {
        match self {
            Self::Recording(recording) => Some(recording),
            Self::Person(_) => None,
        }
    }
}

/// Each with its seat's number.
pub(super) fn people(seats: &mut [Seat]) -> impl Iterator<Item = (usize, &mut Person)> {
    (seats.iter_mut().enumerate()).filter_map(|(number, seat)| match seat {
        Seat::Person(person) => Some((number, &mut **person)),
        Seat::Recording(_) => None,
    })
}

pub(super) fn recordings(seats: &mut [Seat]) -> impl Iterator<Item = (usize, &mut Recording)> {
    (seats.iter_mut().enumerate()).filter_map(|(number, seat)| match seat {
        Seat::Recording(recording) => Some((number, &mut **recording)),
        Seat::Person(_) => None,
    })
}
