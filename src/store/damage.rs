//! What becomes of a damaged database. It is never deleted.

use std::path::{Path, PathBuf};
use std::{fs, io};

use chrono::{Local, Utc};
use rusqlite::Connection;

use super::database::{self, MIGRATIONS, Survives, commit};
use super::fault::Fault;
use super::folders::Folders;
use super::{backup_files, merge};
use crate::i18n::{Message, msg};

/// Makes the folder if need be, and a backup before any migration.
pub(super) fn open(folders: &Folders, migrations: &[&str]) -> Result<Connection, Fault> {
    fs::create_dir_all(&folders.data)?;
    database::open(&folders.database(), migrations, |db, version| {
        backup_files::before_migration(folders, db, version)
    })
}

/// An empty or missing file is a new one, unless there are backups of it.
pub(super) fn open_unless_lost(folders: &Folders) -> Result<Connection, Fault> {
    if database::size(&folders.database()) == 0 && !backup_files::list(folders).is_empty() {
        return Err(Fault::Damage);
    }
    open(folders, MIGRATIONS)
}

/// Sets the damaged file aside, and opens a new one with all that can still be read of it.
pub(super) fn start_afresh(folders: &Folders) -> Result<(Connection, Message), Fault> {
    let path = folders.database();
    let existed = path.exists();
    let aside = unused_name(&path);
    rename(&path, &aside)?;
    let db = open(folders, MIGRATIONS).inspect_err(|_| {
        // With no room for a new file, all of this must be done again when there is.
        rename(&aside, &path).ok();
    })?;
    let is_left_behind = database::look(&aside).is_ok_and(|damaged| {
        let merged = commit(&db, Survives::PowerCut, |db| merge::all(&damaged, db));
        matches!(merged, Err(Fault::Disk(_)))
    });
    let notice = if is_left_behind {
        msg!(
            "The database was damaged. It has been set aside as {}, but the disk did not allow what it holds to be copied into the new one.",
            &aside
        )
    } else if existed {
        msg!(
            "The database was damaged. It has been set aside as {}, and a new one holds all that could still be read.",
            &aside
        )
    } else {
        msg!(
            "The database {} was missing, so a new one has been made.",
            &path
        )
    };
    Ok((db, notice))
}

/// For damage that shows during play. The player's profile must not vanish in the middle of a
/// game, so the backup is not offered but merged in at once. Its saves are not: the game in hand
/// would add steps to an older log.
pub(super) fn mend(folders: &Folders) -> Result<(Connection, Message), Fault> {
    let (db, notice) = start_afresh(folders)?;
    let restored = backup_files::reserve_newest(folders).filter(|backup| {
        let merge = |db: &Connection| merge::history(&database::look(&backup.path)?, db);
        commit(&db, Survives::PowerCut, merge).is_ok()
    });
    let notice = match restored {
        Some(backup) => {
            let made = backup.made.with_timezone(&Local).format("%Y-%m-%d %H:%M");
            msg!(
                "{} The backup of {} has been added to it.",
                notice,
                made.to_string()
            )
        }
        None => notice,
    };
    Ok((db, notice))
}

fn unused_name(path: &Path) -> PathBuf {
    let stamp = Utc::now().format(backup_files::STAMP);
    let mut aside = path.with_file_name(format!("linkslide-damaged-{stamp}.db"));
    let mut number = 1;
    while aside.exists() {
        number += 1;
        aside.set_file_name(format!("linkslide-damaged-{stamp}-{number}.db"));
    }
    aside
}

/// The log goes first: left behind by a kill, it would be taken for a new file's.
fn rename(from: &Path, to: &Path) -> io::Result<()> {
    for suffix in ["-wal", "-shm", "-journal", ""] {
        let file = database::beside(from, suffix);
        if file.exists() {
            fs::rename(file, database::beside(to, suffix))?;
        }
    }
    Ok(())
}
