//! Why a file cannot be used as a picture.

use std::io;
use std::path::Path;

use image::ImageError;
use zune_jpeg::errors::DecodeErrors;

use super::names::file_name;
use crate::formats::text::io_cause;
use crate::i18n::{Message, msg};

/// Room for 48 megapixels even as a BMP.
pub const MOST_FILE_MEGABYTES: u64 = 200;
pub const MOST_MEGAPIXELS: u64 = 120;
/// With scaling and the rest of the game, this stays under 1 GB.
pub const MOST_DECODING_MEGABYTES: u64 = 740;

/// It does not name the file, so it serves for that file's copies too.
#[derive(Clone, Debug)]
pub enum Refusal {
    Unreadable(Message),
    /// A pipe, a socket or a device.
    Special,
    Empty,
    NoPicture,
    Format(&'static str),
    Feature,
    Damaged,
    FileSize,
    Pixels(u32, u32),
    /// With the megabytes that decoding would take.
    Memory(u64),
}

impl Refusal {
    pub fn explain(&self, path: &Path) -> Message {
        let name = file_name(path);
        match *self {
            Self::Unreadable(ref cause) => msg!("{} cannot be read: {}.", name, cause.clone()),
            Self::Special => msg!("{} is a pipe or a device, not a file or a folder.", name),
            Self::Empty => msg!("{} is an empty file.", name),
            Self::NoPicture => msg!(
                "{} is not a picture that Linkslide can read. Choose a JPEG, PNG, WebP, GIF or BMP file.",
                name
            ),
            Self::Format(format) => msg!(
                "{} is in the {} format, which Linkslide cannot read. Save or export it as JPEG or PNG.",
                name,
                format
            ),
            Self::Feature => msg!(
                "{} uses a feature of its format that Linkslide cannot read. Save it again as JPEG or PNG.",
                name
            ),
            Self::Damaged => msg!("{} is damaged or incomplete, and cannot be shown.", name),
            Self::FileSize => {
                msg!("{} is too large: the limit is {} MB.", name, MOST_FILE_MEGABYTES)
            }
            Self::Pixels(width, height) => msg!(
                "{} is too large: it has {} × {} pixels, and the limit is {} megapixels.",
                name,
                width,
                height,
                MOST_MEGAPIXELS
            ),
            Self::Memory(megabytes) => msg!(
                "{} is too large: opening it would take up to {} MB of memory, and the limit is {} MB. Save a smaller copy.",
                name,
                megabytes,
                MOST_DECODING_MEGABYTES
            ),
        }
    }
}

impl From<io::Error> for Refusal {
    fn from(error: io::Error) -> Self {
        Self::Unreadable(io_cause(&error))
    }
}

impl From<ImageError> for Refusal {
    fn from(error: ImageError) -> Self {
        match error {
            ImageError::Unsupported(_) | ImageError::Limits(_) => Self::Feature,
            _ => Self::Damaged,
        }
    }
}

impl From<DecodeErrors> for Refusal {
    fn from(error: DecodeErrors) -> Self {
        match error {
            DecodeErrors::Unsupported(_) => Self::Feature,
            _ => Self::Damaged,
        }
    }
}
