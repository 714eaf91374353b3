//! Finished games and their records.

use chrono::{DateTime, Local, Utc};
use rusqlite::{Connection, Row, params};

use super::access::Store;
use super::columns::{code, execute, league, moment, parsed, row, rows, signed, unsigned};
use super::ids::{ProfileId, ResultId};
use super::profiles::{IS_PRESENT, Portrait};
use super::{profiles, seen};
use crate::game::{
    Code, Conditions, Mode, Outcome, Record, Replay, Ruling, Setup, json, judge, steps_from_json,
};
use crate::i18n::{Message, msg};
use crate::rules::Millis;
use crate::rules::link::Pace;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub id: ResultId,
    pub profile: ProfileId,
    /// Empty for Guest.
    pub name: String,
    pub portrait: Portrait,
    pub code: Code,
    pub outcome: Outcome,
    pub ruling: Ruling,
    pub pace: Pace,
    pub time_with_tools: Millis,
    pub finished_at: DateTime<Utc>,
}

impl Entry {
    pub fn is_clean(&self) -> bool {
        self.ruling == Ruling::Clean
    }
}

/// A game at its end, on its way to the database.
pub(super) struct Finished {
    pub profile: ProfileId,
    pub record: Record,
    pub outcome: Outcome,
    pub conditions: Conditions,
    pub at: DateTime<Utc>,
}

impl Finished {
    pub fn ruling(&self) -> Ruling {
        judge::ruling(&self.record, self.outcome, self.conditions)
    }
}

/// The query for [`entry`].
pub(super) const SELECT: &str = "SELECT id, profile,
    (SELECT name FROM profiles WHERE profiles.id = profile), mode, seed,
    won, score, ms, moves, assisted, stars, stage, ruling, finished_at,
        (SELECT avatar FROM profiles WHERE profiles.id = profile),
        (SELECT colour FROM profiles WHERE profiles.id = profile), time_with_tools, pace
    FROM results";

/// The results of every profile that is not deleted, oldest first.
pub fn all(store: &Store) -> Result<Vec<Entry>, Message> {
    let query = format!("{SELECT} NOT INDEXED WHERE {IS_PRESENT}");
    let mut entries = store.read(|db| rows(db, &query, [], entry))?;
    // SQLite would sort a long list in a temporary file, for which there may be no room.
    entries.sort_by_key(|entry| entry.finished_at);
    Ok(entries)
}

/// How many results and matches the profile has.
pub fn count(store: &Store, id: ProfileId) -> Result<u64, Message> {
    let query = "SELECT (SELECT count(*) FROM results WHERE profile = ?1)
        + (SELECT count(*) FROM matches WHERE profile = ?1)";
    store.read(|db| db.query_row(query, [id], |row| row.get(0).map(unsigned)))
}

pub fn replay(store: &Store, id: ResultId) -> Result<Replay, Message> {
    let gone = || msg!("The record of that game is no longer there.");
    let entry = store.read(|db| find(db, id))?.ok_or_else(gone)?;
    let record = store.read(|db| record(db, id, entry.code))?.ok_or_else(gone)?;
    let Entry { name, finished_at, outcome, .. } = entry;
    Ok(Replay { profile: name, finished_at, outcome, record, is_challenge: false })
}

/// Of a profile's latest clean wins in a mode, from before a time.
pub fn records_before(
    store: &Store,
    id: ProfileId,
    mode: Mode,
    time: DateTime<Utc>,
    limit: u32,
) -> Result<Vec<Record>, Message> {
    let query = "SELECT id, mode, seed FROM results INDEXED BY results_by_profile
        WHERE profile = ? AND mode = ? AND finished_at < ? AND won AND ruling = ?
        ORDER BY finished_at DESC LIMIT ?";
    let found = store.read(|db| {
        let values = params![id, mode, time.timestamp_millis(), Ruling::Clean, limit];
        rows(db, query, values, |row| record(db, row.get(0)?, code(row, 1)?))
    })?;
    Ok(found.into_iter().flatten().collect())
}

/// Whether a profile's last two games of a mode were at this pace, and both lost to the clock.
pub fn has_run_out_twice(
    store: &Store,
    id: ProfileId,
    mode: Mode,
    pace: Pace,
) -> Result<bool, Message> {
    let query = r#"SELECT count(*) = 2 FROM records JOIN (
            SELECT id, pace FROM results INDEXED BY results_by_profile
            WHERE profile = ? AND mode = ? ORDER BY finished_at DESC, id DESC LIMIT 2
        ) ON result = id WHERE pace = ? AND steps LIKE '%"time_up"]]'"#;
    store.read(|db| db.query_row(query, params![id, mode, pace], |row| row.get(0)))
}

pub(super) fn insert(db: &Connection, id: ResultId, game: &Finished) -> rusqlite::Result<()> {
    let Finished { record, outcome, .. } = game;
    let profile = profiles::owner(db, game.profile)?;
    let (ruling, local_time) = (game.ruling(), game.at.with_timezone(&Local).naive_local());
    let streak_day = judge::streak_day(record.code, game.conditions, local_time);
    execute(
        db,
        "INSERT INTO results (id, profile, mode, seed, won, score, ms, moves, assisted, stars,
            stage, repeat, league, finished_at, daily_win, may_be_best, ruling, time_with_tools, pace)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        params![
            id,
            profile,
            record.code.mode,
            record.code.seed,
            outcome.won,
            outcome.score,
            signed(outcome.ms),
            outcome.moves,
            outcome.assisted,
            outcome.stars,
            outcome.stage,
            ruling == Ruling::Repeat,
            league(ruling.standing()),
            game.at.timestamp_millis(),
            streak_day.filter(|_| outcome.won).map(|day| day.to_string()),
            ruling.may_be_best(record.code.mode, *outcome),
            ruling,
            signed(judge::time_with_tools(record, outcome.ms)),
            record.pace(),
        ],
    )?;
    let steps = record.steps.iter().map(|step| (step.at, &step.action));
    let (setup, steps) = (json(&record.setup), json(&steps.collect::<Vec<_>>()));
    execute(
        db,
        "INSERT INTO records (result, title, look, setup, steps) VALUES (?, ?, ?, ?, ?)",
        params![id, record.title, record.look, setup, steps],
    )?;
    seen::insert(db, profile, record)
}

pub(super) fn find(db: &Connection, id: ResultId) -> rusqlite::Result<Option<Entry>> {
    row(db, &format!("{SELECT} WHERE id = ?"), [id], entry)
}

pub(super) fn entry(row: &Row) -> rusqlite::Result<Entry> {
    Ok(Entry {
        id: row.get(0)?,
        profile: row.get(1)?,
        name: row.get(2)?,
        portrait: Portrait { avatar: row.get(14)?, colour: row.get(15)? },
        code: code(row, 3)?,
        outcome: Outcome {
            won: row.get(5)?,
            score: row.get(6)?,
            ms: unsigned(row.get(7)?),
            moves: row.get(8)?,
            assisted: row.get(9)?,
            stars: row.get(10)?,
            stage: row.get(11)?,
        },
        ruling: row.get(12)?,
        pace: row.get(17)?,
        time_with_tools: unsigned(row.get(16)?),
        finished_at: moment(row.get(13)?),
    })
}

fn record(db: &Connection, id: ResultId, code: Code) -> rusqlite::Result<Option<Record>> {
    let mode = code.mode;
    let query = "SELECT title, look, setup, steps FROM records WHERE result = ?";
    row(db, query, [id], |row| {
        Ok(Record {
            code,
            title: row.get(0)?,
            look: row.get(1)?,
            setup: parsed(row, 2, |text| Setup::from_json(mode.game(), text))?,
            steps: parsed(row, 3, |text| steps_from_json(mode.game(), text))?,
        })
    })
}
