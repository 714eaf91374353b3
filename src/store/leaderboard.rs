//! The order of results. Ties go to the shorter time, then to the earlier result.

use chrono::{DateTime, Utc};
use rusqlite::{Connection, params};

use super::access::Store;
use super::columns::{league, row, rows, unsigned};
use super::ids::{ProfileId, ResultId};
use super::profiles::IS_PRESENT;
use super::results::{self, Entry};
use crate::game::{GameKind, Measure, Mode, Standing};
use crate::i18n::Message;
use crate::rules::link::Pace;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ranking {
    /// By the mode's own measure.
    Usual,
    Moves,
    /// As the Daily ranks.
    TimeWithTools,
}

impl Ranking {
    /// The orders that a mode's leaderboard can be shown in.
    pub fn of(mode: Mode) -> &'static [Self] {
        match (mode.game(), mode.measure()) {
            (GameKind::Slide, Measure::Time) => &[Self::Usual, Self::Moves],
            _ if mode == Mode::CLASSIC => &[Self::Usual, Self::TimeWithTools],
            _ => &[Self::Usual],
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ranked {
    pub rank: u64,
    pub entry: Entry,
}

/// Which results rank, and by what.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Filter {
    pub mode: Mode,
    pub ranking: Ranking,
    pub clean: bool,
    /// It counts only if [`Self::is_paced`].
    pub pace: Pace,
    pub since: Option<DateTime<Utc>>,
    pub before: Option<DateTime<Utc>>,
}

impl Filter {
    /// With no limit on the date.
    pub fn new(mode: Mode, ranking: Ranking, clean: bool) -> Self {
        Self { mode, ranking, clean, pace: Pace::Standard, since: None, before: None }
    }

    /// The Daily's order has every pace in it.
    pub fn is_paced(self) -> bool {
        self.ranking == Ranking::Usual && self.mode.is_paced()
    }

    fn order(self) -> Order {
        match (self.ranking, self.mode.measure()) {
            (Ranking::TimeWithTools, _) => BY_TIME_WITH_TOOLS,
            (Ranking::Moves, _) | (_, Measure::Moves) => BY_MOVES,
            (_, Measure::Time) => BY_TIME,
            (_, Measure::Score) => BY_SCORE,
        }
    }

    fn league(self) -> Option<&'static str> {
        league(if self.clean { Standing::Clean } else { Standing::Practice })
    }

    fn among(self) -> String {
        let since = self.since.map_or(i64::MIN + 1, |since| since.timestamp_millis());
        let last = self.before.map_or(i64::MAX, |before| before.timestamp_millis() - 1);
        let among = self.order().among;
        let among = format!("{among} AND +finished_at BETWEEN {since} AND {last} AND {IS_PRESENT}");
        if self.is_paced() { format!("{among} AND pace = '{}'", self.pace.key()) } else { among }
    }

    pub(super) fn rank(self, db: &Connection, id: ResultId) -> rusqlite::Result<u64> {
        let (among, Order { measure, better, .. }) = (self.among(), self.order());
        let query = format!(
            "SELECT 1 + (SELECT count(*) FROM results {among} AND {measure} {better} own.{measure})
                      + (SELECT count(*) FROM results {among} AND {measure} = own.{measure}
                             AND (ms, finished_at, id) < (own.ms, own.finished_at, own.id))
             FROM results AS own WHERE id = ?3"
        );
        let mut statement = db.prepare_cached(&query)?;
        statement.query_row(params![self.mode, self.league(), id], |row| row.get(0).map(unsigned))
    }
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

const BY_TIME_WITH_TOOLS: Order = Order {
    among: "INDEXED BY results_by_time_with_tools WHERE mode = ?1 AND league = ?2 AND won = 1",
    measure: "time_with_tools",
    better: "<",
    sorted: "time_with_tools, ms, finished_at, id",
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
    filter: Filter,
    me: ProfileId,
    limit: u32,
) -> Result<Vec<Ranked>, Message> {
    let (mode, league) = (filter.mode, filter.league());
    let (among, sorted) = (filter.among(), filter.order().sorted);
    let top = format!("{} {among} ORDER BY {sorted} LIMIT ?3", results::SELECT);
    let own = format!("SELECT id FROM results {among} AND profile = ?3 ORDER BY {sorted}");
    store.read(|db| {
        let top = rows(db, &top, params![mode, league, limit], results::entry)?;
        let has_me = top.iter().any(|entry| entry.profile == me);
        let mut board: Vec<_> =
            (1..).zip(top).map(|(rank, entry)| Ranked { rank, entry }).collect();
        if !has_me
            && let Some(id) = row(db, &own, params![mode, league, me], |row| row.get(0))?
            && let Some(entry) = results::find(db, id)?
        {
            board.push(Ranked { rank: filter.rank(db, id)?, entry });
        }
        Ok(board)
    })
}

pub(super) fn first(db: &Connection, filter: Filter) -> rusqlite::Result<Option<Entry>> {
    let (among, sorted) = (filter.among(), filter.order().sorted);
    let query = format!("{} {among} ORDER BY {sorted} LIMIT 1", results::SELECT);
    row(db, &query, params![filter.mode, filter.league()], results::entry)
}

/// Whether anyone has a result in the mode at another pace than the standard one.
pub fn has_paces(store: &Store, mode: Mode) -> Result<bool, Message> {
    let query = "SELECT 1 FROM results INDEXED BY results_by_score
        WHERE mode = ? AND league IN ('clean', 'assisted') AND pace IN ('easygoing', 'untimed')";
    store.read(|db| db.prepare_cached(query)?.exists([mode]))
}

/// The best result of each of the three best players.
pub fn podium(store: &Store, filter: Filter) -> Result<Vec<Entry>, Message> {
    let (among, sorted) = (filter.among(), filter.order().sorted);
    let query = format!(
        "{} WHERE id IN (
             SELECT (SELECT id FROM results {among} AND profile = profiles.id ORDER BY {sorted})
             FROM profiles
         ) ORDER BY {sorted} LIMIT 3",
        results::SELECT
    );
    store.read(|db| rows(db, &query, params![filter.mode, filter.league()], results::entry))
}
