//! The session list of each sliding mode.

use rusqlite::{Connection, params};

use super::access::Store;
use super::columns::{execute, row, rows, signed, unsigned};
use super::database::Survives;
use super::ids::{ProfileId, ResultId};
use crate::game::averages::Solve;
use crate::game::{Code, Mode, Standing};
use crate::i18n::Message;

/// Oldest first, each with its scramble's seed.
pub fn list(store: &Store, id: ProfileId, mode: Mode) -> Result<Vec<(u32, Solve)>, Message> {
    let query =
        "SELECT seed, ending, ms, moves FROM solves WHERE profile = ? AND mode = ? ORDER BY id";
    store.read(|db| {
        rows(db, query, params![id, mode], |row| {
            let (seed, ending, ms, moves) = row.try_into()?;
            let ms = unsigned(ms);
            Ok((seed, Solve { ending, ms, moves }))
        })
    })
}

/// An abandoned solve has none.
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

/// Starts a new session. The results stay.
pub(super) fn clear(store: &mut Store, id: ProfileId, mode: Mode) -> Result<(), Message> {
    let delete = "DELETE FROM solves WHERE profile = ? AND mode = ?";
    store.write(Survives::Kill, move |db| {
        Ok(execute(db, delete, params![id, mode]).map(drop)?)
    })
}

pub(super) fn add(
    store: &mut Store,
    id: ProfileId,
    code: Code,
    solve: Solve,
) -> Result<(), Message> {
    let insert = "INSERT INTO solves SELECT ?, id, ?, ?, ?, ?, ? FROM profiles WHERE id = ?";
    let (row, Solve { ending, ms, moves }) = (store.new_id(), solve);
    store.write(Survives::Kill, move |db| {
        let values = params![row, code.mode, code.seed, ending, signed(ms), moves, id];
        Ok(execute(db, insert, values).map(drop)?)
    })
}

/// A game is about to take the place of its mode's save. If that was a first try under way, it
/// is a DNF, until the same first try comes back, as when a reset is undone.
pub(super) fn replace_save(
    db: &Connection,
    row: i64,
    id: ProfileId,
    code: Code,
    standing: Standing,
) -> rusqlite::Result<()> {
    let abandon = "INSERT INTO solves SELECT ?, profile, mode, seed, 'abandoned', ms, 0 FROM saves
        WHERE profile = ? AND mode = ? AND standing = 'first' AND EXISTS
            (SELECT 1 FROM save_steps WHERE profile = saves.profile AND mode = saves.mode)";
    execute(db, abandon, params![row, id, code.mode])?;
    if standing == Standing::First {
        let withdraw = "DELETE FROM solves
            WHERE profile = ? AND mode = ? AND seed = ? AND ending = 'abandoned'";
        execute(db, withdraw, params![id, code.mode, code.seed])?;
    }
    Ok(())
}
