//! Opens the database, and makes a new one in place of one that is damaged or gone. The damaged
//! file is set aside.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use chrono::{Local, Utc};
use rusqlite::Connection;

use super::backup_files::{self, Backup};
use super::database::{self, BRIEFLY, MIGRATIONS, Survives, commit};
use super::draft::{self, Cancel};
use super::fault::Fault;
use super::folders::{DAMAGED, Folders};
use super::merge::{self, LastSave};
use super::password::SEALED;
use super::salvage::{self, Salvaged};
use super::{locks, offers};
use crate::i18n::{Message, msg};

const SIDE_FILES: [&str; 3] = ["-wal", "-shm", "-journal"];

pub(super) struct Recovered {
    pub db: Connection,
    pub notice: Message,
    /// It is on offer from now on.
    pub backup: Option<Backup>,
}

/// Makes the folder if need be, and a backup before any migration.
pub(super) fn open(
    folders: &Folders,
    migrations: &[&str],
    patience: Duration,
) -> Result<Connection, Fault> {
    fs::create_dir_all(&folders.data)?;
    folders.make_private();
    database::open(&folders.database(), migrations, patience, |db, version| {
        backup_files::before_migration(folders, db, version)
    })
}

/// An empty or missing file is a new one, unless there are backups of it.
pub(super) fn open_unless_lost(folders: &Folders, patience: Duration) -> Result<Connection, Fault> {
    let path = folders.database();
    if !path.exists() {
        // A kill may have come just before the new file got its name.
        fs::rename(draft_of(&path), &path).ok();
    }
    if database::size(&path) == 0 && !backup_files::list(folders).is_empty() {
        return Err(Fault::Damage);
    }
    open(folders, MIGRATIONS, patience)
}

/// Sets the damaged file aside, but only once all that can be read of it is in a new one. After a
/// kill, or with no room, this is simply done again.
pub(super) fn start_afresh(folders: &Folders) -> Result<Recovered, Fault> {
    let path = folders.database();
    let (aside, draft) = (unused_name(&path), draft_of(&path));
    let salvaged = salvage::read(&path)?;
    locks::apply(folders, &salvaged.db)?;
    let notice = if path.exists() {
        account(&salvaged, &aside)?
    } else {
        msg!("The database {} was missing, so a new one has been made.", &path)
    };
    fs::create_dir_all(&folders.data)?;
    draft::write(&salvaged.db, &draft, &Cancel::default())?;
    let backup = backup_files::reserve_newest(folders);
    if let Some(backup) = &backup {
        offers::add(folders, &backup.path)?;
    }
    rename(&path, &aside)?;
    fs::rename(draft, path)?;
    let db = open(folders, MIGRATIONS, BRIEFLY)?;
    Ok(Recovered { db, notice, backup })
}

/// For damage that shows during play. The player's profile must not vanish in the middle of a
/// game, so the backup is not offered but merged in at once.
pub(super) fn mend(folders: &Folders) -> Result<(Connection, Message), Fault> {
    let unanswered = offers::list(folders);
    let Recovered { db, notice, backup } = start_afresh(folders)?;
    let add = |it: &Backup| add_backup(folders, &database::look(&it.path)?, &db, LastSave::Merged);
    let Some(backup) = backup.filter(|backup| add(backup).is_ok()) else {
        return Ok((db, notice));
    };
    if !unanswered.contains(&backup.path) {
        offers::remove(folders, &backup.path).ok();
    }
    let made = backup.made.with_timezone(&Local).format("%Y-%m-%d %H:%M").to_string();
    let added = msg!("Results after adding the backup of {}: {}.", made, count(&db, "results")?);
    Ok((db, notice.and(added)))
}

/// For a file that was deleted or replaced while it was open. One that took its place keeps what
/// it holds, and gains all that `copy` does.
pub(super) fn write_again(
    folders: &Folders,
    copy: &Connection,
) -> Result<(Connection, Message), Fault> {
    let path = folders.database();
    let notice = msg!(
        "The database {} was deleted or replaced while Linkslide was open. All profiles, games and results have been written to it again.",
        &path
    );
    if database::size(&path) == 0 {
        fs::create_dir_all(&folders.data)?;
        draft::write(copy, &draft_of(&path), &Cancel::default())?;
        for suffix in SIDE_FILES {
            fs::remove_file(database::beside(&path, suffix)).ok();
        }
        fs::rename(draft_of(&path), &path)?;
        return Ok((open(folders, MIGRATIONS, BRIEFLY)?, notice));
    }
    let db = match open(folders, MIGRATIONS, BRIEFLY) {
        Err(Fault::Damage) => mend(folders)?.0,
        other => other?,
    };
    add_run(copy, &db)?;
    Ok((db, notice))
}

/// Merges all of it in, but undoes no password or deletion that is later than it.
pub(super) fn add_backup(
    folders: &Folders,
    backup: &Connection,
    db: &Connection,
    last_save: LastSave,
) -> Result<(), Fault> {
    commit(db, Survives::PowerCut, |db| {
        merge::add(backup, db, last_save)?;
        locks::apply(folders, db)
    })
}

/// Writes what this run holds in memory, with who is logged in.
pub(super) fn add_run(run: &Connection, db: &Connection) -> Result<(), Fault> {
    commit(db, Survives::PowerCut, |db| {
        merge::add(run, db, LastSave::Merged)?;
        merge::carry_login(run, db)
    })
}

/// What was carried over and what was lost, in numbers.
fn account(salvaged: &Salvaged, aside: &Path) -> Result<Message, Fault> {
    let db = &salvaged.db;
    let results = count(db, "results")?;
    let mut lines = vec![match salvaged.results_before {
        Some(before) if before >= results => {
            msg!("Results carried over: {} of {}.", results, before)
        }
        _ => msg!("Results carried over: {}. Any others could not be read.", results),
    }];
    if let lost @ 1.. = results - count(db, "records")? {
        lines.push(msg!("Results that lost their replay: {}.", lost));
    }
    let matches = count(db, "matches")?;
    if let Some(before) = salvaged.matches_before.filter(|&it| it > 0 && it >= matches) {
        lines.push(msg!("Matches carried over: {} of {}.", matches, before));
    } else if matches > 0 {
        lines.push(msg!("Matches carried over: {}. Any others could not be read.", matches));
    }
    if let lost @ 1.. = matches - count(db, "match_records")? {
        lines.push(msg!("Matches that lost their replay: {}.", lost));
    }
    if let lost @ 1.. = salvaged.stand_ins {
        lines.push(msg!("Profiles that had to be made again: {}.", lost));
    }
    let sealed = format!("profiles WHERE password_stamp < 0 AND password_hash = '{SEALED}'");
    if count(db, &sealed)? > 0 {
        lines.push(msg!(
            "One whose password was lost stays locked. Restore the backup, or choose “Forgotten it?”."
        ));
    }
    let first = msg!("The database was damaged, and has been set aside as {}.", aside);
    Ok(lines.into_iter().fold(first, Message::and))
}

fn count(db: &Connection, rows: &str) -> Result<usize, Fault> {
    let count: u32 = db.query_row(&format!("SELECT count(*) FROM {rows}"), [], |row| row.get(0))?;
    Ok(count as usize)
}

fn draft_of(path: &Path) -> PathBuf {
    database::beside(path, "-new")
}

fn unused_name(path: &Path) -> PathBuf {
    let stamp = Utc::now().format(backup_files::STAMP);
    let mut aside = path.with_file_name(format!("{DAMAGED}{stamp}.db"));
    let mut number = 1;
    while aside.exists() {
        number += 1;
        aside.set_file_name(format!("{DAMAGED}{stamp}-{number}.db"));
    }
    aside
}

/// The log goes first: left behind by a kill, it would be taken for a new file's.
fn rename(from: &Path, to: &Path) -> io::Result<()> {
    for suffix in SIDE_FILES.into_iter().chain([""]) {
        let file = database::beside(from, suffix);
        if file.exists() {
            fs::rename(file, database::beside(to, suffix))?;
        }
    }
    Ok(())
}
