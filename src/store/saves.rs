//! Unfinished games. [`Record::shares_save_with`] says which of them a new game replaces.

use rusqlite::{Connection, Result as Sql, Row, params};

use super::access::Store;
use super::columns::{code, execute, parsed, row, rows, signed, unsigned};
use super::database::Survives;
use super::ids::{self, ProfileId, ResultId};
use super::{seen, solves};
use crate::game::averages::{Ending, Solve};
use crate::game::likeness::gives_away;
use crate::game::{Action, Attempt, Code, Conditions, GameKind, Record, Replay, Setup, json};
use crate::i18n::Message;
use crate::rules::{Millis, Step};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SaveSummary {
    pub code: Code,
    pub title: String,
    pub ms: Millis,
    pub has_steps: bool,
    pub conditions: Conditions,
    /// Highest for the game that was played last.
    pub recency: i64,
    /// Tells it from another save of the same deal.
    pub(super) stamp: i64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Save {
    pub record: Record,
    /// The clock, which is never behind the last step.
    pub ms: Millis,
    /// While the clock runs, its pauses count the one that a kill would be.
    pub conditions: Conditions,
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

impl SaveSummary {
    /// Whether replacing it would lose something. A blindfolded solve begins with its clock.
    pub fn is_under_way(&self) -> bool {
        self.has_steps || self.code.mode.game() == GameKind::Slide && self.conditions.pauses > 0
    }

    /// Whether it would be a DNF in its session, if it went no further.
    pub fn is_solve_under_way(&self) -> bool {
        let is_first = self.conditions.attempt == Attempt::First;
        is_first && self.code.mode.game() == GameKind::Slide && self.is_under_way()
    }
}

impl Stored {
    fn summary(&self) -> SaveSummary {
        let Save { record, ms, conditions, .. } = &self.save;
        SaveSummary {
            code: record.code,
            title: record.title.clone(),
            ms: *ms,
            has_steps: !record.steps.is_empty(),
            conditions: *conditions,
            recency: self.recency,
            stamp: self.stamp,
        }
    }

    /// It is no first try any more, and one that was under way is a DNF.
    fn abandon(&self, db: &Connection, now: i64) -> Sql<()> {
        if !self.summary().is_solve_under_way() {
            return Ok(());
        }
        let solve = Solve { ending: Ending::Abandoned, ms: self.save.ms, moves: 0 };
        solves::insert(db, now, self.profile, self.save.record.code, solve)
    }
}

/// Appends a step. Its number comes from the end of the log, so a long game costs no more.
pub(super) const APPEND: &str = "INSERT INTO save_steps (save, at, action, number)
    VALUES (?1, ?2, ?3, 1 + coalesce((SELECT max(number) FROM save_steps WHERE save = ?1), 0))";

const SELECT: &str = "SELECT mode, seed, title, look, setup, ms,
    id, profile, recency, stamp, standing, pauses, begun_on FROM saves";

/// The one played last comes first.
pub fn list(store: &Store, id: ProfileId) -> Result<Vec<SaveSummary>, Message> {
    let query = "SELECT mode, seed, title, ms, stamp,
        EXISTS (SELECT 1 FROM save_steps WHERE save = id), recency, standing, pauses, begun_on
        FROM saves WHERE profile = ? ORDER BY recency DESC";
    store.read(|db| {
        rows(db, query, [id], |row| {
            Ok(SaveSummary {
                code: code(row, 0)?,
                title: row.get(2)?,
                ms: unsigned(row.get(3)?),
                stamp: row.get(4)?,
                has_steps: row.get(5)?,
                recency: row.get(6)?,
                conditions: conditions(row, 7)?,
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
    Ok(store.read(|db| replaced_by(db, id, record))?.map(|found| found.summary()))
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
    let [dropped_at, seen_at, now] = [(); 3].map(|()| ids::stamp());
    store.write(Survives::Kill, |db| {
        if let Some(old) = replaced_by(db, id, &save.record)? {
            old.abandon(db, dropped_at)?;
            drop_game(db, old.id, dropped_at)?;
        }
        end_first_tries(db, id, &save.record, seen_at)?;
        seen::insert(db, id, &save.record)?;
        if save.conditions.attempt == Attempt::First {
            solves::take_up_again(db, id, save.record.code)?;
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

pub(super) fn pauses(
    store: &mut Store,
    id: ProfileId,
    code: Code,
    count: u32,
) -> Result<(), Message> {
    store.write(Survives::Kill, |db| {
        let save = find(db, id, code, None)?;
        execute(db, "UPDATE saves SET pauses = ? WHERE id = ?", params![count, save])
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
    let update = "UPDATE saves SET standing = 'repeat'
        WHERE profile = ? AND mode = ? AND seed = ? AND standing = 'first'";
    execute(db, update, params![id, code.mode, code.seed]).map(drop)
}

pub(super) fn first_tries(db: &Connection, id: ProfileId) -> Sql<Vec<Stored>> {
    let query = format!("{SELECT} WHERE profile = ? AND standing = 'first'");
    rows(db, &query, [id], |row| stored(db, row))
}

/// The deal has been watched, so an unfinished game of it is a repeat from now on too.
pub(super) fn mark_seen(store: &mut Store, id: ProfileId, deal: &Record) -> Result<(), Message> {
    let now = ids::stamp();
    store.write(Survives::Kill, |db| {
        end_first_tries(db, id, deal, now)?;
        seen::insert(db, id, deal)
    })
}

/// Makes repeats of the unfinished games that this one gives away.
fn end_first_tries(db: &Connection, id: ProfileId, seen: &Record, now: i64) -> Sql<()> {
    for game in first_tries(db, id)?.iter().filter(|it| gives_away(seen, &it.save.record)) {
        game.abandon(db, now)?;
        execute(db, "UPDATE saves SET standing = 'repeat' WHERE id = ?", [game.id])?;
    }
    Ok(())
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
    let (code, id) = (code(row, 0)?, row.get(6)?);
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
        conditions: conditions(row, 10)?,
        rivals: rivals(db, id)?,
    };
    Ok(Stored { id, profile: row.get(7)?, recency: row.get(8)?, stamp: row.get(9)?, save })
}

/// From the columns for standing, pauses and the day begun, which stand side by side.
fn conditions(row: &Row, first: usize) -> Sql<Conditions> {
    let begun_on = row.get::<_, Option<String>>(first + 2)?.and_then(|day| day.parse().ok());
    Ok(Conditions { attempt: row.get(first)?, pauses: row.get(first + 1)?, begun_on })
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
        "INSERT INTO saves (profile, mode, seed, standing, title, look, setup, ms, recency, stamp,
            pauses, begun_on)
         SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7, 0, 0, max(?8, coalesce(max(stamp) + 1, 0)), ?9, ?10
         FROM dropped_games WHERE profile = ?1 AND mode = ?2 AND seed = ?3",
        params![
            id,
            record.code.mode,
            record.code.seed,
            save.conditions.attempt,
            record.title,
            record.look,
            json(&record.setup),
            now,
            save.conditions.pauses,
            save.conditions.begun_on.map(|day| day.to_string()),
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
