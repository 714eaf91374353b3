//! Reading a backup file in. It is unpacked and checked whole beside the database, and only then
//! merged, which takes a moment. If the program ends in that moment, the next start finishes it.

use std::fs::File;
use std::path::{self, Path};

use rusqlite::{Connection, OpenFlags};

use super::archive::{self, Reader};
use super::belongings;
use super::progress::{Progress, cancelled};
use super::questions::{self, Question};
use super::workspace::Workspace;
use crate::formats::text::{self, file_name};
use crate::i18n::{Message, msg};
use crate::store::access::Store;
use crate::store::added::{Added, Census};
use crate::store::choices;
use crate::store::columns::rows;
use crate::store::database::{self, MIGRATIONS, Survives};
use crate::store::fault::Fault;
use crate::store::folders::Folders;
use crate::store::ids::ProfileId;
use crate::store::merge::LastSave;
use crate::store::options::{self, Side};

/// A backup that has been unpacked and checked. Dropping it leaves no trace.
pub struct Arrival {
    // The database is closed before its folder goes.
    db: Connection,
    folders: Folders,
    workspace: Workspace,
    lists_taken_pictures: bool,
}

impl Arrival {
    pub fn unpack(path: &Path, own: &Folders, progress: Progress) -> Result<Self, Message> {
        text::require_regular_file(path)?;
        let file = File::open(path).map_err(|error| archive::unreadable(path, &error))?;
        let unpack = || {
            let backup = Reader::open(file)?;
            let workspace = Workspace::for_import(own);
            let workspace = workspace.map_err(|error| archive::no_room(&own.data, &error))?;
            backup.unpack(&workspace.path, progress)?;
            Self::open(workspace).map_err(|fault| match fault {
                Fault::Newer => archive::newer(),
                Fault::Disk(cause) => msg!("It cannot be unpacked in {}: {}.", &own.data, cause),
                Fault::Damage | Fault::Statement(_) => archive::damaged(),
            })
        };
        unpack().map_err(|cause| {
            if cause == cancelled() {
                return cause;
            }
            msg!("{} was not imported, and nothing is changed. {}", file_name(path), cause)
        })
    }

    pub fn questions(&self, store: &Store) -> Result<Vec<Question>, Message> {
        questions::all(&store.db, &self.db).map_err(|fault| self.unreadable(&fault))
    }

    /// Makes one profile of the two.
    pub fn join(&self, store: &Store, here: ProfileId, there: ProfileId) -> Result<(), Message> {
        questions::join(&store.db, &self.db, here, there).map_err(|fault| self.unreadable(&fault))
    }

    /// Keeps the backup from deleting or joining this profile, and from changing its password.
    pub fn refuse(&self, store: &Store, profile: ProfileId) -> Result<(), Message> {
        questions::refuse(&store.db, &self.db, profile).map_err(|fault| self.unreadable(&fault))
    }

    /// A profile whose name is another's here gets a number.
    pub fn merge(self, store: &mut Store) -> Result<Added, Message> {
        store.require_disk()?;
        let own = store.folders.clone();
        let census = Census::take(store)?;
        let pictures = belongings::pictures(&own);
        let here = store.read(|db| side(db, &own, |_| true))?;
        let has_options = |id| match id {
            ProfileId::GUEST => self.folders.settings().exists(),
            _ => self.folders.own_settings(id).exists(),
        };
        let other = side(&self.db, &self.folders, has_options);
        let other = other.map_err(|error| self.unreadable(&error.into()))?;
        store.write(Survives::Kill, |db| belongings::note_taken_pictures(db, &own, &[]))?;
        if !self.lists_taken_pictures {
            let known = store.read(belongings::unlisted_heirs)?;
            belongings::note_taken_pictures(&self.db, &self.folders, &known)
                .map_err(|error| self.unreadable(&error.into()))?;
        }

        let is_in_play = store.may_be_in_play_elsewhere();
        let was_begun = self.workspace.has_begun();
        let last_save = if is_in_play { LastSave::Spared } else { LastSave::Merged };
        self.workspace.begin().map_err(|error| archive::no_room(&own.data, &error))?;
        store.merge(&self.db, last_save).inspect_err(|_| {
            if !was_begun {
                self.workspace.end();
            }
        })?;
        let mut added = census.added_since(store)?;
        let heirs = store.heirs()?;
        belongings::move_pictures(&own, store)?;
        belongings::move_pictures(&self.folders, store)?;
        let is_old = |((owner, key), stamp): &((ProfileId, String), i64)| {
            let mut before = pictures.iter().filter(|it| it.0.1 == *key && it.1 == stamp);
            before.any(|((was, _), _)| heirs.of(*was) == *owner)
        };
        let now = belongings::pictures(&own).into_iter();
        added.pictures = now.filter(|it| !is_old(it)).count();
        added.levels = belongings::add_levels(&self.folders, &own)?
            + belongings::add_drafts(&self.folders, &own, is_in_play)?;
        // A settings file with a mistake is left for its owner to mend, and holds up nothing.
        match options::merge(store, &here, &other) {
            Ok(changed) => added.options = changed,
            Err(why) => added.problem = Some(why),
        }
        self.workspace.end();
        Ok(added)
    }

    /// It must have our tables and no others: a view in a table's place could be read for ever.
    fn open(workspace: Workspace) -> Result<Self, Fault> {
        let folders = Folders::all_in(workspace.path.clone());
        let path = path::absolute(folders.database())?;
        let db = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
        db.pragma_update(None, "foreign_keys", true)?;
        database::check(&db)?;
        let version: u32 = db.pragma_query_value(None, "user_version", |row| row.get(0))?;
        database::migrate(&db, MIGRATIONS)?;
        let schema = |db: &Connection| {
            let query = "SELECT type || name FROM sqlite_schema ORDER BY 1";
            rows(db, query, [], |row| row.get::<_, String>(0))
        };
        if schema(&db)? != schema(&database::in_memory(None)?)? {
            return Err(Fault::Damage);
        }
        Ok(Self { db, folders, workspace, lists_taken_pictures: version >= 6 })
    }

    fn unreadable(&self, fault: &Fault) -> Message {
        msg!("{} cannot be read: {}.", &self.folders.database(), fault.cause())
    }
}

/// Finishes or clears up after an import or an export that the program's end cut short.
pub fn finish_interrupted(store: &mut Store) -> Result<Option<Added>, Message> {
    let mut finished = None;
    for workspace in Workspace::abandoned(&store.folders) {
        if workspace.has_begun() && store.require_disk().is_ok() {
            let path = workspace.path.clone();
            let arrival = Arrival::open(workspace).map_err(|fault| fault.in_reading(&path))?;
            finished = Some(arrival.merge(store)?);
        }
    }
    Ok(finished)
}

/// Moves the pictures that a takeover of Guest had not moved when the program ended.
pub fn finish_takeover(store: &Store) -> Result<(), Message> {
    belongings::move_pictures(&store.folders, store)
}

fn side<'a>(
    db: &Connection,
    folders: &'a Folders,
    has_options: impl Fn(ProfileId) -> bool,
) -> rusqlite::Result<Side<'a>> {
    let query = "SELECT id FROM profiles WHERE id = 0 OR given_name != '' ORDER BY id DESC";
    let mut profiles = rows(db, query, [], |row| row.get(0))?;
    profiles.retain(|&id| has_options(id));
    Ok(Side { folders, stamps: choices::option_stamps(db)?, profiles })
}
