//! The one merge, which import, restore, salvage and the takeover of Guest all go through.
//!
//! Every row is either only ever added, or has a stamp by which the later of two states stands. So
//! nothing is lost or doubled, merging twice is merging once, and the order makes no difference.

mod copying;
mod first_tries;
mod games;
pub(super) mod matches;
pub(super) mod owners;
pub(super) mod people;

use rusqlite::Connection;

use super::fault::Fault;
use super::{choices, schema};
pub(super) use copying::Heirs;
use copying::{each_row, insert_for};
pub(super) use games::LastSave;

const IMPROVE_BESTS: &str = "INSERT INTO earnings VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)";

/// Adds to `to` what another sound database holds. Nobody is logged in by it.
pub(super) fn add(from: &Connection, to: &Connection, last_save: LastSave) -> Result<(), Fault> {
    let heirs = people::merge(from, to)?;
    let tables = schema::own_tables()?;
    for table in tables {
        let copy = |statement: &str, condition: &str| {
            let query = format!("SELECT * FROM {} WHERE {condition}", table.name);
            each_row(from, &query, [], |row| insert_for(to, statement, row, &heirs, None))
        };
        let part_of = table.link_to("saves").or(table.link_to("matches"));
        match table.name.as_str() {
            // These have merges of their own, which bring their parts along.
            "profiles" | "joins" | "login" | "saves" => {}
            _ if part_of.is_some() => {}
            "matches" => each_row(from, "SELECT * FROM matches", [], |row| {
                matches::add(from, to, tables, &heirs, row)
            })?,
            "saved_matches" => {
                let insert = table.insert(table.columns.len());
                copy(&insert.replace("NOTHING", "UPDATE SET ms = max(ms, excluded.ms)"), "1")?;
            }
            "sessions" => {
                let rename = "UPDATE SET (name, stamp) = (excluded.name, excluded.stamp)
                    WHERE excluded.stamp > stamp";
                copy(&table.insert(table.columns.len()).replace("NOTHING", rename), "1")?;
            }
            "bests" => copy(IMPROVE_BESTS, "1")?,
            // An option's stamp comes with its value, which is in a file.
            "choices" => copy(choices::KEEP_LATER, "topic NOT GLOB 'option:*'")?,
            "taken" => copy(owners::KEEP_LATER, "1")?,
            _ => copy(&table.insert(table.columns.len()), "1")?,
        }
    }
    owners::settle(to)?;
    first_tries::settle_results(to)?;
    games::merge(from, to, tables, &heirs, last_save)
}

/// Like [`add`], but without what has been finished: results, matches and what they earned.
pub(super) fn add_profiles_and_saves(from: &Connection, to: &Connection) -> Result<(), Fault> {
    let heirs = people::merge(from, to)?;
    let tables = schema::own_tables()?;
    owners::settle(to)?;
    games::merge(from, to, tables, &heirs, LastSave::Spared)
}

/// Has whoever is logged in at `from`, if anyone, logged in at `to`.
pub(super) fn carry_login(from: &Connection, to: &Connection) -> Result<(), Fault> {
    let log_in = "REPLACE INTO login
        SELECT ?1, id, ?3 FROM profiles WHERE id = ?2 AND deleted_at IS NULL";
    let heirs = people::heirs(to)?;
    each_row(from, "SELECT * FROM login", [], |row| insert_for(to, log_in, row, &heirs, None))
}
