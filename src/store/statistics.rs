//! A profile's figures for one mode.

use rusqlite::{Connection, params};

use super::columns::{rows, unsigned};
use super::{Best, ProfileId, Store, results};
use crate::game::{Mode, Outcome};
use crate::i18n::Message;
use crate::rules::Millis;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    pub games: u32,
    pub wins: u32,
    pub losses: u32,
    pub best: Best,
    /// Wins in a row, up to the last game.
    pub streak: u32,
    pub longest_streak: u32,
    pub total_ms: Millis,
    /// The last 30, oldest first.
    pub recent: Vec<Outcome>,
    pub average_of_5: Option<Millis>,
    pub average_of_12: Option<Millis>,
}

const OWN: &str = "INDEXED BY results_by_profile WHERE profile = ? AND mode = ?";
const LATEST: &str = "ORDER BY finished_at DESC, id DESC";

impl Store {
    pub fn statistics(&self, id: ProfileId, mode: Mode) -> Result<Statistics, Message> {
        let best = self.best(id, mode)?;
        let recent = format!("{} {OWN} {LATEST} LIMIT 30", results::SELECT);
        let times =
            format!("SELECT won, ms FROM results {OWN} AND league = 'clean' {LATEST} LIMIT 12");
        self.read(|db| {
            let recent = rows(db, &recent, params![id, mode], results::entry)?;
            let times = rows(db, &times, params![id, mode], |row| {
                let (won, ms): (bool, i64) = row.try_into()?;
                Ok(won.then(|| unsigned(ms)))
            })?;
            Ok(Statistics {
                best,
                recent: recent.iter().rev().map(|entry| entry.outcome).collect(),
                average_of_5: times.get(..5).and_then(average),
                average_of_12: times.get(..12).and_then(average),
                ..totals(db, id, mode)?
            })
        })
    }
}

fn totals(db: &Connection, id: ProfileId, mode: Mode) -> rusqlite::Result<Statistics> {
    let query = format!("SELECT won, ms FROM results {OWN} ORDER BY finished_at, id");
    let mut statement = db.prepare_cached(&query)?;
    let mut games = statement.query(params![id, mode])?;
    let mut totals = Statistics::default();
    while let Some(game) = games.next()? {
        let (won, ms): (bool, i64) = game.try_into()?;
        totals.games += 1;
        totals.wins += u32::from(won);
        totals.losses += u32::from(!won);
        totals.streak = if won { totals.streak + 1 } else { 0 };
        totals.longest_streak = totals.longest_streak.max(totals.streak);
        totals.total_ms = totals.total_ms.saturating_add(unsigned(ms));
    }
    Ok(totals)
}

/// The mean without the best and the worst, as speed solvers take it: a game that was not won is
/// the worst, and with two of those there is no average.
fn average(times: &[Option<Millis>]) -> Option<Millis> {
    let mut sorted = times.to_vec();
    sorted.sort_by_key(|time| time.unwrap_or(Millis::MAX));
    let [_, counted @ .., _] = sorted.as_slice() else {
        return None;
    };
    let sum = (counted.iter()).try_fold(0, |sum: Millis, time| sum.checked_add((*time)?))?;
    let count = counted.len() as Millis;
    sum.saturating_add(count / 2).checked_div(count)
}
