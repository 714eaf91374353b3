//! Merging profiles: the later name, portrait, password and deletion stand, each by itself.

use chrono::Utc;
use rusqlite::{Connection, Row, params};

use super::copying::{Heirs, each_row};
use crate::store::columns::{execute, rows};
use crate::store::fault::Fault;
use crate::store::ids::ProfileId;
use crate::store::password::SEALED;
use crate::store::{choices, names, schema};

/// The stamp of what nobody knows, which gives way to any other.
pub(in crate::store) const UNKNOWN: i64 = -2;

pub(in crate::store) fn heirs(db: &Connection) -> Result<Heirs, Fault> {
    let mut heirs = Heirs::default();
    read_joins(db, &mut heirs)?;
    Ok(heirs)
}

pub(in crate::store) fn merge(from: &Connection, to: &Connection) -> Result<Heirs, Fault> {
    let mut heirs = heirs(to)?;
    read_joins(from, &mut heirs)?;
    for &profile in heirs.0.keys() {
        let heir = heirs.of(profile);
        execute(to, "REPLACE INTO joins VALUES (?, ?)", [profile, heir])?;
        let own = "SELECT * FROM profiles WHERE id = ?";
        let mut is_here = false;
        each_row(to, own, [profile], |row| {
            is_here = true;
            take_later(to, heir, row)
        })?;
        if is_here {
            hand_over(to, profile, heir)?;
        }
    }
    each_row(from, "SELECT * FROM profiles WHERE id != 0", [], |row| {
        take_later(to, heirs.of(row.get("id")?), row)
    })?;
    settle(to)?;
    Ok(heirs)
}

/// The real hash also takes the place of a seal that stood for it.
pub(in crate::store) fn take_later_password(
    db: &Connection,
    id: ProfileId,
    hash: Option<&str>,
    stamp: i64,
) -> rusqlite::Result<()> {
    let update = "UPDATE profiles SET password_hash = ?2, password_stamp = ?3
        WHERE id = ?1 AND (password_stamp < ?3 OR password_stamp = ?3 AND password_hash = ?4)";
    // Whoever stayed logged in while there was no password has not shown that they know it.
    let log_out = "UPDATE login SET stays = 0 FROM profiles
        WHERE profile = ?1 AND profiles.id = ?1 AND password_hash IS NULL AND password_stamp < ?2";
    if hash.is_some() {
        execute(db, log_out, params![id, stamp])?;
    }
    execute(db, update, params![id, hash, stamp, SEALED]).map(drop)
}

/// The days in which a profile can be brought back start when its deletion gets here.
pub(in crate::store) fn take_later_presence(
    db: &Connection,
    id: ProfileId,
    is_deleted: bool,
    stamp: i64,
) -> rusqlite::Result<()> {
    let update = "UPDATE profiles
        SET deleted_at = iif(?2, coalesce(deleted_at, ?4), NULL), presence_stamp = ?3
        WHERE id = ?1 AND presence_stamp < ?3";
    let now = Utc::now().timestamp_millis();
    execute(db, update, params![id, is_deleted, stamp, now]).map(drop)
}

/// Logs out whoever is deleted, and names those who hold no name here, the oldest first.
pub(in crate::store) fn settle(db: &Connection) -> rusqlite::Result<()> {
    db.execute_batch(
        "DELETE FROM login WHERE profile IN (SELECT id FROM profiles WHERE deleted_at IS NOT NULL);
         UPDATE profiles SET name = given_name, name_key = char(9) || id, holds_name = 0
         WHERE id != 0 AND (deleted_at IS NOT NULL OR NOT holds_name)",
    )?;
    let unnamed = "SELECT id, given_name FROM profiles
        WHERE deleted_at IS NULL AND NOT holds_name ORDER BY id";
    for (id, wanted) in rows(db, unnamed, [], |row| <(_, String)>::try_from(row))? {
        set_name(db, id, &wanted)?;
    }
    Ok(())
}

/// If someone has the name, this profile gets a number.
pub(in crate::store) fn set_name(
    db: &Connection,
    id: ProfileId,
    wanted: &str,
) -> rusqlite::Result<()> {
    let mut taken = db.prepare_cached("SELECT 1 FROM profiles WHERE name_key = ? AND id != ?")?;
    let (mut name, mut number) = (wanted.to_owned(), 1);
    while taken.exists(params![names::key(&name), id])? {
        number += 1;
        name = names::numbered(wanted, number);
    }
    let update = "UPDATE profiles SET name = ?, name_key = ? WHERE id = ?";
    execute(db, update, params![name, names::key(&name), id]).map(drop)
}

/// Adds a profile of which nothing is known yet, unless it has a row already.
pub(in crate::store) fn add_blank(db: &Connection, id: ProfileId) -> rusqlite::Result<()> {
    let insert = "INSERT INTO profiles (id, name, name_key, holds_name,
            name_stamp, portrait_stamp, password_stamp, presence_stamp)
        VALUES (?1, '', char(9) || ?1, 0, ?2, ?2, ?2, ?2) ON CONFLICT DO NOTHING";
    execute(db, insert, params![id, UNKNOWN]).map(drop)
}

fn read_joins(db: &Connection, heirs: &mut Heirs) -> Result<(), Fault> {
    let query = "SELECT profile, heir FROM joins WHERE profile > 0 AND heir > 0";
    each_row(db, query, [], |row| {
        heirs.join(row.get(0)?, row.get(1)?);
        Ok(())
    })
}

fn take_later(to: &Connection, id: ProfileId, other: &Row) -> Result<(), Fault> {
    let number = |column| other.get::<_, i64>(column);
    let (name, hash): (String, Option<String>) =
        (other.get("given_name")?, other.get("password_hash")?);
    add_blank(to, id)?;
    // An erased profile that gets its name and games back can be brought back for a while again.
    execute(
        to,
        "UPDATE profiles SET given_name = ?2, name_stamp = ?3, is_erased = 0,
            holds_name = holds_name AND given_name = ?2,
            deleted_at = iif(given_name = '' AND deleted_at IS NOT NULL, ?4, deleted_at)
         WHERE id = ?1 AND name_stamp < ?3",
        params![id, name, number("name_stamp")?, Utc::now().timestamp_millis()],
    )?;
    execute(
        to,
        "UPDATE profiles SET avatar = ?2, colour = ?3, portrait_stamp = ?4
         WHERE id = ?1 AND portrait_stamp < ?4",
        [id.0, number("avatar")?, number("colour")?, number("portrait_stamp")?],
    )?;
    execute(
        to,
        "UPDATE profiles SET wrong_guesses = ?2, guessed_at = ?3 WHERE id = ?1 AND guessed_at < ?3",
        [id.0, number("wrong_guesses")?, number("guessed_at")?],
    )?;
    take_later_password(to, id, hash.as_deref(), number("password_stamp")?)?;
    let is_deleted = other.get::<_, Option<i64>>("deleted_at")?.is_some();
    Ok(take_later_presence(to, id, is_deleted, number("presence_stamp")?)?)
}

/// Moves every row of a profile to its heir, and removes the profile.
fn hand_over(db: &Connection, profile: ProfileId, heir: ProfileId) -> rusqlite::Result<()> {
    let ids = [heir, profile];
    give_bests(db, profile, heir)?;
    choices::copy(db, profile, heir)?;
    for table in schema::tables(db)? {
        if table.link_to("profiles").is_some() {
            let update =
                format!("UPDATE OR IGNORE {} SET profile = ? WHERE profile = ?", table.name);
            db.execute(&update, ids)?;
        }
    }
    db.execute("UPDATE match_rivals SET here = ? WHERE here = ?", ids)?;
    db.execute("UPDATE saved_matches SET here = ? WHERE here = ?", ids)?;
    db.execute("DELETE FROM profiles WHERE id = ?", [profile])?;
    Ok(())
}

/// Bests may outlive the results that earned them, so they are moved and not counted again.
pub(super) fn give_bests(db: &Connection, from: ProfileId, to: ProfileId) -> rusqlite::Result<()> {
    let improve = "INSERT INTO earnings
        SELECT NULL, ?, mode, score, ms, moves, any_score, any_stars, any_win, pace
        FROM bests WHERE profile = ?";
    db.execute(improve, [to, from])?;
    db.execute("DELETE FROM bests WHERE profile = ?", [from])?;
    Ok(())
}
