//! The solves of each sliding mode, which sessions are made of.

use rusqlite::{Connection, params};

use super::access::Store;
use super::columns::{execute, row, rows, signed, unsigned};
use super::ids::{ProfileId, ResultId};
use crate::game::averages::Solve;
use crate::game::{Code, Mode};
use crate::i18n::Message;

/// Of the present session: oldest first, each with its scramble's seed.
pub fn list(store: &Store, id: ProfileId, mode: Mode) -> Result<Vec<(u32, Solve)>, Message> {
    let query = "SELECT seed, ending, ms, moves FROM solves WHERE profile = ?1 AND mode = ?2
        AND id >= (SELECT coalesce(max(id), 0) FROM sessions WHERE profile = ?1 AND mode = ?2)
        AND id NOT IN deleted_solves ORDER BY id";
    store.read(|db| {
        rows(db, query, params![id, mode], |row| {
            let (seed, ending, ms, moves) = row.try_into()?;
            Ok((seed, Solve { ending, ms: unsigned(ms), moves }))
        })
    })
}

/// The result that a solve led to. An abandoned solve has none.
pub fn result(
    store: &Store,
    id: ProfileId,
    code: Code,
    solve: Solve,
) -> Result<Option<ResultId>, Message> {
    let query = "SELECT id FROM results INDEXED BY results_by_profile
        WHERE profile = ? AND mode = ? AND ms = ? AND seed = ? AND moves = ?";
    let values = params![id, code.mode, signed(solve.ms), code.seed, solve.moves];
    store.read(|db| row(db, query, values, |row| row.get(0)))
}

/// Withdraws the DNF of a first try that comes back, as when a reset is undone.
pub(super) fn take_up_again(db: &Connection, id: ProfileId, code: Code) -> rusqlite::Result<()> {
    let withdraw = "DELETE FROM solves
        WHERE profile = ? AND mode = ? AND seed = ? AND ending = 'abandoned'";
    execute(db, withdraw, params![id, code.mode, code.seed]).map(drop)
}

pub(super) fn insert(
    db: &Connection,
    row: i64,
    id: ProfileId,
    code: Code,
    Solve { ending, ms, moves }: Solve,
) -> rusqlite::Result<()> {
    let insert =
        "INSERT OR IGNORE INTO solves SELECT ?, id, ?, ?, ?, ?, ? FROM profiles WHERE id = ?";
    let values = params![row, code.mode, code.seed, ending, signed(ms), moves, id];
    execute(db, insert, values).map(drop)
}
