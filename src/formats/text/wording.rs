//! The words about files that the layers above share.

use std::io::{self, ErrorKind};
use std::path::Path;

use super::clean::clean;
use super::file::is_standard_input;
use crate::i18n::{Message, msg};

/// Puts the file's name before a problem with its contents.
pub fn about_file(path: &Path, problem: impl Into<Message>) -> Message {
    msg!("{}: {}", file_name(path), problem.into())
}

pub fn unwritable(path: &Path, error: &io::Error) -> Message {
    msg!("{} cannot be written: {}.", file_name(path), io_cause(error))
}

/// A path as a message shows it.
pub fn file_name(path: &Path) -> Message {
    if is_standard_input(path) {
        msg!("Standard input")
    } else {
        clean(&path.to_string_lossy()).into()
    }
}

/// The end of a sentence such as "It cannot be saved: …".
pub fn io_cause(error: &io::Error) -> Message {
    match error.kind() {
        ErrorKind::NotFound => msg!("there is no such file or folder"),
        ErrorKind::PermissionDenied => msg!("permission was denied"),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded | ErrorKind::FileTooLarge => {
            msg!("the disk is full")
        }
        ErrorKind::ReadOnlyFilesystem => msg!("the disk is read-only"),
        ErrorKind::IsADirectory => msg!("it is a folder, not a file"),
        ErrorKind::NotADirectory | ErrorKind::AlreadyExists => {
            msg!("there is a file where a folder should be")
        }
        ErrorKind::InvalidFilename => msg!("its name is too long or not allowed"),
        _ => error.to_string().into(),
    }
}
