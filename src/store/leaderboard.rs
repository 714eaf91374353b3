//! The order of results. Ties go to the shorter time, then to the earlier result.

use rusqlite::{Connection, params};

use super::access::Store;
use super::columns::{league, row, rows, unsigned};
use super::ids::{ProfileId, ResultId};
use super::results::{self, Entry};
use crate::game::{Measure, Mode, Outcome};
use crate::i18n::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ranking {
    /// By the mode's own measure.
    Usual,
    Moves,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ranked {
    pub rank: u64,
    pub entry: Entry,
}

/// The pieces of SQL for one order, which has an index of its own. `?1` is the mode and `?2` the
/// league.
struct Order {
    /// The results that rank at all.
    among: &'static str,
    measure: &'static str,
    /// Which way the measure is better.
    better: &'static str,
    sorted: &'static str,
}

const BY_SCORE: Order = Order {
    among: "INDEXED BY results_by_score WHERE mode = ?1 AND league = ?2",
    measure: "score",
    better: ">",
    sorted: "score DESC, ms, finished_at, id",
};

const BY_TIME: Order = Order {
    among: "INDEXED BY results_by_time WHERE mode = ?1 AND league = ?2 AND won = 1",
    measure: "ms",
    better: "<",
    sorted: "ms, finished_at, id",
};

const BY_MOVES: Order = Order {
    among: "INDEXED BY results_by_moves WHERE mode = ?1 AND league = ?2 AND won = 1",
    measure: "moves",
    better: "<",
    sorted: "moves, ms, finished_at, id",
};

/// The top results, and after them the best of `me` if it is not one of them.
pub fn top(
    store: &Store,
    mode: Mode,
    ranking: Ranking,
    clean: bool,
    me: ProfileId,
    limit: u32,
) -> Result<Vec<Ranked>, Message> {
    let order = Order::of(mode, ranking);
    let (among, sorted, league) = (order.among, order.sorted, league(clean));
    let top = format!("{} {among} ORDER BY {sorted} LIMIT ?3", results::SELECT);
    let own = format!("SELECT id FROM results {among} AND profile = ?3 ORDER BY {sorted}");
    store.read(|db| {
        let top = rows(db, &top, params![mode, league, limit], results::entry)?;
        let has_me = top.iter().any(|entry| entry.profile == me);
        let mut board: Vec<_> = (1..).zip(top).collect();
        if !has_me
            && let Some(id) = row(db, &own, params![mode, league, me], |row| row.get(0))?
            && let Some(entry) = results::find(db, id)?
        {
            board.push((order.rank(db, mode, league, id)?, entry));
        }
        let ranked = |(rank, entry)| Ranked { rank, entry };
        Ok(board.into_iter().map(ranked).collect())
    })
}

/// A game that was not won has a score to rank, but no time.
pub(super) fn rank(
    store: &Store,
    id: ResultId,
    mode: Mode,
    outcome: Outcome,
    clean: bool,
) -> Result<Option<u64>, Message> {
    let order = Order::of(mode, Ranking::Usual);
    (outcome.won || mode.measure() == Measure::Score)
        .then(|| store.read(|db| order.rank(db, mode, league(clean), id)))
        .transpose()
}

impl Order {
    fn of(mode: Mode, ranking: Ranking) -> Self {
        match (ranking, mode.measure()) {
            (Ranking::Moves, _) | (_, Measure::Moves) => BY_MOVES,
            (_, Measure::Time) => BY_TIME,
            (_, Measure::Score) => BY_SCORE,
        }
    }

    fn rank(
        &self,
        db: &Connection,
        mode: Mode,
        league: &str,
        id: ResultId,
    ) -> rusqlite::Result<u64> {
        let Self {
            among,
            measure,
            better,
            ..
        } = self;
        let query = format!(
            "SELECT 1 + (SELECT count(*) FROM results {among} AND {measure} {better} own.{measure})
                      + (SELECT count(*) FROM results {among} AND {measure} = own.{measure}
                         AND (ms, finished_at, id) < (own.ms, own.finished_at, own.id))
             FROM results AS own WHERE id = ?3"
        );
        let mut statement = db.prepare_cached(&query)?;
        statement.query_row(params![mode, league, id], |row| row.get(0).map(unsigned))
    }
}
