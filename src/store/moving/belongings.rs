//! Merging what is kept in files: pictures, levels and drafts.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use rusqlite::{Connection, params};

use crate::formats::level::Level;
use crate::formats::text;
use crate::formats::text::unwritable;
use crate::i18n::Message;
use crate::images::Album;
use crate::store::access::Store;
use crate::store::columns::{execute, row, rows};
use crate::store::folders::{Folders, listing};
use crate::store::ids::ProfileId;

/// Releases that kept no list of what was taken left only this sign: a profile that took over from
/// Guest has a picture that Guest lacks. It claims only those copies of Guest's that have no stamp.
pub(super) fn note_taken_pictures(
    db: &Connection,
    folders: &Folders,
    but_for: &[ProfileId],
) -> rusqlite::Result<()> {
    let guests = album(folders, ProfileId::GUEST).keys();
    for heir in unlisted_heirs(db)?.into_iter().filter(|it| !but_for.contains(it)) {
        let mut keys = album(folders, heir).keys();
        keys.retain(|key| !guests.contains(key));
        for key in keys {
            let insert = "INSERT OR IGNORE INTO taken VALUES (?, ?, 1)";
            execute(db, insert, params![key, heir])?;
        }
    }
    Ok(())
}

/// Those who took over from Guest under such a release.
pub(super) fn unlisted_heirs(db: &Connection) -> rusqlite::Result<Vec<ProfileId>> {
    let query = "SELECT profile FROM taken GROUP BY profile HAVING NOT max(item = profile)";
    rows(db, query, [], |row| row.get(0))
}

/// The stamp of every picture in the folder.
pub(super) fn pictures(folders: &Folders) -> HashMap<(ProfileId, String), i64> {
    let mut stamps = HashMap::new();
    for id in folders.album_owners() {
        let album = album(folders, id);
        stamps.extend(album.keys().into_iter().map(|key| ((id, key.clone()), album.stamp(&key))));
    }
    stamps
}

/// Moves each picture of a folder, which may be the store's own, to the album of its owner.
pub(super) fn move_pictures(from: &Folders, store: &Store) -> Result<(), Message> {
    let heirs = store.heirs()?;
    for id in from.album_owners() {
        let (source, is_own) = (album(from, id), *from == store.folders);
        if is_own && id != ProfileId::GUEST && heirs.of(id) == id {
            continue;
        }
        for key in source.keys() {
            let query = "SELECT profile, given_name = '' FROM taken JOIN profiles ON id = profile
                WHERE ? = 0 AND item = ? AND stamp > ?";
            let values = params![id, key, source.stamp(&key)];
            match store.read(|db| row(db, query, values, |row| row.try_into()))? {
                Some((_, true)) => source.remove(&key)?,
                Some((heir, false)) => source.hand_over(&key, &album(&store.folders, heir))?,
                None => source.hand_over(&key, &album(&store.folders, heirs.of(id)))?,
            }
        }
    }
    Ok(())
}

/// Counts those that were neither here nor deleted here. It writes over no file.
pub(super) fn add_levels(from: &Folders, to: &Folders) -> Result<usize, Message> {
    let own = [to.levels(), to.deleted_levels()].map(|folder| level_files(&folder));
    add_new(level_files(&from.levels()), own.concat(), |level| {
        let stem = level.file_stem().unwrap_or_default().to_string_lossy();
        let mut paths = variations(&stem).map(|stem| to.levels().join(stem + ".toml"));
        paths.find(|path| !path.exists())
    })
}

/// An open editor would write over the first draft, so with one the newcomers all wait.
pub(super) fn add_drafts(from: &Folders, to: &Folders, waits: bool) -> Result<usize, Message> {
    add_new(from.existing_drafts(), to.existing_drafts(), |_| {
        to.drafts().skip(waits.into()).find(|path| !path.exists())
    })
}

/// Larger ones are no levels.
pub(super) fn level_files(folder: &Path) -> Vec<PathBuf> {
    let mut files = listing(folder);
    files.retain(|file| {
        Level::is_file_name(file)
            && file.metadata().is_ok_and(|facts| facts.is_file() && facts.len() <= text::LIMIT)
    });
    files
}

pub(super) fn variations(stem: &str) -> impl Iterator<Item = String> {
    [stem.to_owned()].into_iter().chain((2..).map(move |number: u32| format!("{number}-{stem}")))
}

/// Two files of the other side that are alike may still be two levels, named by their files.
fn add_new(
    files: Vec<PathBuf>,
    own: Vec<PathBuf>,
    free_path: impl Fn(&Path) -> Option<PathBuf>,
) -> Result<usize, Message> {
    let read = |file: &PathBuf| text::read_bytes(file, text::LIMIT).ok();
    let known: HashSet<_> = own.iter().filter_map(read).collect();
    let mut count = 0;
    for file in &files {
        let new = read(file).filter(|bytes| !known.contains(bytes));
        if let Some((bytes, path)) = new.zip(free_path(file)) {
            text::write_atomically(&path, &bytes).map_err(|error| unwritable(&path, &error))?;
            count += 1;
        }
        fs::remove_file(file).ok();
    }
    Ok(count)
}

fn album(folders: &Folders, id: ProfileId) -> Album {
    Album::new(folders.album(id))
}
