//! The deals that a profile has begun or watched.

use rusqlite::{Connection, params};

use super::access::Store;
use super::columns::{code, execute, rows};
use super::ids::ProfileId;
use crate::game::likeness::{fingerprints, gives_away};
use crate::game::{Code, Record};
use crate::i18n::Message;

/// By its code, or by its board under any other.
pub fn is_seen(store: &Store, id: ProfileId, deal: &Record) -> Result<bool, Message> {
    let board = "SELECT 1 FROM seen_boards WHERE profile = ? AND fingerprint = ?";
    let same_seed = "SELECT mode, seed FROM seen_deals WHERE profile = ? AND seed = ?";
    store.read(|db| {
        for fingerprint in fingerprints(deal) {
            if db.prepare_cached(board)?.exists(params![id, fingerprint])? {
                return Ok(true);
            }
        }
        let is_twin = |seen| Record::of(seen).is_ok_and(|seen| gives_away(&seen, deal));
        let codes = rows(db, same_seed, params![id, deal.code.seed], |row| code(row, 0))?;
        Ok(codes.contains(&deal.code) || codes.into_iter().any(is_twin))
    })
}

pub(super) fn insert(db: &Connection, id: ProfileId, deal: &Record) -> rusqlite::Result<()> {
    let Code { mode, seed } = deal.code;
    execute(db, "INSERT OR IGNORE INTO seen_deals VALUES (?, ?, ?)", params![id, mode, seed])?;
    for fingerprint in fingerprints(deal) {
        execute(db, "INSERT OR IGNORE INTO seen_boards VALUES (?, ?)", params![id, fingerprint])?;
    }
    Ok(())
}
