//! How far a profile has come: bests, campaign levels and daily wins.

use chrono::NaiveDate;
use rusqlite::{Row, params};

use super::access::Store;
use super::columns::{row, rows, unsigned};
use super::ids::ProfileId;
use crate::game::progress::{Best, Reached};
use crate::game::{Mode, par};
use crate::i18n::Message;
use crate::rules::link::Pace;

/// For each mode that has one, at any pace.
pub fn bests(store: &Store, id: ProfileId) -> Result<Vec<(Mode, Best)>, Message> {
    let query = "SELECT max(score), min(ms), min(moves), mode FROM bests
        WHERE profile = ? AND coalesce(score, ms) IS NOT NULL GROUP BY mode";
    store.read(|db| rows(db, query, [id], |row| Ok((row.get(3)?, read_best(row)?))))
}

/// Those that a player at this pace has to beat.
pub fn bests_at(store: &Store, id: ProfileId, pace: Pace) -> Result<Vec<(Mode, Best)>, Message> {
    let query = "SELECT score, ms, moves, mode, pace FROM bests
        WHERE profile = ? AND coalesce(score, ms) IS NOT NULL";
    let best = |row: &Row| {
        let (mode, own): (Mode, Pace) = (row.get(3)?, row.get(4)?);
        Ok((own == pace || !mode.is_paced()).then_some((mode, read_best(row)?)))
    };
    Ok(store.read(|db| rows(db, query, [id], best))?.into_iter().flatten().collect())
}

pub fn best(store: &Store, id: ProfileId, mode: Mode, pace: Pace) -> Result<Best, Message> {
    let query = "SELECT max(score), min(ms), min(moves) FROM bests
        WHERE profile = ? AND mode = ? AND pace = coalesce(?, pace)";
    let values = params![id, mode, mode.is_paced().then_some(pace)];
    Ok(store.read(|db| row(db, query, values, read_best))?.unwrap_or_default())
}

/// The levels on which a medal was earned.
pub fn medals(store: &Store, id: ProfileId) -> Result<Vec<u8>, Message> {
    let query = "SELECT mode, min(ms) FROM results INDEXED BY results_by_time_with_tools
        WHERE mode GLOB 'campaign-*' AND league = 'clean' AND won AND time_with_tools = ms
            AND profile = ? GROUP BY mode";
    let wins: Vec<(Mode, i64)> = store.read(|db| rows(db, query, [id], |row| row.try_into()))?;
    let medal = |(mode, ms): (Mode, i64)| mode.level().filter(|&it| unsigned(ms) <= par(it));
    Ok(wins.into_iter().filter_map(medal).collect())
}

/// For each mode that has been played, at any pace.
pub fn reached(store: &Store, id: ProfileId) -> Result<Vec<(Mode, Reached)>, Message> {
    let query = "SELECT mode, max(any_win), max(any_stars), nullif(max(any_score), 0) FROM bests
        WHERE profile = ? GROUP BY mode";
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
