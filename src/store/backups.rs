//! Restoring a backup, and the question whether to.

use rusqlite::Connection;

use super::access::Store;
use super::backup_files::{self, Backup};
use super::database::{self, Survives};
use super::fault::Fault;
use super::merge::{self, Scope};
use super::offers;
use crate::i18n::{Message, msg};

/// A backup that holds what was lost. It stays on offer, however often the program ends, until
/// [`restore`] or [`decline`] answers. Another may follow it.
pub fn offer(store: &Store) -> Result<Option<Backup>, Message> {
    let mut offers = offers::list(&store.folders).into_iter();
    Ok(offers.find_map(|path| Backup::at(path).filter(|backup| !store.answered.contains(backup))))
}

/// The backup is kept, and [`newest`] still finds it.
pub fn decline(store: &mut Store) -> Result<(), Message> {
    if let Some(backup) = offer(store)? {
        offers::remove(&store.folders, &backup.path).ok();
        store.answered.push(backup);
    }
    Ok(())
}

/// The backup to restore on request: the newest sound one with a result, a round or a profile
/// that the database lacks, or else the newest sound one.
pub fn newest(store: &Store) -> Result<Option<Backup>, Message> {
    let backups = backup_files::list(&store.folders);
    let fuller = (backups.iter()).filter(|backup| has_more(backup, &store.db).unwrap_or(false));
    Ok(fuller
        .chain(&backups)
        .find(|backup| backup.is_sound())
        .cloned())
}

/// Adds what the backup has and the database lacks. Nothing played since is lost.
pub fn restore(store: &mut Store, backup: &Backup) -> Result<(), Message> {
    let path = backup.path.clone();
    database::look(&path)
        .and_then(|db| database::check(&db))
        .map_err(|fault| msg!("{} cannot be read: {}.", &path, fault.cause()))?;
    store.write(Survives::PowerCut, move |db| {
        let backup = database::look(&path).map_err(Fault::elsewhere)?;
        merge::add(&backup, db, Scope::HistoryAndSaves)
    })?;
    // What is restored only in memory may be lost again, so then the next start asks again.
    if store.fault().is_none() {
        offers::remove(&store.folders, &backup.path).ok();
    }
    store.answered.push(backup.clone());
    Ok(())
}

fn has_more(backup: &Backup, db: &Connection) -> Result<bool, Fault> {
    let backup = database::look(&backup.path)?;
    for (table, counts) in [("profiles", "deleted_at IS NULL"), ("results", "true")] {
        let mut own = db.prepare(&format!("SELECT 1 FROM {table} WHERE id = ? AND {counts}"))?;
        let mut ids = backup.prepare(&format!("SELECT id FROM {table} WHERE {counts}"))?;
        for id in ids.query_map([], |row| row.get::<_, i64>(0))? {
            if !own.exists([id?])? {
                return Ok(true);
            }
        }
    }
    merge::has_later_match(&backup, db)
}
