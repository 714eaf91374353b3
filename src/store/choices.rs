//! When a profile last chose each option, and each new session. A merge lets the later one stand.

use std::collections::HashMap;

use rusqlite::{Connection, Result, params};

use super::columns::{execute, rows};
use super::ids::ProfileId;
use crate::game::Mode;

pub(super) const KEEP_LATER: &str = "INSERT INTO choices VALUES (?, ?, ?)
    ON CONFLICT DO UPDATE SET stamp = max(stamp, excluded.stamp)";

/// By the profile and the option's key.
pub(super) type OptionStamps = HashMap<(ProfileId, String), i64>;

pub(super) fn note_option(db: &Connection, id: ProfileId, key: &str, stamp: i64) -> Result<()> {
    note(db, id, &format!("option:{key}"), stamp)
}

pub(super) fn take_option(db: &Connection, id: ProfileId, key: &str, stamp: i64) -> Result<()> {
    execute(db, KEEP_LATER, params![id, format!("option:{key}"), stamp]).map(drop)
}

pub(super) fn option_stamps(db: &Connection) -> Result<OptionStamps> {
    let query = "SELECT profile, substr(topic, 8), stamp FROM choices WHERE topic GLOB 'option:*'";
    let stamps = rows(db, query, [], |row| Ok(((row.get(0)?, row.get(1)?), row.get(2)?)))?;
    Ok(stamps.into_iter().collect())
}

/// Ends every solve so far, even one that came from a computer whose clock is ahead.
pub(super) fn note_session(db: &Connection, id: ProfileId, mode: Mode, stamp: i64) -> Result<()> {
    let last = "SELECT coalesce(max(id), 0) FROM solves WHERE profile = ? AND mode = ?";
    let last: i64 = db.query_row(last, params![id, mode], |row| row.get(0))?;
    note(db, id, &format!("session:{mode}"), stamp.max(last))?;
    end_old_sessions(db)
}

pub(super) fn end_old_sessions(db: &Connection) -> Result<()> {
    db.execute_batch(
        "DELETE FROM solves WHERE id <= (SELECT stamp FROM choices
            WHERE profile = solves.profile AND topic = 'session:' || mode)",
    )
}

pub(super) fn copy(db: &Connection, from: ProfileId, to: ProfileId) -> Result<()> {
    let query = "SELECT topic, stamp FROM choices WHERE profile = ?";
    for (topic, stamp) in rows(db, query, [from], |row| <(String, i64)>::try_from(row))? {
        execute(db, KEEP_LATER, params![to, topic, stamp])?;
    }
    Ok(())
}

fn note(db: &Connection, id: ProfileId, topic: &str, stamp: i64) -> Result<()> {
    let upsert = "INSERT INTO choices SELECT id, ?, ? FROM profiles WHERE id = ?
        ON CONFLICT DO UPDATE SET stamp = max(stamp + 1, excluded.stamp)";
    execute(db, upsert, params![topic, stamp, id]).map(drop)
}
