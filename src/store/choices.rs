//! When a profile last chose each option. A merge lets the later one stand.

use std::collections::HashMap;

use rusqlite::{Connection, Result, params};

use super::columns::{execute, rows};
use super::ids::ProfileId;

pub(super) const KEEP_LATER: &str = "INSERT INTO choices VALUES (?, ?, ?)
    ON CONFLICT DO UPDATE SET stamp = max(stamp, excluded.stamp)";

/// By the profile and the option's key.
pub(super) type OptionStamps = HashMap<(ProfileId, String), i64>;

pub(super) fn note_option(db: &Connection, id: ProfileId, key: &str, stamp: i64) -> Result<()> {
    let upsert = "INSERT INTO choices SELECT id, ?, ? FROM profiles WHERE id = ?
        ON CONFLICT DO UPDATE SET stamp = max(stamp + 1, excluded.stamp)";
    execute(db, upsert, params![format!("option:{key}"), stamp, id]).map(drop)
}

pub(super) fn take_option(db: &Connection, id: ProfileId, key: &str, stamp: i64) -> Result<()> {
    execute(db, KEEP_LATER, params![id, format!("option:{key}"), stamp]).map(drop)
}

pub(super) fn option_stamps(db: &Connection) -> Result<OptionStamps> {
    let query = "SELECT profile, substr(topic, 8), stamp FROM choices WHERE topic GLOB 'option:*'";
    let stamps = rows(db, query, [], |row| Ok(((row.get(0)?, row.get(1)?), row.get(2)?)))?;
    Ok(stamps.into_iter().collect())
}

pub(super) fn copy(db: &Connection, from: ProfileId, to: ProfileId) -> Result<()> {
    let query = "SELECT topic, stamp FROM choices WHERE profile = ?";
    for (topic, stamp) in rows(db, query, [from], |row| <(String, i64)>::try_from(row))? {
        execute(db, KEEP_LATER, params![to, topic, stamp])?;
    }
    Ok(())
}
