//! Merging matches: the later state of each stands.

use std::cmp::Ordering;

use rusqlite::types::ValueRef;
use rusqlite::{Connection, Row, params};

use super::copying::{Heirs, each_row, insert_for};
use super::people;
use crate::store::columns::{execute, row};
use crate::store::fault::Fault;
use crate::store::ids::{MatchId, ProfileId};
use crate::store::schema::Table;

/// This database's copy of a match of the other.
struct Own {
    id: MatchId,
    profile: ProfileId,
    /// `Less` if it is an earlier state than the other's.
    progress: Ordering,
}

/// Whether `from` has a match that `to` lacks, or has only in an earlier state.
pub(in crate::store) fn has_later(from: &Connection, to: &Connection) -> Result<bool, Fault> {
    let (heirs, mut has_later) = (people::heirs(to)?, false);
    each_row(from, "SELECT * FROM matches", [], |other| {
        has_later |= own(to, &heirs, other)?.is_none_or(|own| own.progress.is_lt());
        Ok(())
    })?;
    Ok(has_later)
}

/// The same state brings back the parts that damage has taken.
pub(super) fn add(
    from: &Connection,
    to: &Connection,
    tables: &[Table],
    heirs: &Heirs,
    other: &Row,
) -> Result<(), Fault> {
    let other_id: MatchId = other.get("id")?;
    let own = own(to, heirs, other)?;
    let id = own.as_ref().map_or(other_id, |own| own.id);
    match &own {
        Some(own) if own.progress.is_gt() => return Ok(()),
        Some(own) if own.progress.is_lt() => {
            execute(to, "DELETE FROM matches WHERE id = ?", [id])?;
        }
        _ => {}
    }
    let key = Some(ValueRef::Integer(id.0));
    for table in tables {
        let mut insert = table.insert(table.columns.len());
        if table.name == "matches" {
            insert_for(to, &insert, other, heirs, key)?;
        } else if table.link_to("matches").is_some() {
            if table.name == "match_rivals" {
                // A rival who was Guest on one side may have a profile by now on the other.
                insert = insert.replace("NOTHING", "UPDATE SET here = max(here, excluded.here)");
            }
            let query = format!("SELECT * FROM {} WHERE match_id = ?", table.name);
            each_row(from, &query, [other_id], |part| insert_for(to, &insert, part, heirs, key))?;
        }
    }
    if let Some(own) = own {
        let update = "UPDATE matches SET profile = ? WHERE id = ?";
        execute(to, update, params![own.profile, id])?;
    }
    Ok(())
}

/// It has another id if the two files came by it separately, and another profile if it was Guest's
/// and has been taken over.
fn own(to: &Connection, heirs: &Heirs, other: &Row) -> rusqlite::Result<Option<Own>> {
    let query = "SELECT id, profile, rounds, given_up, finished_at FROM matches
        WHERE id = ?1 OR (lineup, entrants, seat) = (?2, ?3, ?4) AND ?5 IN (profile, 0)
        ORDER BY id = ?1 DESC, profile = ?5 DESC";
    let number = |column| other.get::<_, i64>(column);
    let key = params![
        number("id")?,
        number("lineup")?,
        other.get::<_, String>("entrants")?,
        number("seat")?,
        heirs.of(other.get("profile")?),
    ];
    let progress = |row: &Row| -> rusqlite::Result<[i64; 3]> {
        Ok([row.get("rounds")?, row.get("finished_at")?, row.get("given_up")?])
    };
    row(to, query, key, |own| {
        Ok(Own {
            id: own.get("id")?,
            profile: own.get("profile")?,
            progress: progress(own)?.cmp(&progress(other)?),
        })
    })
}
