//! Reading with a limit, writing all or nothing, and saying why either failed.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;
use std::process;
use std::sync::atomic::{AtomicU32, Ordering};

use super::decode;
use crate::i18n::{Message, msg};

/// The most bytes in a board, a level or the settings.
pub const LIMIT: u64 = 1 << 20;

/// The decoded text of a file, or of standard input if the path is `-`.
pub fn read(path: &Path, limit: u64) -> Result<String, Message> {
    decode(&read_bytes(path, limit)?).map_err(|problem| about_file(path, problem))
}

/// Never holds more than `limit` bytes and one, even of a pipe that does not end.
pub fn read_bytes(path: &Path, limit: u64) -> Result<Vec<u8>, Message> {
    let unreadable = |error| msg!("{} cannot be read: {}.", name(path), io_cause(&error));
    let too_large = || {
        msg!(
            "{} is too large: the limit is {} MB.",
            name(path),
            limit >> 20
        )
    };
    let source: Box<dyn Read> = if is_standard_input(path) {
        Box::new(io::stdin())
    } else {
        let facts = fs::metadata(path).map_err(unreadable)?;
        if facts.is_dir() {
            return Err(unreadable(ErrorKind::IsADirectory.into()));
        }
        if facts.len() > limit {
            return Err(too_large());
        }
        Box::new(File::open(path).map_err(unreadable)?)
    };
    let mut bytes = Vec::new();
    source
        .take(limit.saturating_add(1))
        .read_to_end(&mut bytes)
        .map_err(unreadable)?;
    if bytes.len() as u64 > limit {
        Err(too_large())
    } else {
        Ok(bytes)
    }
}

/// Puts the file's name before a problem with its contents.
pub fn about_file(path: &Path, problem: Message) -> Message {
    msg!("{}: {}", name(path), problem)
}

fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

fn name(path: &Path) -> Message {
    if is_standard_input(path) {
        msg!("Standard input")
    } else {
        path.into()
    }
}

/// After a crash the file holds its old contents or the new, never a part. Makes its folder.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    static DRAFTS: AtomicU32 = AtomicU32::new(0);

    // A symbolic link is written through, not replaced.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let permissions = fs::metadata(&path).map(|facts| facts.permissions()).ok();
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(ErrorKind::PermissionDenied.into());
    }
    let folder = path.parent().ok_or(ErrorKind::IsADirectory)?;
    fs::create_dir_all(folder)?;
    let number = DRAFTS.fetch_add(1, Ordering::Relaxed);
    let draft = folder.join(format!(".draft-{}-{number}", process::id()));
    let written = File::create(&draft).and_then(|mut file| {
        if let Some(permissions) = permissions {
            // Some file systems, such as those of memory sticks, have none to keep.
            file.set_permissions(permissions).ok();
        }
        file.write_all(bytes)?;
        file.sync_all()
    });
    written
        .and_then(|()| fs::rename(&draft, &path))
        .inspect_err(|_| {
            fs::remove_file(&draft).ok();
        })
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
