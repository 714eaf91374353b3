//! Copying in pieces, between which the player sees how far it is and can stop it.

use std::io::{self, Read, Write};

use crate::i18n::{Message, msg};

/// Hears of the bytes done and in all, and says whether to go on.
pub type Progress<'a> = &'a dyn Fn(u64, u64) -> bool;

pub(super) struct Meter<'a> {
    done: u64,
    all: u64,
    report: Progress<'a>,
}

pub(super) enum CopyError {
    Read(io::Error),
    Write(io::Error),
    Cancelled,
}

impl<'a> Meter<'a> {
    pub fn new(all: u64, report: Progress<'a>) -> Self {
        Self { done: 0, all, report }
    }

    /// Gives the number of bytes.
    pub fn copy(&mut self, from: &mut impl Read, to: &mut impl Write) -> Result<u64, CopyError> {
        let (mut piece, before) = (vec![0; 1 << 18], self.done);
        while (self.report)(self.done.min(self.all), self.all) {
            let length = from.read(&mut piece).map_err(CopyError::Read)?;
            if length == 0 {
                return Ok(self.done - before);
            }
            to.write_all(&piece[..length]).map_err(CopyError::Write)?;
            self.done += length as u64;
        }
        Err(CopyError::Cancelled)
    }
}

pub(super) fn cancelled() -> Message {
    msg!("Cancelled. Nothing is changed.")
}
