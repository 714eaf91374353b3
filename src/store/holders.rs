//! Who in the household is first on each leaderboard.

use chrono::{DateTime, Utc};

use super::access::Store;
use super::columns::rows;
use super::leaderboard::{self, Filter, Ranking};
use super::results::Entry;
use crate::game::Mode;
use crate::i18n::Message;
use crate::rules::link::Pace;

#[derive(Clone, Debug)]
pub struct Holder {
    pub first: Entry,
    /// Whether it was set since the time that was asked about.
    pub is_new: bool,
    /// The one that a new record has beaten.
    pub beaten: Option<Entry>,
}

/// One for each mode and pace that has a clean record.
pub fn all(store: &Store, since: DateTime<Utc>) -> Result<Vec<Holder>, Message> {
    let played = "SELECT DISTINCT mode, pace FROM bests WHERE coalesce(score, ms) IS NOT NULL";
    store.read(|db| {
        let mut holders: Vec<Holder> = Vec::new();
        for (mode, pace) in rows(db, played, [], |row| <(Mode, Pace)>::try_from(row))? {
            let filter = Filter { pace, ..Filter::new(mode, Ranking::Usual, true) };
            let record = |filter| {
                leaderboard::first(db, filter).map(|it| it.filter(|it| it.outcome.may_be_record()))
            };
            let Some(first) = record(filter)? else { continue };
            let is_new = first.finished_at >= since;
            let earlier = Filter { before: Some(since), ..filter };
            let beaten = if is_new { record(earlier)? } else { None };
            // A mode with no clock has one leaderboard for all paces.
            if holders.iter().all(|it| it.first.id != first.id) {
                holders.push(Holder { first, is_new, beaten });
            }
        }
        Ok(holders)
    })
}
