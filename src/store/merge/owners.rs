//! Whose each row is, once profiles have taken over from Guest.

use rusqlite::types::Value;
use rusqlite::{Connection, Result, params};

use super::people;
use crate::store::columns::{execute, rows};
use crate::store::ids::ProfileId;
use crate::store::saved_matches;

/// The tables whose rows have ids that `taken` may list.
const OWNED: [&str; 6] =
    ["results", "matches", "saved_matches", "solves", "sessions", "challenges"];

/// The claim of an erased profile only keeps Guest's old copies out, and gives way to any other.
pub(in crate::store) const KEEP_LATER: &str = "INSERT INTO taken VALUES (?, ?, ?)
    ON CONFLICT DO UPDATE SET (profile, stamp) = (excluded.profile, excluded.stamp)
    WHERE excluded.stamp > stamp
        OR (SELECT given_name FROM profiles WHERE id = taken.profile) = ''";

/// The ids of all that Guest has played, and the codes of Guest's saves.
pub(in crate::store) fn guests_items(db: &Connection) -> Result<Vec<Value>> {
    let queries = OWNED.map(|table| format!("SELECT id FROM {table} WHERE profile = 0"));
    let saves = " UNION ALL SELECT mode || '-' || seed FROM saves WHERE profile = 0";
    rows(db, &(queries.join(" UNION ALL ") + saves), [], |row| row.get(0))
}

/// Gives a new profile these items, and Guest's saves, stars and seen deals.
pub(in crate::store) fn take_over(db: &Connection, heir: ProfileId, items: &[Value]) -> Result<()> {
    for item in items.iter().chain([&Value::Integer(heir.0)]) {
        execute(db, KEEP_LATER, params![item, heir, heir])?;
    }
    people::give_bests(db, ProfileId::GUEST, heir)?;
    for update in [
        "UPDATE saves SET profile = ? WHERE profile = 0",
        "UPDATE seen_deals SET profile = ? WHERE profile = 0",
        "UPDATE seen_boards SET profile = ? WHERE profile = 0",
        "UPDATE match_rivals SET here = ? WHERE here = 0",
    ] {
        db.execute(update, [heir])?;
    }
    settle(db)
}

/// Gives each taken row to its heir, and removes what a later choice has ended.
pub(super) fn settle(db: &Connection) -> Result<()> {
    for table in OWNED {
        db.execute_batch(&format!(
            "UPDATE OR IGNORE {table} SET profile = taken.profile FROM taken
             WHERE id = item AND {table}.profile != taken.profile"
        ))?;
    }
    // Guest's stars in these modes may have come from results that are no longer Guest's.
    let modes = "SELECT mode FROM taken CROSS JOIN results ON id = item";
    db.execute_batch(&format!(
        "DELETE FROM bests WHERE profile = 0 AND mode IN ({modes});
         INSERT INTO earnings SELECT * FROM earnings WHERE profile = 0 AND mode IN ({modes});
         INSERT OR IGNORE INTO seen_deals
         SELECT results.profile, mode, seed FROM taken CROSS JOIN results ON id = item"
    ))?;
    for table in OWNED.into_iter().chain(["bests", "seen_deals", "seen_boards"]) {
        db.execute_batch(&format!(
            "DELETE FROM {table} WHERE profile IN
                (SELECT id FROM profiles WHERE given_name = '' AND deleted_at IS NOT NULL)"
        ))?;
    }
    // A first try that was put aside, taken up again and finished is no DNF.
    db.execute_batch(
        "DELETE FROM solves WHERE ending = 'abandoned' AND EXISTS (
            SELECT 1 FROM results INDEXED BY results_by_seed
            WHERE (profile, mode, seed) = (solves.profile, solves.mode, solves.seed) AND NOT repeat)",
    )?;
    saved_matches::settle(db)
}
