//! Reads a profile's games of one mode, for its statistics.

use chrono::Local;
use rusqlite::{Row, params};

use super::access::Store;
use super::columns::{moment, rows, unsigned};
use super::ids::ProfileId;
use super::{progress, solves};
use crate::game::figures::{History, Played};
use crate::game::{Mode, Outcome};
use crate::i18n::Message;
use crate::rules::link::Pace;

pub fn history(store: &Store, id: ProfileId, mode: Mode, pace: Pace) -> Result<History, Message> {
    let query = "SELECT finished_at, seed, ruling, won, score, ms, moves, assisted
        FROM results INDEXED BY results_by_profile
        WHERE profile = ? AND mode = ? AND pace = coalesce(?, pace) ORDER BY finished_at, id";
    let played = |row: &Row| {
        let (at, seed, ruling, won, score, ms, moves, assisted) = row.try_into()?;
        let outcome =
            Outcome { won, score, ms: unsigned(ms), moves, assisted, ..Outcome::default() };
        Ok(Played { date: moment(at).with_timezone(&Local).date_naive(), seed, outcome, ruling })
    };
    Ok(History {
        mode,
        games: store.read(|db| {
            rows(db, query, params![id, mode, mode.is_paced().then_some(pace)], played)
        })?,
        session: solves::list(store, id, mode)?,
        best: progress::best(store, id, mode, pace)?,
    })
}
