//! Adds to the database the rows of another sound one, from every table that the schema lists.

use std::cmp::Ordering;

use rusqlite::types::{ToSqlOutput, Value};
use rusqlite::{Connection, Params, Row, params, params_from_iter};

use super::columns::{execute, row, rows};
use super::fault::Fault;
use super::ids::{MatchId, ProfileId};
use super::schema::{self, Table, marks, matching};
use super::{database, names};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Scope {
    Profiles,
    /// What the database lacks, but for saves and the login.
    History,
    /// Also the saves that it lacks.
    HistoryAndSaves,
    /// Everything. Where the two differ, the other one is right.
    Overruling,
}

pub(super) fn add(from: &Connection, to: &Connection, scope: Scope) -> Result<(), Fault> {
    // Either file may also have tables that are not ours.
    let tables = schema::tables(&database::in_memory(None)?)?;
    if scope == Scope::Overruling {
        to.execute("DELETE FROM login", [])?;
        each_row(from, "SELECT id FROM profiles", [], |row| {
            let id: ProfileId = row.get(0)?;
            Ok(execute(to, "DELETE FROM saves WHERE profile = ?", [id]).map(drop)?)
        })?;
    }
    let is_part = |table: &Table| {
        table
            .link_to("saves")
            .or(table.link_to("matches"))
            .is_some()
    };
    for table in tables.iter().filter(|table| !is_part(table)) {
        if scope == Scope::Profiles && table.name != "profiles" {
            continue;
        }
        let all = format!("SELECT * FROM {}", table.name);
        each_row(from, &all, [], |row| match table.name.as_str() {
            "profiles" => add_profile(to, table, row, scope),
            "login" if scope != Scope::Overruling => Ok(()),
            "saves" if scope == Scope::History => Ok(()),
            "saves" if scope == Scope::HistoryAndSaves && is_finished(from, to, row)? => Ok(()),
            "saves" if insert(to, table, row)? => add_parts(from, to, &tables, table, row),
            "saves" => Ok(()),
            "matches" => add_match(from, to, &tables, table, row),
            _ => insert(to, table, row).map(drop),
        })?;
    }
    Ok(())
}

/// Whether `from` has a match that `to` lacks, or has only in an earlier state.
pub(super) fn has_later_match(from: &Connection, to: &Connection) -> Result<bool, Fault> {
    let mut has_later = false;
    each_row(from, "SELECT * FROM matches", [], |other| {
        has_later |= own_match(to, other)?.is_none_or(|own| own.progress.is_lt());
        Ok(())
    })?;
    Ok(has_later)
}

/// Someone may have taken the name since, and then this profile gets a number.
pub(super) fn free_name(db: &Connection, id: ProfileId, wanted: &str) -> rusqlite::Result<String> {
    let mut taken = db.prepare_cached("SELECT 1 FROM profiles WHERE name_key = ? AND id != ?")?;
    let (mut name, mut number) = (wanted.to_owned(), 1);
    while taken.exists(params![names::key(&name), id])? {
        number += 1;
        name = names::numbered(wanted, number);
    }
    Ok(name)
}

/// A profile that is deleted, or only stands in for a lost one, gets its name and password back.
fn add_profile(to: &Connection, table: &Table, profile: &Row, scope: Scope) -> Result<(), Fault> {
    let id: ProfileId = profile.get("id")?;
    let is_deleted = profile.get::<_, Option<i64>>("deleted_at")?.is_some();
    let query =
        "SELECT 1 FROM profiles WHERE id = ? AND NOT is_stand_in AND (deleted_at IS NULL OR ?)";
    let may_revive = scope == Scope::HistoryAndSaves && !is_deleted;
    if scope != Scope::Overruling && row(to, query, params![id, !may_revive], |_| Ok(()))?.is_some()
    {
        return Ok(());
    }
    let name = free_name(to, id, &profile.get::<_, String>("name")?)?;
    let values = table.columns.iter().map(|column| match column.as_str() {
        "name" if !is_deleted => Ok(Value::Text(name.clone())),
        "name_key" if !is_deleted => Ok(Value::Text(names::key(&name))),
        other => profile.get(other),
    });
    let values: Vec<Value> = values.collect::<Result<_, _>>()?;
    let upsert = format!(
        "INSERT INTO profiles VALUES ({}) ON CONFLICT (id) DO UPDATE SET ({}) = (excluded.{})",
        marks(values.len()),
        table.columns.join(", "),
        table.columns.join(", excluded."),
    );
    Ok(execute(to, &upsert, params_from_iter(values)).map(drop)?)
}

/// Whether the save's game has ended since: its deal has a result that its own file lacks. Guest's
/// game may have ended in the hands of a new profile.
fn is_finished(from: &Connection, to: &Connection, save: &Row) -> Result<bool, Fault> {
    let query = "SELECT id FROM results WHERE ?1 IN (profile, 0) AND mode = ?2 AND seed = ?3";
    let deal = values(save, ["profile", "mode", "seed"])?;
    for id in rows(to, query, deal, |result| result.get::<_, i64>(0))? {
        if row(from, "SELECT 1 FROM results WHERE id = ?", [id], |_| Ok(()))?.is_none() {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Steps and rivals come only with their save, or they would join another game's.
fn add_parts(
    from: &Connection,
    to: &Connection,
    tables: &[Table],
    saves: &Table,
    save: &Row,
) -> Result<(), Fault> {
    for part in tables {
        if let Some(link) = part.link_to(&saves.name) {
            let query = format!(
                "SELECT * FROM {} WHERE {}",
                part.name,
                matching(&link.columns)
            );
            let key = values(save, saves.primary_key.iter().map(String::as_str))?;
            each_row(from, &query, key, |row| insert(to, part, row).map(drop))?;
        }
    }
    Ok(())
}

/// The database's copy of a match of another file.
struct OwnMatch {
    id: MatchId,
    profile: ProfileId,
    /// `Less` if it is an earlier state than the other.
    progress: Ordering,
}

/// It has another id if the two files came by it separately, and another profile if it was Guest's
/// and has been taken over.
fn own_match(to: &Connection, other: &Row) -> rusqlite::Result<Option<OwnMatch>> {
    let query = "SELECT id, profile, rounds, given_up, finished_at FROM matches
        WHERE lineup = ?1 AND entrants = ?2 AND (id = ?3 OR profile = ?4 OR ?4 = 0 AND seat = ?5)
        ORDER BY id = ?3 DESC, profile = ?4 DESC";
    let key = values(other, ["lineup", "entrants", "id", "profile", "seat"])?;
    let progress = |row: &Row| -> rusqlite::Result<[i64; 3]> {
        Ok([
            row.get("rounds")?,
            row.get("given_up")?,
            row.get("finished_at")?,
        ])
    };
    row(to, query, key, |own| {
        Ok(OwnMatch {
            id: own.get("id")?,
            profile: own.get("profile")?,
            progress: progress(own)?.cmp(&progress(other)?),
        })
    })
}

/// The later state of a match wins. The same state brings back the parts that damage has taken.
fn add_match(
    from: &Connection,
    to: &Connection,
    tables: &[Table],
    matches: &Table,
    other: &Row,
) -> Result<(), Fault> {
    let other_id: MatchId = other.get("id")?;
    let (id, profile) = match own_match(to, other)? {
        Some(own) if own.progress.is_gt() => return Ok(()),
        Some(own) => {
            if own.progress.is_lt() {
                execute(to, "DELETE FROM matches WHERE id = ?", [own.id])?;
            }
            (own.id, own.profile)
        }
        None => (other_id, other.get("profile")?),
    };
    let insert = |table: &Table, row: &Row| {
        let values = table.columns.iter().map(|column| match column.as_str() {
            "id" | "match_id" => Ok(Value::Integer(id.0)),
            "profile" => Ok(Value::Integer(profile.0)),
            column => row.get(column),
        });
        let values: Vec<Value> = values.collect::<Result<_, _>>()?;
        execute(to, &table.insert(values.len()), params_from_iter(values))?;
        Ok(())
    };
    insert(matches, other)?;
    for part in tables.iter().filter(|it| it.link_to("matches").is_some()) {
        let query = format!("SELECT * FROM {} WHERE match_id = ?", part.name);
        each_row(from, &query, [other_id], |row| insert(part, row))?;
    }
    Ok(())
}

/// Tells whether the row was new.
fn insert(to: &Connection, table: &Table, row: &Row) -> Result<bool, Fault> {
    let values = values(row, table.columns.iter().map(String::as_str))?;
    Ok(execute(to, &table.insert(table.columns.len()), values)? > 0)
}

fn values<'a>(
    row: &'a Row,
    columns: impl IntoIterator<Item = &'a str>,
) -> rusqlite::Result<impl Params> {
    let values = (columns.into_iter()).map(|column| row.get_ref(column).map(ToSqlOutput::Borrowed));
    Ok(params_from_iter(values.collect::<Result<Vec<_>, _>>()?))
}

/// Passes over a row that the database refuses.
fn each_row(
    from: &Connection,
    query: &str,
    values: impl Params,
    mut take: impl FnMut(&Row) -> Result<(), Fault>,
) -> Result<(), Fault> {
    let unread = |error| Fault::from(error).elsewhere();
    let mut statement = from.prepare(query).map_err(unread)?;
    let mut rows = statement.query(values).map_err(unread)?;
    while let Some(row) = rows.next().map_err(unread)? {
        match take(row) {
            Ok(()) | Err(Fault::Statement(_)) => {}
            Err(fault) => return Err(fault),
        }
    }
    Ok(())
}
