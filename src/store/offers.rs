//! The backups that the player is yet to be asked about, by file name.
//!
//! The list is a file of its own, since it must outlast whatever befalls the database.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

use super::folders::Folders;

/// Oldest first.
pub(super) fn list(folders: &Folders) -> Vec<PathBuf> {
    let text = fs::read_to_string(folders.offers()).unwrap_or_default();
    let paths = text.lines().map(|name| folders.backups().join(name));
    paths.filter(|path| path.is_file()).collect()
}

pub(super) fn add(folders: &Folders, backup: &Path) -> io::Result<()> {
    let mut offers = list(folders);
    if !offers.iter().any(|offer| offer == backup) {
        offers.push(backup.into());
    }
    write(folders, &offers)
}

pub(super) fn remove(folders: &Folders, backup: &Path) -> io::Result<()> {
    let mut offers = list(folders);
    offers.retain(|offer| offer != backup);
    if offers.is_empty() { fs::remove_file(folders.offers()) } else { write(folders, &offers) }
}

fn write(folders: &Folders, offers: &[PathBuf]) -> io::Result<()> {
    let mut file = AtomicWriteFile::open(folders.offers())?;
    for name in offers.iter().filter_map(|offer| offer.file_name()) {
        writeln!(file, "{}", name.display())?;
    }
    file.commit()
}
