//! The ways in which the database can fail, sorted by what must be done about them.

use std::io;
use std::path::Path;

use rusqlite::ErrorCode;

use crate::formats::text::io_cause;
use crate::i18n::{Message, msg};

#[derive(Debug)]
pub(super) enum Fault {
    /// The file cannot be used now, but may be later. Holds the end of a sentence.
    Disk(Message),
    Damage,
    Newer,
    /// The file is well, but this one statement or row is not.
    Statement(Message),
}

impl Fault {
    pub fn busy() -> Self {
        Self::Disk(msg!("another program is using the database"))
    }

    pub fn cause(&self) -> Message {
        match self {
            Self::Disk(cause) | Self::Statement(cause) => cause.clone(),
            Self::Damage => msg!("the database is damaged"),
            Self::Newer => msg!("the database comes from a newer Linkslide"),
        }
    }

    /// For the fault of another file, which must not be taken for the database's own.
    pub fn elsewhere(self) -> Self {
        Self::Statement(self.cause())
    }

    pub fn in_reading(&self, path: &Path) -> Message {
        match self {
            Self::Damage => msg!(
                "The database {} is damaged. The Linkslide window will set it aside and recover what it can.",
                path
            ),
            Self::Newer => msg!(
                "The database {} comes from a newer Linkslide, and has been left as it is. Please update Linkslide.",
                path
            ),
            _ => msg!("{} cannot be read: {}.", path, self.cause()),
        }
    }

    pub fn in_writing(&self, path: &Path) -> Message {
        msg!("{} cannot be changed: {}.", path, self.cause())
    }
}

impl From<rusqlite::Error> for Fault {
    fn from(error: rusqlite::Error) -> Self {
        let cause = match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => return Self::Damage,
            Some(ErrorCode::DiskFull) => msg!("the disk is full"),
            Some(ErrorCode::SystemIoFailure) => msg!("the disk is full or faulty"),
            Some(ErrorCode::ReadOnly | ErrorCode::PermissionDenied) => {
                msg!("the folder or its database is read-only")
            }
            Some(ErrorCode::CannotOpen) => msg!("the folder is read-only, full or out of reach"),
            Some(
                ErrorCode::DatabaseBusy
                | ErrorCode::DatabaseLocked
                | ErrorCode::FileLockingProtocolFailed,
            ) => return Self::busy(),
            _ => return Self::Statement(error.to_string().into()),
        };
        Self::Disk(cause)
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        Self::Disk(io_cause(&error))
    }
}
