//! Merging unfinished games. A save goes only if its steps are the beginning of a game that got
//! further, ended or was replaced. So two that went different ways are both kept.

use std::collections::HashMap;

use rusqlite::types::ValueRef;
use rusqlite::{Connection, params};

use super::copying::{Heirs, each_row, insert_for};
use super::first_tries;
use crate::game::{Attempt, steps_from_json};
use crate::store::columns::{execute, rows};
use crate::store::fault::Fault;
use crate::store::ids::{self, ProfileId};
use crate::store::saves::{self, Stored};
use crate::store::schema::Table;

/// When each profile took over from Guest.
type Takeovers = HashMap<ProfileId, i64>;

/// What becomes of the save that was played last, if the other side has got further in it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::store) enum LastSave {
    Merged,
    /// A window may be playing it, and its next step must find it as it is.
    Spared,
}

struct Candidate {
    stored: Stored,
    is_here: bool,
}

pub(super) fn merge(
    from: &Connection,
    to: &Connection,
    tables: &[Table],
    heirs: &Heirs,
    last_save: LastSave,
) -> Result<(), Fault> {
    let query = "SELECT profile, max(stamp) FROM taken GROUP BY profile";
    let takeovers = Takeovers::from_iter(rows(to, query, [], |row| row.try_into())?);
    let own = saves::all(to)?;
    let last = own.iter().max_by_key(|it| it.recency).map(|it| it.id);
    let spared = last.filter(|_| last_save == LastSave::Spared);
    let others = saves::all(from).map_err(|error| Fault::from(error).elsewhere())?;

    let mut candidates = Vec::new();
    for (side, is_here) in [(own, true), (others, false)] {
        for mut stored in side {
            stored.profile = heirs.of(stored.profile);
            if !is_here && went_with_erased(to, &stored)? {
                continue;
            }
            if !has_ended(to, &takeovers, &stored)? {
                candidates.push(Candidate { stored, is_here });
            } else if is_here && Some(stored.id) != spared {
                saves::remove(to, stored.id)?;
            }
        }
    }
    for candidate in &candidates {
        let is_passed = |other| is_passed_by(candidate, other, &takeovers);
        let id = candidate.stored.id;
        match (candidate.is_here, candidates.iter().any(is_passed)) {
            (true, true) if Some(id) != spared => saves::remove(to, id)?,
            (false, false) => copy(from, to, tables, heirs, id)?,
            _ => {}
        }
    }
    first_tries::settle_saves(to)?;
    let raise = "UPDATE saves SET recency = (SELECT max(recency) + 1 FROM saves) WHERE id = ?";
    Ok(execute(to, raise, [spared]).map(drop)?)
}

/// Whether it is Guest's old copy of a save that a profile took over before it was erased.
fn went_with_erased(db: &Connection, save: &Stored) -> rusqlite::Result<bool> {
    let query = "SELECT 1 FROM taken JOIN profiles ON id = profile
        WHERE ? = 0 AND item = ? AND stamp > ? AND given_name = ''";
    let values = params![save.profile, save.save.record.code.to_string(), save.stamp];
    db.prepare_cached(query)?.exists(values)
}

/// Guest's game may have gone on in the hands of a profile that took it over.
fn may_continue(profile: ProfileId, save: &Stored, takeovers: &Takeovers) -> bool {
    let took_it = takeovers.get(&profile).is_some_and(|&at| at > save.stamp);
    profile == save.profile || save.profile == ProfileId::GUEST && took_it
}

/// The stamps tell a game that ended from the same moves made again later, as when Undo brings a
/// replaced game back. A migrated save has no real stamp, but a repeat never ends as a first try.
fn has_ended(db: &Connection, takeovers: &Takeovers, save: &Stored) -> Result<bool, Fault> {
    let query = "SELECT profile, steps FROM results INDEXED BY results_by_seed
            LEFT JOIN records ON result = id
            WHERE mode = ?1 AND seed = ?2 AND id >= ?3 AND repeat >= ?4
        UNION ALL SELECT profile, steps FROM dropped_games
            WHERE profile IN (SELECT id FROM profiles) AND mode = ?1 AND seed = ?2 AND stamp >= ?3";
    let record = &save.save.record;
    let is_repeat =
        save.save.conditions.attempt == Attempt::Repeat && save.stamp < ids::FIRST_REAL_STAMP;
    let values = params![record.code.mode, record.code.seed, save.stamp, is_repeat];
    let ended: Vec<(ProfileId, Option<String>)> = rows(db, query, values, |row| row.try_into())?;
    Ok(ended.into_iter().any(|(profile, steps)| {
        // A result that has lost its record is taken to be this game's.
        let steps = steps.and_then(|text| steps_from_json(record.code.mode.game(), &text).ok());
        may_continue(profile, save, takeovers)
            && steps.is_none_or(|steps| steps.starts_with(&record.steps))
    }))
}

/// A game that was merely opened also gives way to any other that would have replaced it.
fn is_passed_by(candidate: &Candidate, other: &Candidate, takeovers: &Takeovers) -> bool {
    let (own, others) = (&candidate.stored.save.record, &other.stored.save.record);
    let is_one_game = (own.code, &own.setup) == (others.code, &others.setup)
        && others.steps.starts_with(&own.steps);
    let is_replaced = own.steps.is_empty()
        && candidate.stored.profile == other.stored.profile
        && own.shares_save_with(others);
    may_continue(other.stored.profile, &candidate.stored, takeovers)
        && (is_one_game || is_replaced)
        && rank(candidate) < rank(other)
}

/// A deal that was watched on either side stays a repeat.
fn rank(Candidate { stored, is_here }: &Candidate) -> impl Ord + use<> {
    (
        stored.save.record.steps.len(),
        stored.profile != ProfileId::GUEST,
        stored.stamp,
        stored.save.conditions.attempt == Attempt::Repeat,
        (stored.save.ms, stored.save.conditions.pauses),
        *is_here,
        stored.id,
    )
}

fn copy(
    from: &Connection,
    to: &Connection,
    tables: &[Table],
    heirs: &Heirs,
    id: i64,
) -> Result<(), Fault> {
    let mut key = None;
    for table in tables {
        let insert = table.insert(table.columns.len());
        if table.name == "saves" {
            each_row(from, "SELECT * FROM saves WHERE id = ?", [id], |row| {
                insert_for(to, &insert, row, heirs, Some(ValueRef::Null))?;
                key = Some(ValueRef::Integer(to.last_insert_rowid()));
                Ok(())
            })?;
        } else if table.link_to("saves").is_some() && key.is_some() {
            let query = format!("SELECT * FROM {} WHERE save = ?", table.name);
            each_row(from, &query, [id], |row| insert_for(to, &insert, row, heirs, key))?;
        }
    }
    Ok(())
}
