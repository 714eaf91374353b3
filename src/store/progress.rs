//! How far a profile has come: bests, campaign levels and daily wins.

use chrono::NaiveDate;
use rusqlite::{Row, params};

use super::access::Store;
use super::columns::{row, rows, unsigned};
use super::ids::ProfileId;
use crate::game::Mode;
use crate::game::progress::{Best, Reached};
use crate::i18n::Message;

/// For each mode that has one.
pub fn bests(store: &Store, id: ProfileId) -> Result<Vec<(Mode, Best)>, Message> {
    let query = "SELECT score, ms, moves, mode FROM bests
        WHERE profile = ? AND coalesce(score, ms) IS NOT NULL";
    store.read(|db| rows(db, query, [id], |row| Ok((row.get(3)?, read_best(row)?))))
}

pub fn best(store: &Store, id: ProfileId, mode: Mode) -> Result<Best, Message> {
    let query = "SELECT score, ms, moves FROM bests WHERE profile = ? AND mode = ?";
    let found = store.read(|db| row(db, query, params![id, mode], read_best))?;
    Ok(found.unwrap_or_default())
}

/// For each mode that has been played.
pub fn reached(store: &Store, id: ProfileId) -> Result<Vec<(Mode, Reached)>, Message> {
    let query = "SELECT mode, any_win, any_stars, nullif(any_score, 0) FROM bests
        WHERE profile = ?";
    store.read(|db| {
        rows(db, query, [id], |row| {
            let (mode, won, stars, score) = row.try_into()?;
            Ok((mode, Reached { won, stars, score }))
        })
    })
}

/// The best winning score on each of the player's own levels, by the JSON of its plan.
pub fn own_level_bests(store: &Store, id: ProfileId) -> Result<Vec<(String, u32)>, Message> {
    let query = "SELECT setup -> '$.plan', max(score) FROM results JOIN records ON result = id
        WHERE profile = ? AND mode = ? AND won AND iif(json_valid(setup), setup -> '$.plan', NULL) IS NOT NULL
        GROUP BY 1";
    store.read(|db| rows(db, query, params![id, Mode::CUSTOM], |row| row.try_into()))
}

/// The daily deals that were won in time for the streak, each with its date.
pub fn daily_wins(store: &Store, id: ProfileId) -> Result<Vec<(Mode, NaiveDate)>, Message> {
    let query = "SELECT DISTINCT mode, daily_win FROM results INDEXED BY daily_wins
                 WHERE profile = ? AND daily_win IS NOT NULL";
    let wins: Vec<(Mode, String)> = store.read(|db| rows(db, query, [id], |row| row.try_into()))?;
    Ok(wins.into_iter().filter_map(|(mode, date)| Some((mode, date.parse().ok()?))).collect())
}

fn read_best(row: &Row) -> rusqlite::Result<Best> {
    Ok(Best {
        score: row.get(0)?,
        ms: row.get::<_, Option<i64>>(1)?.map(unsigned),
        moves: row.get(2)?,
    })
}
