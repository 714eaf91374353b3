//! Reads a profile's games of one mode, for its statistics.

use rusqlite::params;

use super::access::Store;
use super::columns::{rows, unsigned};
use super::ids::ProfileId;
use super::{progress, results};
use crate::game::Mode;
use crate::game::figures::{self, Played, Statistics};
use crate::i18n::Message;

const OWN: &str = "INDEXED BY results_by_profile WHERE profile = ? AND mode = ?";

pub fn of(store: &Store, id: ProfileId, mode: Mode) -> Result<Statistics, Message> {
    let best = progress::best(store, id, mode)?;
    let all =
        format!("SELECT won, ms, league IS 'clean' FROM results {OWN} ORDER BY finished_at, id");
    let recent = format!(
        "{} {OWN} AND (won OR ?) ORDER BY finished_at DESC, id DESC LIMIT 30",
        results::SELECT
    );
    store.read(|db| {
        let games = rows(db, &all, params![id, mode], |row| {
            let (won, ms, is_clean) = row.try_into()?;
            let ms = unsigned(ms);
            Ok(Played { won, ms, is_clean })
        })?;
        let values = params![id, mode, figures::can_be_lost(mode)];
        let recent = rows(db, &recent, values, results::entry)?;
        Ok(Statistics {
            best,
            recent: recent.iter().rev().map(|entry| entry.outcome).collect(),
            ..Statistics::of(mode, &games)
        })
    })
}
