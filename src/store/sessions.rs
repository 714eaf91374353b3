//! The sessions of each sliding mode, past and present.

use chrono::{DateTime, Utc};
use rusqlite::params;

use super::access::Store;
use super::columns::{execute, moment, rows, unsigned};
use super::database::Survives;
use super::ids::{self, ProfileId};
use crate::game::averages::{self, Metric, Solve};
use crate::game::{Code, Mode};
use crate::i18n::Message;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Session {
    /// The id of its row. The first has none until it is named.
    id: Option<i64>,
    pub name: String,
    /// Oldest first.
    pub listed: Vec<Listed>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Listed {
    id: i64,
    pub seed: u32,
    pub solve: Solve,
}

/// Names a session to the store.
#[derive(Clone, Copy, Debug)]
pub struct SessionId(Option<i64>);

impl Session {
    pub fn solves(&self) -> Vec<Solve> {
        self.listed.iter().map(|it| it.solve).collect()
    }

    pub fn id(&self) -> SessionId {
        SessionId(self.id.or(self.listed.first().map(|it| it.id)))
    }
}

impl Listed {
    pub fn made_at(&self) -> DateTime<Utc> {
        moment(self.id / 1000)
    }
}

/// Oldest first, and never none. Only the present one may be empty.
pub fn all(store: &Store, id: ProfileId, mode: Mode) -> Result<Vec<Session>, Message> {
    let heads = "SELECT id, name FROM sessions WHERE profile = ? AND mode = ? ORDER BY id";
    let solves = "SELECT id, seed, ending, ms, moves FROM solves
        WHERE profile = ? AND mode = ? AND id NOT IN deleted_solves ORDER BY id";
    store.read(|db| {
        let mut sessions = vec![Session::default()];
        sessions.extend(rows(db, heads, params![id, mode], |row| {
            Ok(Session { id: row.get(0)?, name: row.get(1)?, listed: Vec::new() })
        })?);
        let listed = rows(db, solves, params![id, mode], |row| {
            let (id, seed, ending, ms, moves) = row.try_into()?;
            Ok(Listed { id, seed, solve: Solve { ending, ms: unsigned(ms), moves } })
        })?;
        for solve in listed {
            let later = sessions.partition_point(|session| session.id <= Some(solve.id));
            sessions[later - 1].listed.push(solve);
        }
        let present = sessions.pop();
        sessions.retain(|session| !session.listed.is_empty());
        Ok(sessions.into_iter().chain(present).collect())
    })
}

/// The spans whose averages this deal's solve, if it is the latest, has made the best ever.
pub fn new_bests(store: &Store, id: ProfileId, code: Code) -> Result<Vec<usize>, Message> {
    let sessions = all(store, id, code.mode)?;
    let latest = sessions.last().and_then(|it| it.listed.last());
    if latest.is_none_or(|it| it.seed != code.seed) {
        return Ok(Vec::new());
    }
    let solves: Vec<_> = sessions.iter().map(Session::solves).collect();
    Ok(averages::new_bests(&solves, Metric::of(code.mode.measure())))
}

/// It begins after every solve so far, even one from a computer whose clock is ahead.
pub(super) fn start(store: &mut Store, id: ProfileId, mode: Mode) -> Result<(), Message> {
    let insert = "INSERT OR IGNORE INTO sessions SELECT
        (SELECT max(?3, coalesce(max(id), 0) + 1) FROM solves WHERE profile = ?1 AND mode = ?2),
        id, ?2, '', 0 FROM profiles WHERE id = ?1";
    let now = ids::stamp();
    store.write(Survives::Kill, move |db| execute(db, insert, params![id, mode, now]).map(drop))
}

pub(super) fn rename(
    store: &mut Store,
    id: ProfileId,
    mode: Mode,
    SessionId(session): SessionId,
    name: String,
) -> Result<(), Message> {
    let upsert = "INSERT INTO sessions SELECT ?, id, ?, ?, ? FROM profiles WHERE id = ?
        ON CONFLICT DO UPDATE SET name = excluded.name, stamp = max(stamp + 1, excluded.stamp)";
    let now = ids::stamp();
    store.write(Survives::Kill, move |db| {
        execute(db, upsert, params![session.unwrap_or(now), mode, name, now, id]).map(drop)
    })
}

/// Its result stays.
pub(super) fn delete_solve(store: &mut Store, id: ProfileId, solve: Listed) -> Result<(), Message> {
    let insert =
        "INSERT OR IGNORE INTO deleted_solves SELECT id FROM solves WHERE id = ? AND profile = ?";
    store.write(Survives::Kill, move |db| execute(db, insert, params![solve.id, id]).map(drop))
}
