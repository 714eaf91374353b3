//! Reading with a limit, and writing all or nothing.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use atomic_write_file::AtomicWriteFile;

use super::encoding::{DecodeError, decode};

/// The most bytes in a board, a level or the settings.
pub const LIMIT: u64 = 1 << 20;

/// Why a file gave no text.
#[derive(Clone, Debug)]
pub enum ReadError {
    Io(PathBuf, Arc<io::Error>),
    TooLarge {
        path: PathBuf,
        limit: u64,
    },
    /// A pipe, a socket or a device.
    NotRegular(PathBuf),
    NotText(PathBuf, DecodeError),
}

/// Why a file gave nothing of use: it was not read, or `E` is wrong with its text.
#[derive(Clone, Debug)]
pub enum FileError<E> {
    Read(ReadError),
    Contents(PathBuf, E),
}

/// Reads a file and parses its text.
pub fn load<T, E>(
    path: &Path,
    limit: u64,
    parse: impl FnOnce(&str) -> Result<T, E>,
) -> Result<T, FileError<E>> {
    let text = read(path, limit).map_err(FileError::Read)?;
    parse(&text).map_err(|error| FileError::Contents(path.into(), error))
}

/// The decoded text of a file, or of standard input if the path is `-`.
pub fn read(path: &Path, limit: u64) -> Result<String, ReadError> {
    decode(&read_bytes(path, limit)?).map_err(|error| ReadError::NotText(path.into(), error))
}

/// Never holds more than `limit` bytes and one, even of a pipe that does not end.
pub fn read_bytes(path: &Path, limit: u64) -> Result<Vec<u8>, ReadError> {
    let unreadable = |error| ReadError::Io(path.into(), Arc::new(error));
    let too_large = || ReadError::TooLarge { path: path.into(), limit };
    let source: Box<dyn Read> = if is_standard_input(path) {
        Box::new(io::stdin())
    } else if metadata(path)?.len() > limit {
        return Err(too_large());
    } else {
        Box::new(File::open(path).map_err(unreadable)?)
    };
    let mut bytes = Vec::new();
    source.take(limit.saturating_add(1)).read_to_end(&mut bytes).map_err(unreadable)?;
    if bytes.len() as u64 > limit { Err(too_large()) } else { Ok(bytes) }
}

/// For a reader that must not wait: a pipe, a device or standard input may never end.
pub fn require_regular_file(path: &Path) -> Result<(), ReadError> {
    if !is_standard_input(path) && metadata(path)?.is_file() {
        Ok(())
    } else {
        Err(ReadError::NotRegular(path.into()))
    }
}

/// Refuses a folder.
fn metadata(path: &Path) -> Result<fs::Metadata, ReadError> {
    let error = match fs::metadata(path) {
        Ok(facts) if facts.is_dir() => ErrorKind::IsADirectory.into(),
        Ok(facts) => return Ok(facts),
        Err(error) => error,
    };
    Err(ReadError::Io(path.into(), Arc::new(error)))
}

pub(super) fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

/// After a crash the file holds its old contents or the new, never a part. Makes its folder.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // A symbolic link is written through, not replaced.
    let path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    match fs::metadata(&path) {
        Ok(facts) if facts.is_dir() => return Err(ErrorKind::IsADirectory.into()),
        Ok(facts) if facts.permissions().readonly() => {
            return Err(ErrorKind::PermissionDenied.into());
        }
        _ => fs::create_dir_all(path.parent().ok_or(ErrorKind::IsADirectory)?)?,
    }
    let mut file = AtomicWriteFile::open(&path)?;
    file.write_all(bytes)?;
    // A commit that fails leaves its draft behind, so a full disk must show before it.
    file.sync_all()?;
    file.commit()
}
