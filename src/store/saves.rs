//! Unfinished games: one for each profile and mode.

use rusqlite::{Connection, params};

use super::access::Store;
use super::columns::{code, execute, parsed, row, rows, signed, unsigned};
use super::database::Survives;
use super::ids::ProfileId;
use super::{progress, solves};
use crate::game::{Action, Code, GameKind, Mode, Record, Replay, Setup, Standing, json};
use crate::i18n::Message;
use crate::rules::{Millis, Step};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SaveSummary {
    pub code: Code,
    pub title: String,
    pub ms: Millis,
    pub has_steps: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Save {
    pub record: Record,
    /// The clock, which is never behind the last step.
    pub ms: Millis,
    pub standing: Standing,
    /// Those that the game is a race against.
    pub rivals: Vec<Replay>,
}

/// Finds its number by one look at the end of the log.
pub(super) const APPEND: &str = "INSERT INTO save_steps (profile, mode, at, action, number)
    VALUES (?1, ?2, ?3, ?4, 1 + coalesce(
        (SELECT max(number) FROM save_steps WHERE profile = ?1 AND mode = ?2), 0))";

/// The one played last comes first.
pub fn list(store: &Store, id: ProfileId) -> Result<Vec<SaveSummary>, Message> {
    let query = "SELECT mode, seed, title, ms,
        EXISTS (SELECT 1 FROM save_steps WHERE profile = saves.profile AND mode = saves.mode)
        FROM saves WHERE profile = ? ORDER BY recency DESC";
    store.read(|db| {
        rows(db, query, [id], |row| {
            Ok(SaveSummary {
                code: code(row, 0)?,
                title: row.get(2)?,
                ms: unsigned(row.get(3)?),
                has_steps: row.get(4)?,
            })
        })
    })
}

pub fn load(store: &Store, id: ProfileId, mode: Mode) -> Result<Option<Save>, Message> {
    store.read(|db| find(db, id, mode))
}

/// Replaces the mode's save, and marks the deal seen.
pub(super) fn begin(store: &mut Store, id: ProfileId, save: Save) -> Result<(), Message> {
    store.note_game_begun();
    let code = save.record.code;
    let solve = (code.mode.game() == GameKind::Slide).then(|| store.new_id());
    store.write(Survives::Kill, move |db| {
        progress::insert_seen(db, id, code)?;
        if let Some(row) = solve {
            solves::replace_save(db, row, id, code, save.standing)?;
        }
        Ok(put(db, id, &save)?)
    })
}

/// Does nothing where there is no save, as after the end of the game.
pub(super) fn step(
    store: &mut Store,
    id: ProfileId,
    mode: Mode,
    step: Step<Action>,
) -> Result<(), Message> {
    store.write(Survives::Kill, move |db| {
        if set_clock(db, id, mode, step.at)? {
            append(db, id, mode, &step)?;
        }
        Ok(())
    })
}

pub(super) fn clock(
    store: &mut Store,
    id: ProfileId,
    mode: Mode,
    ms: Millis,
) -> Result<(), Message> {
    store.write(Survives::Kill, move |db| {
        Ok(set_clock(db, id, mode, ms).map(drop)?)
    })
}

pub(super) fn discard(store: &mut Store, id: ProfileId, mode: Mode) -> Result<(), Message> {
    store.write(Survives::Kill, move |db| Ok(remove(db, id, mode)?))
}

fn find(db: &Connection, id: ProfileId, mode: Mode) -> rusqlite::Result<Option<Save>> {
    let head = "SELECT mode, seed, title, look, setup, ms, standing FROM saves
        WHERE profile = ? AND mode = ?";
    let log = "SELECT at, action FROM save_steps WHERE profile = ? AND mode = ? ORDER BY number";
    row(db, head, params![id, mode], |row| {
        let mut log = db.prepare_cached(log)?;
        let steps = log.query_map(params![id, mode], |row| {
            Ok(Step {
                at: unsigned(row.get(0)?),
                action: parsed(row, 1, |text| Action::from_json(mode.game(), text))?,
            })
        })?;
        Ok(Save {
            record: Record {
                code: code(row, 0)?,
                title: row.get(2)?,
                look: row.get(3)?,
                setup: parsed(row, 4, |text| Setup::from_json(mode.game(), text))?,
                steps: steps.collect::<Result<_, _>>()?,
            },
            ms: unsigned(row.get(5)?),
            standing: row.get(6)?,
            rivals: rivals(db, id, mode)?,
        })
    })
}

/// The game goes on without a rival that cannot be read.
fn rivals(db: &Connection, id: ProfileId, mode: Mode) -> rusqlite::Result<Vec<Replay>> {
    let query = "SELECT replay FROM save_rivals WHERE profile = ? AND mode = ? ORDER BY number";
    let texts: Vec<String> = rows(db, query, params![id, mode], |row| row.get(0))?;
    Ok(texts.iter().flat_map(|text| Replay::parse(text)).collect())
}

fn put(db: &Connection, id: ProfileId, save: &Save) -> rusqlite::Result<()> {
    let record = &save.record;
    let Code { mode, seed } = record.code;
    let setup = json(&record.setup);
    remove(db, id, mode)?;
    execute(
        db,
        "INSERT INTO saves (profile, mode, seed, standing, title, look, setup, ms, recency)
         VALUES (?, ?, ?, ?, ?, ?, ?, 0, 0)",
        params![
            id,
            mode,
            seed,
            save.standing,
            record.title,
            record.look,
            setup
        ],
    )?;
    let last_step = record.steps.last().map_or(0, |step| step.at);
    set_clock(db, id, mode, save.ms.max(last_step))?;
    for (rival, number) in save.rivals.iter().zip(1..) {
        let insert = "INSERT INTO save_rivals (profile, mode, number, replay) VALUES (?, ?, ?, ?)";
        execute(db, insert, params![id, mode, number, rival.to_text()])?;
    }
    (record.steps.iter()).try_for_each(|step| append(db, id, mode, step))
}

pub(super) fn remove(db: &Connection, id: ProfileId, mode: Mode) -> rusqlite::Result<()> {
    let delete = "DELETE FROM saves WHERE profile = ? AND mode = ?";
    execute(db, delete, params![id, mode]).map(drop)
}

/// Also makes it the save played last. Tells whether there is one.
fn set_clock(db: &Connection, id: ProfileId, mode: Mode, ms: Millis) -> rusqlite::Result<bool> {
    let update = "UPDATE saves
        SET ms = max(ms, ?3), recency = (SELECT max(recency) + 1 FROM saves WHERE profile = ?1)
        WHERE profile = ?1 AND mode = ?2";
    Ok(execute(db, update, params![id, mode, signed(ms)])? > 0)
}

fn append(db: &Connection, id: ProfileId, mode: Mode, step: &Step<Action>) -> rusqlite::Result<()> {
    let values = params![id, mode, signed(step.at), json(&step.action)];
    execute(db, APPEND, values).map(drop)
}
