//! Adds to the database what another one has: a backup, or what can be read of a damaged file.
//!
//! Rows that are there already stay as they are. Only a failure to write is an error.

use rusqlite::types::{ToSqlOutput, ValueRef};
use rusqlite::{Connection, Row, params, params_from_iter};

use super::fault::Fault;
use super::ids::ProfileId;
use super::{names, profiles, saves};
use crate::game::Mode;

pub(super) fn all(from: &Connection, to: &Connection) -> Result<(), Fault> {
    history(from, to)?;
    copy_table(from, to, "login", "id")?;
    saves(from, to)
}

/// Profiles, results with their records, and the deals that were seen.
pub(super) fn history(from: &Connection, to: &Connection) -> Result<(), Fault> {
    let accounts = "SELECT id, name, password_hash FROM profiles";
    each_row(from, accounts, |row| add_profile(to, row))?;
    copy_table(from, to, "results", "id")?;
    copy_table(from, to, "records", "result")?;
    copy_table(from, to, "seen_deals", "profile DESC, mode DESC, seed")
}

/// Unfinished games, each whole or not at all, but none that has been finished since.
pub(super) fn saves(from: &Connection, to: &Connection) -> Result<(), Fault> {
    let owners = "SELECT profile, mode FROM saves ORDER BY recency";
    each_row(from, owners, |row| {
        let (id, mode): (ProfileId, Mode) = (row.get(0)?, row.get(1)?);
        let Ok(Some(save)) = saves::find(from, id, mode) else {
            return Ok(());
        };
        let code = save.record.code;
        let is_outdated = to.query_row(
            "SELECT EXISTS (SELECT 1 FROM saves WHERE profile = ?1 AND mode = ?2)
             OR ?5 = 'first'
             AND EXISTS (SELECT 1 FROM results WHERE profile = ?1 AND mode = ?3 AND seed = ?4)",
            params![id, mode, code.mode, code.seed, save.standing],
            |row| row.get(0),
        )?;
        if is_outdated {
            return Ok(());
        }
        saves::put(to, id, &save)
    })
}

/// Someone may have taken the name since, and then the older profile gets a number.
fn add_profile(to: &Connection, row: &Row) -> rusqlite::Result<()> {
    let (id, wanted): (ProfileId, String) = (row.get(0)?, row.get(1)?);
    let hash: Option<String> = row.get(2)?;
    if profiles::find(to, id)?.is_some() {
        return Ok(());
    }
    let mut name = wanted.clone();
    let mut number = 1;
    while profiles::find_named(to, &name)?.is_some() {
        number += 1;
        name = names::numbered(&wanted, number);
    }
    profiles::insert(to, id, &name, hash.as_deref())
}

/// Reads from both ends, which gets all but the middle of a table that is broken in one place.
fn copy_table(from: &Connection, to: &Connection, table: &str, key: &str) -> Result<(), Fault> {
    let copy = |row: &Row| {
        let count = row.as_ref().column_count();
        let marks = vec!["?"; count].join(", ");
        let insert = format!("INSERT INTO {table} VALUES ({marks}) ON CONFLICT DO NOTHING");
        let values: rusqlite::Result<Vec<ValueRef>> = (0..count).map(|i| row.get_ref(i)).collect();
        let values = values?.into_iter().map(ToSqlOutput::Borrowed);
        to.prepare_cached(&insert)?
            .execute(params_from_iter(values))
            .map(drop)
    };
    let forwards = format!("SELECT * FROM {table} NOT INDEXED");
    each_row(from, &forwards, copy)?;
    each_row(from, &format!("{forwards} ORDER BY {key} DESC"), copy)
}

/// Stops quietly where the source cannot be read, and passes over a row that makes no sense.
fn each_row(
    from: &Connection,
    query: &str,
    mut take: impl FnMut(&Row) -> rusqlite::Result<()>,
) -> Result<(), Fault> {
    let Ok(mut statement) = from.prepare(query) else {
        return Ok(());
    };
    let mut rows = statement.raw_query();
    while let Ok(Some(row)) = rows.next() {
        match take(row).map_err(Fault::from) {
            Ok(()) | Err(Fault::Statement(_)) => {}
            Err(fault) => return Err(fault),
        }
    }
    Ok(())
}
