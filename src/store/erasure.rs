//! Erasing a deleted profile for good: from the database, its free pages, and every backup.

use std::fs;
use std::path::{self, Path};

use chrono::{DateTime, Utc};
use rusqlite::{Connection, OpenFlags, params};

use super::access::Store;
use super::columns::rows;
use super::database::{Survives, transact};
use super::fault::Fault;
use super::folders::Folders;
use super::ids::{FIRST_REAL_STAMP, ProfileId};
use super::merge::people::UNKNOWN;
use super::password::SEALED;
use super::profiles::GRACE;
use super::{backup_files, names, schema};
use crate::i18n::Message;
use crate::images::Album;

/// What an erased profile is called in other people's matches and races.
const NAMELESS: &str = "?";

pub(super) struct Due {
    pub id: ProfileId,
    /// Its name and that name's key, as they follow each other in its row, and its hash.
    traces: Vec<String>,
    /// Also those that were joined to it, under which older backups know it.
    ids: Vec<ProfileId>,
}

/// The deleted profiles whose time is up, and those whose erasing was cut short.
pub(super) fn due(store: &Store, now: DateTime<Utc>) -> Result<Vec<Due>, Message> {
    let query = "SELECT id, given_name, nullif(password_hash, ?2) FROM profiles
        WHERE NOT is_erased AND deleted_at <= iif(given_name = '', deleted_at, ?1)";
    let aliases = "SELECT ?1 UNION SELECT profile FROM joins WHERE heir = ?1";
    store.read(|db| {
        rows(db, query, params![(now - GRACE).timestamp_millis(), SEALED], |row| {
            let (id, name, hash): (_, String, Option<String>) = row.try_into()?;
            let traces = hash
                .into_iter()
                .chain([name.clone() + &names::key(&name)])
                .filter(|it| !it.is_empty());
            let ids = rows(db, aliases, [id], |row| row.get(0))?;
            Ok(Due { id, traces: traces.collect(), ids })
        })
    })
}

/// No backup may be under way. A damaged file cannot be cleaned, so one with a trace goes.
pub(super) fn erase_rows(store: &mut Store, due: &Due) -> Result<(), Message> {
    store.require_disk()?;
    let has_trace = |bytes: Vec<u8>| {
        let mut traces = due.traces.iter().map(String::as_bytes);
        traces.any(|trace| bytes.windows(trace.len()).any(|part| part == trace))
    };
    for file in store.folders.damaged_files() {
        if fs::read(&file).is_ok_and(has_trace) {
            fs::remove_file(file).ok();
        }
    }
    store.write(Survives::PowerCut, |db| {
        unname(db, due.id)?;
        empty(db, due.id)
    })?;
    store.require_disk()?;
    compact(&store.db).map_err(|fault| fault.in_writing(&store.folders.database()))
}

/// It may take long, and needs no store.
pub(super) fn erase_files(folders: &Folders, due: &Due) -> Result<(), Message> {
    for &id in &due.ids {
        Album::new(folders.album(id)).erase()?;
        fs::remove_file(folders.own_settings(id)).ok();
    }
    for backup in backup_files::list(folders) {
        match erase_from_backup(&backup.path, &due.ids) {
            Ok(()) => {}
            // The rotation has removed it meanwhile.
            Err(_) if !backup.path.exists() => {}
            Err(Fault::Damage) => drop(fs::remove_file(&backup.path)),
            Err(fault) => return Err(fault.in_writing(&backup.path)),
        }
    }
    Ok(())
}

pub(super) fn mark_erased(store: &mut Store, id: ProfileId) -> Result<(), Message> {
    let update = "UPDATE profiles SET is_erased = 1 WHERE id = ?";
    store.write(Survives::Kill, |db| db.execute(update, [id]))
}

/// Leaves only what a merge needs: that it was deleted and locked, and the ids of what it took.
pub(super) fn empty(db: &Connection, id: ProfileId) -> rusqlite::Result<()> {
    for table in schema::tables(db)? {
        if table.link_to("profiles").is_some() && table.name != "taken" {
            let delete = format!("DELETE FROM {} WHERE profile = ?", table.name);
            db.execute(&delete, [id])?;
        }
    }
    // Two migrated stamps may be of one hash, so such a seal gives way to any real hash.
    db.execute(
        "UPDATE profiles SET name = '', given_name = '', name_stamp = ?2, wrong_guesses = 0,
            avatar = 0, colour = 0, portrait_stamp = ?2,
            password_hash = iif(password_hash IS NULL, NULL, ?3),
            password_stamp = iif(password_stamp BETWEEN 1 AND ?4, 1, password_stamp)
         WHERE id = ?1",
        params![id, UNKNOWN, SEALED, FIRST_REAL_STAMP],
    )?;
    Ok(())
}

/// A backup keeps its version, so that the release that made it can still open it.
fn erase_from_backup(path: &Path, ids: &[ProfileId]) -> Result<(), Fault> {
    let flags = OpenFlags::SQLITE_OPEN_READ_WRITE;
    let db = Connection::open_with_flags(path::absolute(path)?, flags)?;
    db.pragma_update(None, "foreign_keys", true)?;
    transact(&db, |db| {
        for &id in ids.iter().filter(|_| has_table(db, "profiles")) {
            unname(db, id)?;
            db.execute("DELETE FROM profiles WHERE id = ?", [id])?;
        }
        Ok(())
    })?;
    compact(&db)
}

/// Takes the profile's name out of the matches and races of others, which stay.
fn unname(db: &Connection, id: ProfileId) -> rusqlite::Result<()> {
    if has_table(db, "save_rivals") {
        let update = "UPDATE save_rivals SET replay = json_set(replay, '$.profile', ?)
            WHERE iif(json_valid(replay), replay ->> '$.profile', NULL)
                = (SELECT nullif(name, '') FROM profiles WHERE id = ?)";
        db.execute(update, params![NAMELESS, id])?;
    }
    if has_table(db, "saved_matches") {
        // It cannot go on without its second player.
        db.execute("DELETE FROM saved_matches WHERE here = ?", [id])?;
    }
    if !has_table(db, "matches") {
        return Ok(());
    }
    let seats = "SELECT other.id, own.seat FROM matches AS own
            JOIN matches AS other USING (lineup, entrants) WHERE own.profile = ?1
        UNION SELECT match_id, seat FROM match_rivals WHERE here = ?1";
    for (played, seat) in rows(db, seats, [id], |row| <(i64, i64)>::try_from(row))? {
        for update in [
            "UPDATE OR IGNORE matches SET entrants = json_set(entrants, '$[' || ?2 || '].name', ?3)
             WHERE id = ?1 AND json_valid(entrants)",
            "UPDATE match_records
             SET record = json_set(record, '$.entrants[' || ?2 || '].name', ?3)
             WHERE match_id = ?1 AND json_valid(record)",
            "UPDATE match_rivals SET name = ?3 WHERE match_id = ?1 AND seat = ?2",
        ] {
            db.execute(update, params![played, seat, NAMELESS])?;
        }
    }
    Ok(())
}

fn has_table(db: &Connection, name: &str) -> bool {
    db.table_exists(None, name).unwrap_or(true)
}

/// Deleted rows linger in free pages and in the log.
fn compact(db: &Connection) -> Result<(), Fault> {
    db.execute_batch("VACUUM")?;
    let is_blocked = db.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0))?;
    if is_blocked { Err(Fault::busy()) } else { Ok(()) }
}
