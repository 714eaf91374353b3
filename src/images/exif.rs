//! Which way up a picture is meant to be.

use std::io::{self, Read, Seek, SeekFrom};

use image::metadata::Orientation;

/// What a JPEG has room for. The orientation is among the first entries.
const MOST_READ: u64 = 1 << 16;

pub fn orientation(exif: &[u8]) -> Option<Orientation> {
    // Some programs carry a JPEG's label over into a PNG or a WebP.
    Orientation::from_exif_chunk(exif.strip_prefix(b"Exif\0\0").unwrap_or(exif))
}

/// The chunk may follow the pixels, where `image` does not look for it.
pub fn in_png(mut png: impl Read + Seek) -> io::Result<Option<Vec<u8>>> {
    const SIGNATURE: u64 = 8;
    const CHECKSUM: i64 = 4;
    png.seek(SeekFrom::Start(SIGNATURE))?;
    loop {
        let (mut length, mut kind) = ([0; 4], [0; 4]);
        png.read_exact(&mut length)?;
        png.read_exact(&mut kind)?;
        let length = u32::from_be_bytes(length);
        match &kind {
            b"eXIf" => {
                let mut exif = Vec::new();
                png.take(MOST_READ.min(length.into())).read_to_end(&mut exif)?;
                return Ok(Some(exif));
            }
            b"IEND" => return Ok(None),
            _ => png.seek_relative(i64::from(length) + CHECKSUM)?,
        }
    }
}
