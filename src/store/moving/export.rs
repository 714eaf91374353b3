//! Writing a backup file.

use std::collections::HashSet;
use std::fs;
use std::path::{self, Path};

use rusqlite::Connection;

use super::archive::{self, Part, Source, plain_name};
use super::belongings::{level_files, note_taken_pictures, variations};
use super::progress::Progress;
use super::workspace::Workspace;
use crate::formats::text::{self, file_name};
use crate::game::json;
use crate::i18n::{Message, msg};
use crate::store::access::Store;
use crate::store::columns::rows;
use crate::store::fault::Fault;
use crate::store::folders::{Folders, last_name, listing};
use crate::store::ids::ProfileId;
use crate::store::{database, erasure, options};

/// Whose games, pictures and options go along.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Travellers {
    AllBut(Vec<ProfileId>),
    Only(ProfileId),
}

/// What an export may take the place of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Replace {
    Nothing,
    /// The player has agreed to that. Any other file, such as the database, stays all the same.
    Backup,
}

/// The database at one moment.
pub struct Snapshot {
    db: Connection,
    folders: Folders,
}

impl Snapshot {
    pub fn take(store: &Store) -> Result<Self, Message> {
        let copy = || -> Result<_, Fault> {
            let is_disk_at_fault = store.fault().is_some();
            let mut db =
                if is_disk_at_fault { Connection::open_in_memory()? } else { database::scratch()? };
            db.execute_batch("PRAGMA journal_mode = off")?;
            database::copy(&store.db, &mut db, || true)?;
            db.pragma_update(None, "foreign_keys", true)?;
            Ok(db)
        };
        Ok(Self {
            db: copy().map_err(|fault| fault.in_reading(&store.folders.database()))?,
            folders: store.folders.clone(),
        })
    }

    /// The file appears whole or not at all. Levels belong to no profile, and always go along.
    pub fn export(
        self,
        travellers: &Travellers,
        path: &Path,
        replace: Replace,
        progress: Progress,
    ) -> Result<(), Message> {
        let unwritable = |error| text::unwritable(path, &error);
        refuse_to_replace(path, replace)?;
        // A symbolic link is written through, not replaced.
        let whole = fs::canonicalize(path).or_else(|_| path::absolute(path));
        let whole = whole.map_err(unwritable)?;
        drop(Workspace::abandoned(&self.folders));
        let workspace = Workspace::for_export(&self.folders, whole.parent().unwrap_or(&whole));
        let [archive, database] = workspace.partial_files();
        fs::File::create(&database).map_err(unwritable)?;
        let profiles = self
            .write_database(travellers, &database)
            .map_err(|fault| msg!("{} cannot be written: {}.", file_name(path), fault.cause()))?;
        let mut parts = vec![(Part::Database, Source::File(database))];
        parts.extend(self.files(&profiles, matches!(travellers, Travellers::AllBut(_))));
        archive::write(&archive, path, &parts, progress)?;
        refuse_to_replace(path, replace)?;
        fs::rename(archive, whole).map_err(unwritable)
    }

    /// Of a deleted profile, only that it was deleted goes along. Gives the others.
    fn write_database(&self, who: &Travellers, path: &Path) -> Result<Vec<ProfileId>, Fault> {
        let ids = |ids: &[ProfileId]| json(&Vec::from_iter(ids.iter().map(|id| id.0)));
        let (condition, listed) = match who {
            Travellers::AllBut(left_out) => ("IN", ids(left_out)),
            Travellers::Only(id) => ("NOT IN", ids(&[*id])),
        };
        let db = &self.db;
        note_taken_pictures(db, &self.folders, &[])?;
        db.execute(
            &format!("DELETE FROM profiles WHERE id {condition} (SELECT value FROM json_each(?))"),
            [listed],
        )?;
        let deleted = "SELECT id FROM profiles WHERE deleted_at IS NOT NULL";
        for id in rows(db, deleted, [], |row| row.get(0))? {
            erasure::empty(db, id)?;
            // Elsewhere, what it took stays with whoever has it.
            db.execute("DELETE FROM taken WHERE profile = ?", [id])?;
        }
        db.execute_batch(
            "DELETE FROM login; DELETE FROM joins WHERE heir NOT IN (SELECT id FROM profiles)",
        )?;
        // This leaves no trace of the other profiles in free pages.
        db.execute("VACUUM INTO CAST(? AS TEXT)", [path.as_os_str().as_encoded_bytes()])?;
        let present = "SELECT id FROM profiles WHERE deleted_at IS NULL";
        Ok(rows(db, present, [], |row| row.get(0))?)
    }

    fn files(&self, profiles: &[ProfileId], has_drafts: bool) -> Vec<(Part, Source)> {
        let (folders, mut parts) = (&self.folders, Vec::new());
        for &id in profiles {
            if id == ProfileId::GUEST {
                parts.push((Part::Settings, Source::File(folders.settings())));
            } else {
                // In full, since the other computer has other shared settings.
                let (file, settings) = options::load(folders, id);
                parts.push((Part::OwnSettings(id), Source::Text(file.in_full(&settings))));
            }
            for item in listing(&folders.album(id)) {
                for file in listing(&item) {
                    let part = Part::Picture(id, last_name(&item), last_name(&file));
                    parts.push((part, Source::File(file)));
                }
            }
        }
        let mut stems = HashSet::new();
        for file in level_files(&folders.levels()) {
            let stem = plain_name(&file.file_stem().unwrap_or_default().to_string_lossy());
            let free = variations(&stem)
                .map(|stem| plain_name(&stem))
                .find(|stem| stems.insert(stem.to_lowercase()));
            parts.extend(free.map(|stem| (Part::Level(stem), Source::File(file))));
        }
        for draft in folders.existing_drafts().into_iter().filter(|_| has_drafts) {
            parts.push((Part::Draft(last_name(&draft)), Source::File(draft)));
        }
        parts.retain(|(part, source)| {
            let is_missing = matches!(source, Source::File(path) if !path.is_file());
            Part::named(&part.name()).is_some() && !is_missing && !archive::is_litter(&part.name())
        });
        parts
    }
}

/// An empty file holds nothing to lose, and some file dialogs leave one.
fn refuse_to_replace(path: &Path, replace: Replace) -> Result<(), Message> {
    match path.metadata() {
        Err(_) => Ok(()),
        Ok(facts) if facts.is_file() && facts.len() == 0 => Ok(()),
        Ok(_) if !archive::is_backup(path) => {
            Err(msg!("{} exists already. Choose another name.", file_name(path)))
        }
        Ok(_) if replace == Replace::Backup => Ok(()),
        Ok(_) => Err(msg!(
            "{} is a backup already. To bring it in, use backup import. To replace it, add --force.",
            file_name(path)
        )),
    }
}
