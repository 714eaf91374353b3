//! Restoring a backup, and the question whether to.

use rusqlite::Connection;

use super::access::Store;
use super::added::{Added, Census};
use super::backup_files::{self, Backup};
use super::database;
use super::fault::Fault;
use super::merge::{self, LastSave};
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
    let fuller = backups.iter().filter(|backup| has_more(backup, &store.db).unwrap_or(false));
    Ok(fuller.chain(&backups).find(|backup| backup.is_sound()).cloned())
}

/// Adds what the backup has and the database lacks. Nothing played or chosen since is undone.
pub fn restore(store: &mut Store, backup: &Backup) -> Result<Added, Message> {
    let path = &backup.path;
    let copy = database::look(path)
        .and_then(|db| database::check(&db).map(|()| db))
        .map_err(|fault| msg!("{} cannot be read: {}.", path, fault.cause()))?;
    let before = Census::take(store)?;
    store.merge(&copy, LastSave::Merged)?;
    offers::remove(&store.folders, path).ok();
    store.answered.push(backup.clone());
    before.added_since(store)
}

/// What belongs to a profile that has been deleted or joined since does not count as missing.
fn has_more(backup: &Backup, db: &Connection) -> Result<bool, Fault> {
    let backup = database::look(&backup.path)?;
    for (theirs, own) in [
        (
            "SELECT id FROM profiles WHERE deleted_at IS NULL",
            "SELECT 1 FROM profiles WHERE id = ?1 UNION SELECT 1 FROM joins WHERE profile = ?1",
        ),
        (
            "SELECT id FROM results",
            "SELECT 1 FROM results WHERE id = ?1 UNION SELECT 1 FROM taken
             JOIN profiles ON id = profile WHERE item = ?1 AND deleted_at IS NOT NULL",
        ),
    ] {
        let (mut ids, mut own) = (backup.prepare(theirs)?, db.prepare(own)?);
        for id in ids.query_map([], |row| row.get::<_, i64>(0))? {
            if !own.exists([id?])? {
                return Ok(true);
            }
        }
    }
    merge::matches::has_later(&backup, db)
}
