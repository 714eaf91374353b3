//! What is wrong with a file, a level or the settings.

use crate::formats::level::line::{LONGEST_LINE, LineError};
use crate::formats::level::{LevelError, ShapeError};
use crate::formats::line::LineFlaw;
use crate::formats::settings::SaveError;
use crate::formats::text::{
    DecodeError, FileError, FormError, KeyFlaw, ReadError, about_file, excerpt, file_name, io_cause,
};
use crate::i18n::{Message, msg};
use crate::rules::link::{KINDS, PlanError};

impl<E: Into<Message>> From<FileError<E>> for Message {
    fn from(error: FileError<E>) -> Self {
        match error {
            FileError::Read(error) => error.into(),
            FileError::Contents(path, error) => about_file(&path, error),
        }
    }
}

impl From<ReadError> for Message {
    fn from(error: ReadError) -> Self {
        match error {
            ReadError::Io(path, error) => {
                msg!("{} cannot be read: {}.", file_name(&path), io_cause(&error))
            }
            ReadError::TooLarge { path, limit } => {
                msg!("{} is too large: the limit is {} MB.", file_name(&path), limit >> 20)
            }
            ReadError::NotRegular(path) => {
                msg!("{} cannot be read: it is a pipe or a device, not a file.", file_name(&path))
            }
            ReadError::NotText(path, error) => about_file(&path, error),
        }
    }
}

impl From<DecodeError> for Message {
    fn from(error: DecodeError) -> Self {
        match error {
            DecodeError::Binary => {
                msg!("This is not plain text. Save it as a text file with the encoding UTF-8.")
            }
            DecodeError::OtherEncoding { line } => msg!(
                "Line {}: the text is in another encoding, such as GBK. Save it as UTF-8: in Notepad, choose File, Save As, and set Encoding to UTF-8.",
                line
            ),
        }
    }
}

impl From<FormError> for Message {
    fn from(FormError { line, flaw }: FormError) -> Self {
        match flaw {
            KeyFlaw::NotToml(text) => msg!(
                "Line {}: “{}” cannot be read. Write key = value, and close every quote and bracket.",
                line,
                text
            ),
            KeyFlaw::UnclosedText => msg!(
                "Line {}: text that starts with three quotes must end with three quotes.",
                line
            ),
            KeyFlaw::SetTwice(key) => msg!("Line {}: {} is set twice. Keep only one.", line, key),
            KeyFlaw::Unknown { key, known } => msg!(
                "Line {}: there is no key called “{}”. The keys are: {}.",
                line,
                key,
                known.join(", ")
            ),
            KeyFlaw::Value { key, value, allowed } => {
                msg!("Line {}: {} cannot be “{}”. It must be {}.", line, key, value, allowed)
            }
        }
    }
}

impl From<LevelError> for Message {
    fn from(error: LevelError) -> Self {
        let unusable = |line: usize, key: &str, why: Self| {
            msg!("Line {}: {} cannot be used. {}", line, key, why)
        };
        match error {
            LevelError::Form(error) => error.into(),
            LevelError::NoKinds => msg!(
                "The level must say how many kinds of tile it has. Add a line such as kinds = 4, from {} to {}.",
                *KINDS.start(),
                *KINDS.end()
            ),
            LevelError::NoSize { key, allowed } => msg!(
                "The level must have a size or a shape. Add a line such as {} = 6, from {} to {}.",
                key,
                *allowed.start(),
                *allowed.end()
            ),
            LevelError::Shape { line, error } => unusable(line, "shape", error.into()),
            LevelError::Board { line, error } => unusable(line, "board", error.into()),
            LevelError::BesideBoard { line, key } => {
                unusable(line, key, msg!("The board already fixes every tile, so leave it out."))
            }
            LevelError::Plan { line, key, error } => unusable(line, key, error.into()),
        }
    }
}

impl From<LineError> for Message {
    fn from(error: LineError) -> Self {
        match error {
            LineError::Flaw(LineFlaw::TooLong) => {
                msg!("A level's line has at most {} characters, and this is longer.", LONGEST_LINE)
            }
            LineError::Flaw(LineFlaw::Damaged) => {
                msg!("This level's line is damaged or cut short. Copy the whole line again.")
            }
            LineError::Flaw(LineFlaw::NewerVersion) => {
                msg!("This level's line is from a newer Linkslide. Please update Linkslide.")
            }
            LineError::Level(error) => msg!("The level in this line cannot be played. {}", error),
        }
    }
}

impl From<ShapeError> for Message {
    fn from(error: ShapeError) -> Self {
        match error {
            ShapeError::NoTiles => {
                msg!("The shape has no tiles. Write # for a tile and . for an empty cell.")
            }
            ShapeError::Size => PlanError::Size.into(),
            ShapeError::Uneven { row, length, first } => msg!(
                "Row {} of the shape has a length of {}, but the first row has {}. Write . for an empty cell.",
                row,
                length,
                first
            ),
            ShapeError::NotLinedUp { row } => msg!(
                "Row {} of the shape does not line up with the first row. Write . for an empty cell, not a space.",
                row
            ),
            ShapeError::Mark { row, typed } => msg!(
                "Row {} of the shape holds “{}”. Write # for a tile, . for an empty cell, and S, I, L or V for a stone, ice, a lock or a veil.",
                row,
                excerpt(&typed.to_string())
            ),
        }
    }
}

impl From<SaveError> for Message {
    fn from(error: SaveError) -> Self {
        let why = match error {
            SaveError::Unread(error) => error.into(),
            SaveError::NoHeading(path) => about_file(
                &path,
                msg!("custom and window must be headings, written [custom] and [window]."),
            ),
            SaveError::Io(path, error) => crate::formats::text::unwritable(&path, &error),
        };
        msg!("The settings are not being saved. {}", why)
    }
}
