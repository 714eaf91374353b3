//! A copy of each profile's password hash and deletion, in a file of its own.
//!
//! A backup may be older than either. With this, no loss of the database opens a profile again.

use std::collections::BTreeMap;
use std::fs;

use rusqlite::Connection;
use serde::{Deserialize, Serialize};

use super::columns::rows;
use super::fault::Fault;
use super::folders::Folders;
use super::ids::ProfileId;
use super::merge::people;
use crate::formats::text::write_atomically;
use crate::game::json;

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
struct Lock {
    hash: Option<String>,
    password_stamp: i64,
    is_deleted: bool,
    presence_stamp: i64,
}

/// Writes only if something has changed. A profile that the database has lost stays listed.
pub(super) fn keep(folders: &Folders, db: &Connection) -> Result<(), Fault> {
    let query = "SELECT id, password_hash, password_stamp, deleted_at IS NOT NULL, presence_stamp
        FROM profiles WHERE id != 0";
    let before = read(folders);
    let mut locks = before.clone();
    locks.extend(rows(db, query, [], |row| {
        let (id, hash, password_stamp, is_deleted, presence_stamp) = row.try_into()?;
        Ok((id, Lock { hash, password_stamp, is_deleted, presence_stamp }))
    })?);
    for joined in rows(db, "SELECT profile FROM joins", [], |row| row.get(0))? {
        locks.remove(&joined);
    }
    if locks != before {
        write_atomically(&folders.locks(), json(&locks).as_bytes())?;
    }
    Ok(())
}

/// Brings the profiles that the database has up to date.
pub(super) fn apply(folders: &Folders, db: &Connection) -> Result<(), Fault> {
    for (id, lock) in read(folders) {
        let id = ProfileId(id);
        people::take_later_password(db, id, lock.hash.as_deref(), lock.password_stamp)?;
        people::take_later_presence(db, id, lock.is_deleted, lock.presence_stamp)?;
    }
    Ok(people::settle(db)?)
}

fn read(folders: &Folders) -> BTreeMap<i64, Lock> {
    let text = fs::read(folders.locks()).unwrap_or_default();
    serde_json::from_slice(&text).unwrap_or_default()
}
