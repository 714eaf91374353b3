//! Moving house: everything, or one profile, goes into one file and is merged in elsewhere.
//!
//! Only [`Snapshot::take`] and [`Arrival::merge`] need the store. The rest may take long, and is
//! for another thread.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use rusqlite::{Connection, MAIN_DB};

use super::access::Store;
use super::archive::{self, Part, Reader, Writer, plain_name};
use super::columns::rows;
use super::database::{self, MIGRATIONS, Survives};
use super::fault::Fault;
use super::folders::Folders;
use super::ids::ProfileId;
use super::merge::{self, Scope};
use super::profiles;
use crate::art;
use crate::formats::settings::SettingsFile;
use crate::formats::text::{self, excerpt};
use crate::i18n::{Message, msg};
use crate::images::ITEM_NAMES;

pub const EXTENSION: &str = "lsbackup";

/// The database as it is to travel.
pub struct Snapshot {
    database: Vec<u8>,
    profiles: Vec<ProfileId>,
    is_everything: bool,
    folders: Folders,
}

/// The database of a backup that has been checked.
pub struct Arrival(Connection);

/// Its other files.
pub struct Luggage(Reader);

/// What an import has added.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Added {
    pub profiles: Vec<String>,
    pub results: u32,
    pub saves: u32,
    pub pictures: u32,
    pub levels: u32,
}

impl Snapshot {
    /// Deleted profiles stay behind, and nobody is logged in by it.
    pub fn take(store: &Store, only: Option<ProfileId>) -> Result<Self, Message> {
        let copy = || -> Result<_, Fault> {
            let mut db = database::in_memory(Some(&store.db))?;
            db.execute(
                "DELETE FROM profiles WHERE deleted_at IS NOT NULL OR id != coalesce(?, id)",
                [only],
            )?;
            let profiles = rows(&db, "SELECT id FROM profiles", [], |row| row.get(0))?;
            // VACUUM leaves no trace of the other profiles in free pages.
            db.execute_batch("DELETE FROM login; VACUUM")?;
            Ok((db.serialize(MAIN_DB)?.to_vec(), profiles))
        };
        let (database, profiles) =
            copy().map_err(|fault| fault.in_reading(&store.folders.database()))?;
        Ok(Self {
            database,
            profiles,
            is_everything: only.is_none(),
            folders: store.folders.clone(),
        })
    }

    /// Levels belong to no profile, and always go along.
    pub fn export(self, path: &Path) -> Result<(), Message> {
        let (mut backup, folders) = (Writer::create(path)?, &self.folders);
        backup.add(&Part::Database, &self.database)?;
        let sets = art::tile_set_keys();
        let (_, shared, _) = SettingsFile::load(folders.settings(), &sets);
        for &id in &self.profiles {
            if id == ProfileId::GUEST {
                pack(&mut backup, &Part::Settings, &folders.settings())?;
            } else {
                // In full, since the other computer has other shared settings.
                let (own, ..) =
                    SettingsFile::load_over(Some(shared.clone()), folders.own_settings(id), &sets);
                backup.add(&Part::OwnSettings(id), own.in_full().as_bytes())?;
            }
            for item in listing(&folders.album(id)) {
                for file in listing(&item) {
                    let part = Part::Picture(id, last_name(&item), last_name(&file));
                    if Part::named(&part.name()).is_some() {
                        pack(&mut backup, &part, &file)?;
                    }
                }
            }
        }
        for file in level_files(folders) {
            let stem = plain_name(&file.file_stem().unwrap_or_default().to_string_lossy());
            let free = variations(&stem)
                .map(|stem| Part::Level(plain_name(&stem)))
                .find(|part| !backup.has(part));
            free.iter()
                .try_for_each(|part| pack(&mut backup, part, &file))?;
        }
        if self.is_everything {
            pack(&mut backup, &Part::Draft, &folders.draft())?;
        }
        backup.finish()
    }
}

/// Checks all of a backup, and changes nothing.
pub fn open(path: &Path) -> Result<(Arrival, Luggage), Message> {
    let mut backup = Reader::open(path)?;
    let db = backup.read(&Part::Database).and_then(|bytes| {
        load(&bytes).map_err(|fault| match fault {
            Fault::Newer => archive::newer(),
            _ => archive::damaged(),
        })
    });
    Ok((
        Arrival(db.map_err(|cause| archive::refusal(path, cause))?),
        Luggage(backup),
    ))
}

impl Arrival {
    /// In one transaction. A profile whose name is another's here gets a number.
    pub fn merge(self, store: &mut Store) -> Result<Added, Message> {
        let census = |store: &Store| -> Result<_, Message> {
            let query = "SELECT (SELECT count(*) FROM results) + (SELECT count(*) FROM matches),
                                (SELECT count(*) FROM saves)";
            let counts =
                store.read(|db| db.query_row(query, [], |row| <(u32, u32)>::try_from(row)))?;
            Ok((profiles::list(store)?, counts))
        };
        if let Some(fault) = store.fault() {
            return Err(fault.in_writing(&store.folders.database()));
        }
        let (known, (results, saves)) = census(store)?;
        store.write(Survives::PowerCut, move |db| {
            merge::add(&self.0, db, Scope::HistoryAndSaves)
        })?;
        let (mut all, after) = census(store)?;
        all.retain(|profile| known.iter().all(|it| it.id != profile.id));
        Ok(Added {
            profiles: all.iter().map(|profile| excerpt(&profile.name)).collect(),
            results: after.0.saturating_sub(results),
            saves: after.1.saturating_sub(saves),
            ..Added::default()
        })
    }
}

impl Luggage {
    /// Writes over no file. If it is cut short, importing again finishes it.
    pub fn unpack(mut self, folders: &Folders, mut added: Added) -> Result<Added, Message> {
        let is_list = |part: &Part| matches!(part, Part::Picture(.., file) if file == ITEM_NAMES);
        let mut parts = self.0.parts.clone();
        // An item shows in its album once it has its list of names, so that comes last.
        parts.sort_by_key(is_list);
        let levels = level_files(folders).into_iter();
        let mut levels: HashSet<_> = levels
            .filter_map(|file| text::read_bytes(&file, text::LIMIT).ok())
            .collect();
        for part in parts {
            let target = match &part {
                Part::Database => None,
                Part::Settings => Some(folders.settings()),
                Part::OwnSettings(id) => Some(folders.own_settings(*id)),
                Part::Draft => Some(folders.draft()),
                Part::Picture(id, item, file) => {
                    let item = folders.album(*id).join(item);
                    (!item.join(ITEM_NAMES).exists()).then(|| item.join(file))
                }
                Part::Level(_) if !levels.insert(self.0.read(&part)?) => None,
                Part::Level(stem) => variations(stem)
                    .map(|stem| folders.levels().join(stem + ".toml"))
                    .find(|path| !path.exists()),
            };
            if let Some(path) = target.filter(|path| !path.exists()) {
                text::write_atomically(&path, &self.0.read(&part)?)
                    .map_err(|error| archive::unwritable(&path, &error))?;
                added.pictures += u32::from(is_list(&part));
                added.levels += u32::from(matches!(part, Part::Level(_)));
            }
        }
        Ok(added)
    }
}

impl From<Added> for Message {
    fn from(added: Added) -> Self {
        if added == Added::default() {
            return msg!(
                "The backup is imported. All of its games and pictures were here already."
            );
        }
        let counts = msg!(
            "The backup is imported. Results: {}. Saved games: {}. Photos and tile sets: {}. Levels: {}.",
            added.results,
            added.saves,
            added.pictures,
            added.levels
        );
        match added.profiles.is_empty() {
            true => counts,
            false => counts.and(msg!("New profiles: {}", added.profiles.join(", "))),
        }
    }
}

/// It must have our tables and no others: a view in a table's place could be read for ever.
fn load(bytes: &[u8]) -> Result<Connection, Fault> {
    let mut db = Connection::open_in_memory()?;
    db.deserialize_read_exact(MAIN_DB, bytes, bytes.len(), false)?;
    database::check(&db)?;
    database::migrate(&db, MIGRATIONS)?;
    let schema = |db: &Connection| {
        rows(
            db,
            "SELECT type || name FROM sqlite_schema ORDER BY 1",
            [],
            |row| row.get::<_, String>(0),
        )
    };
    match schema(&db)? == schema(&database::in_memory(None)?)? {
        true => Ok(db),
        false => Err(Fault::Damage),
    }
}

fn pack(backup: &mut Writer, part: &Part, file: &Path) -> Result<(), Message> {
    if !file.is_file() {
        return Ok(());
    }
    let bytes = fs::read(file).map_err(|error| archive::unreadable(file, &error))?;
    backup.add(part, &bytes)
}

/// Larger ones are no levels.
fn level_files(folders: &Folders) -> Vec<PathBuf> {
    let mut files = listing(&folders.levels());
    files.retain(|file| {
        file.extension()
            .is_some_and(|it| it.eq_ignore_ascii_case("toml"))
            && file
                .metadata()
                .is_ok_and(|facts| facts.is_file() && facts.len() <= text::LIMIT)
    });
    files
}

fn variations(stem: &str) -> impl Iterator<Item = String> {
    [stem.to_owned()]
        .into_iter()
        .chain((2..).map(move |number: u32| format!("{number}-{stem}")))
}

fn listing(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = fs::read_dir(folder)
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path())
        .collect();
    paths.sort();
    paths
}

fn last_name(path: &Path) -> String {
    path.file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}
