//! Unfinished games. [`Record::shares_save_with`] says which of them a new game replaces.

use rusqlite::{Connection, Result as Sql, Row, params};

use super::access::Store;
use super::columns::{code, execute, parsed, row, rows, signed, unsigned};
use super::database::Survives;
use super::ids::{self, ProfileId, ResultId};
use super::{progress, solves};
use crate::game::averages::{Ending, Solve};
use crate::game::{Action, Code, GameKind, Record, Replay, Setup, Standing, json};
use crate::i18n::Message;
use crate::rules::{Millis, Step};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SaveSummary {
    pub code: Code,
    pub title: String,
    pub ms: Millis,
    pub has_steps: bool,
    /// Tells it from another save of the same deal.
    stamp: i64,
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

/// A save with the rest of its row.
pub(super) struct Stored {
    pub id: i64,
    pub profile: ProfileId,
    pub recency: i64,
    pub stamp: i64,
    pub save: Save,
}

/// Appends a step. Its number comes from the end of the log, so a long game costs no more.
pub(super) const APPEND: &str = "INSERT INTO save_steps (save, at, action, number)
    VALUES (?1, ?2, ?3, 1 + coalesce((SELECT max(number) FROM save_steps WHERE save = ?1), 0))";

const SELECT: &str = "SELECT mode, seed, title, look, setup, ms, standing,
    id, profile, recency, stamp FROM saves";

/// The one played last comes first.
pub fn list(store: &Store, id: ProfileId) -> Result<Vec<SaveSummary>, Message> {
    let query = "SELECT mode, seed, title, ms, stamp,
        EXISTS (SELECT 1 FROM save_steps WHERE save = id)
        FROM saves WHERE profile = ? ORDER BY recency DESC";
    store.read(|db| {
        rows(db, query, [id], |row| {
            Ok(SaveSummary {
                code: code(row, 0)?,
                title: row.get(2)?,
                ms: unsigned(row.get(3)?),
                stamp: row.get(4)?,
                has_steps: row.get(5)?,
            })
        })
    })
}

/// The save that beginning this game would replace.
pub fn in_place_of(
    store: &Store,
    id: ProfileId,
    record: &Record,
) -> Result<Option<SaveSummary>, Message> {
    let found = store.read(|db| replaced_by(db, id, record))?;
    Ok(found.map(|Stored { save, stamp, .. }| SaveSummary {
        code: save.record.code,
        has_steps: !save.record.steps.is_empty(),
        title: save.record.title,
        ms: save.ms,
        stamp,
    }))
}

/// Reads a save, and makes it the one that its deal's next steps go to.
pub fn resume(
    store: &mut Store,
    id: ProfileId,
    which: &SaveSummary,
) -> Result<Option<Save>, Message> {
    let now = ids::stamp();
    store.write(Survives::Kill, |db| {
        let found = find(db, id, which.code, Some(which.stamp))?;
        found.map_or(Ok(()), |save| set_clock(db, save, 0, now))
    })?;
    store.read(|db| latest(db, id, which.code))
}

/// The deal's save that was played last.
#[cfg(any(test, feature = "internals"))]
pub fn load(store: &Store, id: ProfileId, code: Code) -> Result<Option<Save>, Message> {
    store.read(|db| latest(db, id, code))
}

/// Also marks the deal seen.
pub(super) fn begin(store: &mut Store, id: ProfileId, save: Save) -> Result<(), Message> {
    store.note_game_begun();
    let (code, [dropped_at, now]) = (save.record.code, [ids::stamp(), ids::stamp()]);
    store.write(Survives::Kill, |db| {
        progress::insert_seen(db, id, code)?;
        if let Some(old) = replaced_by(db, id, &save.record)? {
            let Save { record, ms, .. } = &old.save;
            let is_under_way = old.save.standing == Standing::First && !record.steps.is_empty();
            if is_under_way && code.mode.game() == GameKind::Slide {
                // A first try that is replaced under way is a DNF.
                let solve = Solve { ending: Ending::Abandoned, ms: *ms, moves: 0 };
                solves::insert(db, dropped_at, id, record.code, solve)?;
            }
            drop_game(db, old.id, dropped_at)?;
        }
        if save.standing == Standing::First {
            solves::take_up_again(db, id, code)?;
        }
        put(db, id, &save, now)
    })
}

/// Does nothing where there is no save, as after the end of the game.
pub(super) fn step(
    store: &mut Store,
    id: ProfileId,
    code: Code,
    step: Step<Action>,
) -> Result<(), Message> {
    let now = ids::stamp();
    store.write(Survives::Kill, |db| {
        if let Some(save) = find(db, id, code, None)? {
            set_clock(db, save, step.at, now)?;
            let update = "UPDATE saves SET stamp = max(stamp + 1, ?) WHERE id = ?";
            execute(db, update, [now, save])?;
            append(db, save, &step)?;
        }
        Ok(())
    })?;
    store.note_play();
    Ok(())
}

pub(super) fn clock(
    store: &mut Store,
    id: ProfileId,
    code: Code,
    ms: Millis,
) -> Result<(), Message> {
    let now = ids::stamp();
    store.write(Survives::Kill, |db| {
        find(db, id, code, None)?.map_or(Ok(()), |save| set_clock(db, save, ms, now))
    })
}

/// For a game that ends with no result.
pub(super) fn discard(store: &mut Store, id: ProfileId, code: Code) -> Result<(), Message> {
    let now = ids::stamp();
    store.write(Survives::Kill, |db| {
        find(db, id, code, None)?.map_or(Ok(()), |save| drop_game(db, save, now))
    })
}

/// For a game that has its result. Another save of the deal is no first try any more.
pub(super) fn end(db: &Connection, id: ProfileId, code: Code, result: ResultId) -> Sql<()> {
    if let Some(save) = find(db, id, code, None)? {
        // If it came from a clock that is ahead, a merge would take the result for an earlier game's.
        let is_ahead = "SELECT 1 FROM saves WHERE id = ? AND stamp > ?";
        match row(db, is_ahead, params![save, result], |_| Ok(()))? {
            Some(()) => drop_game(db, save, result.0)?,
            None => remove(db, save)?,
        }
    }
    progress::make_repeat(db, id, code)
}

/// The saves of every profile.
pub(super) fn all(db: &Connection) -> Sql<Vec<Stored>> {
    rows(db, SELECT, [], |row| stored(db, row))
}

pub(super) fn remove(db: &Connection, save: i64) -> Sql<()> {
    execute(db, "DELETE FROM saves WHERE id = ?", [save]).map(drop)
}

/// The deal's save with this stamp, or else the one played last.
fn find(db: &Connection, id: ProfileId, code: Code, stamp: Option<i64>) -> Sql<Option<i64>> {
    let query = "SELECT id FROM saves WHERE profile = ? AND mode = ? AND seed = ?
        ORDER BY stamp IS ? DESC, recency DESC";
    row(db, query, params![id, code.mode, code.seed, stamp], |row| row.get(0))
}

fn latest(db: &Connection, id: ProfileId, code: Code) -> Sql<Option<Save>> {
    let (query, save) = (format!("{SELECT} WHERE id = ?"), find(db, id, code, None)?);
    row(db, &query, [save], |row| Ok(stored(db, row)?.save))
}

fn replaced_by(db: &Connection, id: ProfileId, record: &Record) -> Sql<Option<Stored>> {
    let query = format!("{SELECT} WHERE profile = ? AND mode = ? ORDER BY recency DESC");
    let saves = rows(db, &query, params![id, record.code.mode], |row| stored(db, row))?;
    Ok(saves.into_iter().find(|it| it.save.record.shares_save_with(record)))
}

fn stored(db: &Connection, row: &Row) -> Sql<Stored> {
    let (code, id) = (code(row, 0)?, row.get(7)?);
    let game = code.mode.game();
    let log = "SELECT at, action FROM save_steps WHERE save = ? ORDER BY number";
    let mut log = db.prepare_cached(log)?;
    let steps = log.query_map([id], |row| {
        Ok(Step {
            at: unsigned(row.get(0)?),
            action: parsed(row, 1, |text| Action::from_json(game, text))?,
        })
    })?;
    let save = Save {
        record: Record {
            code,
            title: row.get(2)?,
            look: row.get(3)?,
            setup: parsed(row, 4, |text| Setup::from_json(game, text))?,
            steps: steps.collect::<Result<_, _>>()?,
        },
        ms: unsigned(row.get(5)?),
        standing: row.get(6)?,
        rivals: rivals(db, id)?,
    };
    Ok(Stored { id, profile: row.get(8)?, recency: row.get(9)?, stamp: row.get(10)?, save })
}

/// The game goes on without a rival that cannot be read.
fn rivals(db: &Connection, save: i64) -> Sql<Vec<Replay>> {
    let query = "SELECT replay FROM save_rivals WHERE save = ? ORDER BY number";
    let texts: Vec<String> = rows(db, query, [save], |row| row.get(0))?;
    Ok(texts.iter().flat_map(|text| Replay::parse(text)).collect())
}

/// Its stamp is later than any dropping of the deal, whatever the clocks said.
fn put(db: &Connection, id: ProfileId, save: &Save, now: i64) -> Sql<()> {
    let record = &save.record;
    execute(
        db,
        "INSERT INTO saves (profile, mode, seed, standing, title, look, setup, ms, recency, stamp)
         SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7, 0, 0, max(?8, coalesce(max(stamp) + 1, 0))
         FROM dropped_games WHERE profile = ?1 AND mode = ?2 AND seed = ?3",
        params![
            id,
            record.code.mode,
            record.code.seed,
            save.standing,
            record.title,
            record.look,
            json(&record.setup),
            now
        ],
    )?;
    let row = db.last_insert_rowid();
    let last_step = record.steps.last().map_or(0, |step| step.at);
    set_clock(db, row, save.ms.max(last_step), now)?;
    for (rival, number) in save.rivals.iter().zip(1..) {
        let insert = "INSERT INTO save_rivals (save, number, replay) VALUES (?, ?, ?)";
        execute(db, insert, params![row, number, rival.to_text()])?;
    }
    record.steps.iter().try_for_each(|step| append(db, row, step))
}

/// Removes the save but keeps its steps, by which a merge knows that a copy of it has ended.
fn drop_game(db: &Connection, save: i64, now: i64) -> Sql<()> {
    let keep = "INSERT OR IGNORE INTO dropped_games
        SELECT profile, mode, seed, max(stamp, ?2), '[' || coalesce((
            SELECT group_concat('[' || at || ',' || action || ']', ',' ORDER BY number)
            FROM save_steps WHERE save = ?1), '') || ']'
        FROM saves WHERE id = ?1";
    execute(db, keep, [save, now])?;
    remove(db, save)
}

/// Also makes it the save played last.
fn set_clock(db: &Connection, save: i64, ms: Millis, now: i64) -> Sql<()> {
    let update = "UPDATE saves
        SET ms = max(ms, ?), recency = max(?, (SELECT max(recency) + 1 FROM saves)) WHERE id = ?";
    execute(db, update, [signed(ms), now, save]).map(drop)
}

fn append(db: &Connection, save: i64, step: &Step<Action>) -> Sql<()> {
    execute(db, APPEND, params![save, signed(step.at), json(&step.action)]).map(drop)
}
