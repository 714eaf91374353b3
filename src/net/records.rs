//! Frames after the handshake: each is padded to whole *records*, which are Noise messages.
//!
//! All records are of one size, so a listener cannot measure a name, or tell a move from a phrase.
//! Each direction numbers its own, so one that is changed, repeated or left out does not open.

use std::io::{self, Read};

use super::frame;

const PLAIN_BYTES: usize = 512;
/// With its tag.
pub const RECORD_BYTES: usize = PLAIN_BYTES + 16;

pub type Keys = snow::StatelessTransportState;

/// A connection must have only one, or two records would share a nonce.
pub struct Sealer<'a> {
    keys: &'a Keys,
    nonce: u64,
}

/// Reads as the frames that were sealed, with their padding.
pub struct Opener<'a, R> {
    keys: &'a Keys,
    from: R,
    nonce: u64,
    plain: [u8; PLAIN_BYTES],
    taken: usize,
}

/// How many bytes a message of this length takes on the wire.
pub fn sealed_length(length: usize) -> usize {
    (frame::HEADER_BYTES + length).div_ceil(PLAIN_BYTES) * RECORD_BYTES
}

impl<'a> Sealer<'a> {
    pub fn new(keys: &'a Keys) -> Self {
        Self { keys, nonce: 0 }
    }

    pub fn seal(&mut self, message: &[u8]) -> io::Result<Vec<u8>> {
        let mut frame = frame::framed(message)?;
        frame.resize(frame.len().next_multiple_of(PLAIN_BYTES), 0);
        let mut sealed = vec![0; sealed_length(message.len())];
        let records = sealed.chunks_mut(RECORD_BYTES);
        for (plain, record) in frame.chunks(PLAIN_BYTES).zip(records) {
            let written = self.keys.write_message(self.nonce, plain, record);
            written.map_err(|_| io::ErrorKind::InvalidInput)?;
            self.nonce += 1;
        }
        Ok(sealed)
    }
}

impl<'a, R: Read> Opener<'a, R> {
    pub fn new(keys: &'a Keys, from: R) -> Self {
        Self { keys, from, nonce: 0, plain: [0; PLAIN_BYTES], taken: PLAIN_BYTES }
    }

    /// Asks `allows` about the length, as [`frame::read`] does.
    pub fn next_message(&mut self, allows: impl FnOnce(usize) -> bool) -> io::Result<Vec<u8>> {
        // What is left of the last record is padding.
        self.taken = PLAIN_BYTES;
        frame::read(self, allows)
    }
}

impl<R: Read> Read for Opener<'_, R> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        if self.taken == PLAIN_BYTES {
            let mut record = [0; RECORD_BYTES];
            self.from.read_exact(&mut record)?;
            let opened = self.keys.read_message(self.nonce, &record, &mut self.plain);
            opened.map_err(|_| io::ErrorKind::InvalidData)?;
            (self.nonce, self.taken) = (self.nonce + 1, 0);
        }
        let count = (&self.plain[self.taken..]).read(into)?;
        self.taken += count;
        Ok(count)
    }
}
