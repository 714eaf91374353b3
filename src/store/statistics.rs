//! Reads a profile's games of one mode, for its statistics.

use chrono::{Local, NaiveDate};
use rusqlite::{Row, params};

use super::access::Store;
use super::columns::{moment, rows, unsigned};
use super::ids::ProfileId;
use super::progress;
use crate::game::figures::{Played, Statistics};
use crate::game::{Mode, Outcome};
use crate::i18n::Message;

const OWN: &str = "INDEXED BY results_by_profile WHERE profile = ? AND mode = ?";

pub fn of(store: &Store, id: ProfileId, mode: Mode) -> Result<Statistics, Message> {
    let best = progress::best(store, id, mode)?;
    let all =
        format!("SELECT won, ms, league IS 'clean' FROM results {OWN} ORDER BY finished_at, id");
    let played = |row: &Row| {
        Ok(Played { won: row.get(0)?, ms: unsigned(row.get(1)?), is_clean: row.get(2)? })
    };
    let games = store.read(|db| rows(db, &all, params![id, mode], played))?;
    Ok(Statistics { best, ..Statistics::of(mode, &games) })
}

/// Oldest first, each with its local date, and with only what a trend can show.
pub fn games(
    store: &Store,
    id: ProfileId,
    mode: Mode,
) -> Result<Vec<(NaiveDate, Outcome)>, Message> {
    let query = format!(
        "SELECT finished_at, won, score, ms, moves FROM results {OWN} ORDER BY finished_at, id"
    );
    store.read(|db| {
        rows(db, &query, params![id, mode], |row| {
            let (at, won, score, ms, moves) = row.try_into()?;
            let outcome = Outcome { won, score, ms: unsigned(ms), moves, ..Outcome::default() };
            Ok((moment(at).with_timezone(&Local).date_naive(), outcome))
        })
    })
}
