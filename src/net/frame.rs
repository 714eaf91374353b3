//! A *frame*: a message's length in four bytes, big-endian, and then its bytes.

use std::io::{self, ErrorKind, Read};

pub const HEADER_BYTES: usize = 4;

pub fn framed(message: &[u8]) -> io::Result<Vec<u8>> {
    let length = u32::try_from(message.len()).map_err(io::Error::other)?;
    Ok([&length.to_be_bytes(), message].concat())
}

/// Asks `allows` about the length before it sets memory aside or reads on.
pub fn read(from: &mut impl Read, allows: impl FnOnce(usize) -> bool) -> io::Result<Vec<u8>> {
    let mut header = [0; HEADER_BYTES];
    from.read_exact(&mut header)?;
    let length = u32::from_be_bytes(header) as usize;
    if !allows(length) {
        return Err(ErrorKind::InvalidData.into());
    }
    let mut message = vec![0; length];
    from.read_exact(&mut message)?;
    Ok(message)
}
