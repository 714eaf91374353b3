//! A deal has one first try, on whichever computer that was finished.

use rusqlite::{Connection, Result};

pub(super) fn settle_saves(db: &Connection) -> Result<()> {
    db.execute_batch(
        "UPDATE saves SET standing = 'repeat' WHERE standing = 'first' AND EXISTS (
            SELECT 1 FROM results INDEXED BY results_by_seed
            WHERE (profile, mode, seed) = (saves.profile, saves.mode, saves.seed))",
    )
}

/// Later ones become repeats, and the bests that they set are worked out again. Guest is spared,
/// who may be someone else at each computer.
pub(super) fn settle_results(db: &Connection) -> Result<()> {
    db.execute_batch(
        "CREATE TEMP TABLE second_tries AS SELECT id, profile, mode, seed, score, ms, moves
         FROM results AS later WHERE profile != 0 AND league IS NOT NULL AND EXISTS (
            SELECT 1 FROM results INDEXED BY results_by_seed
            WHERE (seed, mode, profile) = (later.seed, later.mode, later.profile)
                AND (finished_at, id) < (later.finished_at, later.id) AND NOT repeat);

         UPDATE results SET ruling = 'repeat', repeat = 1, league = 'assisted', may_be_best = 0
         WHERE id IN (SELECT id FROM second_tries) AND NOT repeat;
         UPDATE solves SET ending = 'repeat' WHERE ending NOT IN ('repeat', 'abandoned')
            AND (profile, mode, seed, ms) IN (SELECT profile, mode, seed, ms FROM second_tries);

         DELETE FROM second_tries WHERE NOT EXISTS (SELECT 1 FROM bests
            WHERE (profile, mode) = (second_tries.profile, second_tries.mode)
                AND (score = second_tries.score OR ms = second_tries.ms OR moves = second_tries.moves));
         UPDATE bests SET score = NULL, ms = NULL, moves = NULL
         WHERE (profile, mode) IN (SELECT profile, mode FROM second_tries);
         INSERT INTO earnings SELECT * FROM earnings
         WHERE (profile, mode) IN (SELECT profile, mode FROM second_tries);

         DROP TABLE second_tries",
    )
}
