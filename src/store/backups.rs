//! Restoring a backup, and the question whether to.

use super::access::Store;
use super::backup_files::{self, Backup};
use super::database::{self, Survives};
use super::fault::Fault;
use super::merge;
use crate::i18n::{Message, msg};

/// The backup that was offered after damage, until [`restore`] or [`decline`] answers.
pub fn offer(store: &Store) -> Result<Option<Backup>, Message> {
    Ok(store.offer.clone())
}

pub fn decline(store: &mut Store) -> Result<(), Message> {
    store.offer = None;
    Ok(())
}

/// The best sound backup to restore on request.
pub fn newest(store: &Store) -> Result<Option<Backup>, Message> {
    let mut backups = store
        .offer
        .clone()
        .into_iter()
        .chain(backup_files::list(&store.folders));
    Ok(backups.find(Backup::is_sound))
}

/// Adds what the backup has and the database lacks. Nothing played since is lost.
pub fn restore(store: &mut Store, backup: &Backup) -> Result<(), Message> {
    let path = backup.path.clone();
    database::look(&path)
        .and_then(|db| database::check(&db))
        .map_err(|fault| msg!("{} cannot be read: {}.", &path, fault.cause()))?;
    store.write(Survives::PowerCut, move |db| {
        let backup = database::look(&path).map_err(Fault::elsewhere)?;
        merge::history(&backup, db)?;
        merge::saves(&backup, db)
    })?;
    decline(store)
}
