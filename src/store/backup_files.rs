//! Copies of the database in `backups/`, named `<reason>-<date>-<time>.db` in UTC.

use std::cmp::Reverse;
use std::fs;
use std::path::PathBuf;

use chrono::{DateTime, NaiveDateTime, Utc};
use rusqlite::Connection;

use super::draft::{self, Cancel};
use super::fault::Fault;
use super::folders::{Folders, last_name};
use super::{database, offers};

/// Only backups with this reason are ever removed.
const AUTOMATIC: &str = "automatic";
/// These hold only what the database lacks.
const UNSAVED: &str = "unsaved";
const DAYS_KEPT: usize = 5;
pub(super) const STAMP: &str = "%Y%m%d-%H%M%S";
const STAMP_LENGTH: usize = "20260131-235959".len();

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Backup {
    pub path: PathBuf,
    pub made: DateTime<Utc>,
}

impl Backup {
    fn new(folders: &Folders, reason: &str, made: DateTime<Utc>) -> Self {
        let name = format!("{reason}-{}.db", made.format(STAMP));
        Self { path: folders.backups().join(name), made }
    }

    pub(super) fn at(path: PathBuf) -> Option<Self> {
        let stem = path.file_name()?.to_str()?.strip_suffix(".db")?;
        let stamp = stem.get(stem.len().checked_sub(STAMP_LENGTH)?..)?;
        let made = NaiveDateTime::parse_from_str(stamp, STAMP).ok()?.and_utc();
        Some(Self { path, made })
    }

    fn is_automatic(&self) -> bool {
        self.has_reason(AUTOMATIC)
    }

    fn has_reason(&self, reason: &str) -> bool {
        last_name(&self.path).starts_with(reason)
    }

    fn has_history(&self) -> bool {
        let query = "SELECT 1 FROM results UNION ALL SELECT 1 FROM matches
            UNION ALL SELECT 1 FROM profiles WHERE id != 0";
        database::look(&self.path).is_ok_and(|db| db.query_row(query, [], |_| Ok(())).is_ok())
    }

    pub(super) fn is_sound(&self) -> bool {
        let checked = || database::check(&database::look(&self.path)?);
        database::size(&self.path) > 0 && checked().is_ok()
    }
}

/// Newest first.
pub(super) fn list(folders: &Folders) -> Vec<Backup> {
    let files = fs::read_dir(folders.backups()).into_iter().flatten();
    let mut backups: Vec<_> = files.filter_map(|file| Backup::at(file.ok()?.path())).collect();
    backups.sort_by_key(|backup| Reverse((backup.made, backup.is_automatic())));
    backups
}

/// Checks the database and copies it, through a connection of its own. A large one is copied
/// only once a day. The last copy of each of the last few days of play is kept.
pub(super) fn make(folders: &Folders, now: DateTime<Utc>, cancel: &Cancel) -> Result<(), Fault> {
    let (mut older, offered) = (list(folders), offers::list(folders));
    older.retain(|backup| backup.is_automatic() && !offered.contains(&backup.path));
    let is_of_today = |backup: &Backup| backup.made.date_naive() == now.date_naive();
    if !database::is_small(&folders.database()) && older.iter().any(is_of_today) {
        return Ok(());
    }
    let db = database::look(&folders.database())?;
    cancel.covers(&db);
    database::check(&db)?;
    let new = Backup::new(folders, AUTOMATIC, now);
    write(folders, &db, &new, cancel)?;
    let mut days = vec![now.date_naive()];
    for backup in older.iter().filter(|backup| backup.path != new.path) {
        let day = backup.made.date_naive();
        if days.len() < DAYS_KEPT && !days.contains(&day) {
            days.push(day);
        } else {
            fs::remove_file(&backup.path)?;
        }
    }
    Ok(())
}

pub(super) fn before_migration(
    folders: &Folders,
    db: &Connection,
    version: usize,
) -> Result<(), Fault> {
    database::check(db)?;
    let reason = format!("version-{version}");
    let mut older = list(folders).into_iter();
    let failed_try = older.find(|old| *old == Backup::new(folders, &reason, old.made));
    let new = Backup::new(folders, &reason, Utc::now());
    write(folders, db, &new, &Cancel::default())?;
    // A migration that keeps failing must not fill the disk with copies.
    if let Some(old) = failed_try.filter(|old| old.path != new.path)
        && fs::read(&old.path)? == fs::read(&new.path)?
    {
        fs::remove_file(old.path)?;
    }
    Ok(())
}

/// For results that the file would not take. The next start offers them.
pub(super) fn rescue(folders: &Folders, db: &Connection) -> Result<(), Fault> {
    let backup = Backup::new(folders, UNSAVED, Utc::now());
    write(folders, db, &backup, &Cancel::default())?;
    Ok(offers::add(folders, &backup.path)?)
}

/// The newest sound backup, taken out of the rotation: copies of the new database must not
/// push it out. One of a database that earlier damage had emptied is the last choice.
pub(super) fn reserve_newest(folders: &Folders) -> Option<Backup> {
    let mut backups = list(folders);
    backups.retain(|backup| !backup.has_reason(UNSAVED));
    let filled = backups.iter().filter(|backup| backup.has_history());
    let newest = filled.chain(&backups).find(|backup| backup.is_sound())?.clone();
    let reserved = Backup::new(folders, "before-damage", newest.made);
    let is_moved = newest.is_automatic()
        && !reserved.path.exists()
        && fs::rename(&newest.path, &reserved.path).is_ok();
    Some(if is_moved { reserved } else { newest })
}

fn write(
    folders: &Folders,
    db: &Connection,
    backup: &Backup,
    cancel: &Cancel,
) -> Result<(), Fault> {
    fs::create_dir_all(folders.backups())?;
    let draft = folders.backups().join("draft");
    draft::write(db, &draft, cancel)?;
    Ok(fs::rename(draft, &backup.path)?)
}
