//! The end of a game, which turns its save into a result with a rank.

use rusqlite::Connection;

use super::access::Store;
use super::database::Survives;
use super::ids::{self, ResultId};
use super::leaderboard::{Filter, Ranking};
use super::results::{self, Finished};
use super::{progress, saves, solves};
use crate::game::averages::Solve;
use crate::game::progress::Best;
use crate::game::{GameKind, Measure, Ruling, Standing};
use crate::i18n::Message;
use crate::rules::link::Pace;

/// Where a game that has just ended stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placing {
    pub id: ResultId,
    pub ruling: Ruling,
    pub pace: Pace,
    /// Among the results of its standing and pace.
    pub rank: Option<u64>,
    /// Never of a loss.
    pub personal_best: bool,
    /// As it was before this game.
    pub best: Best,
}

/// Stores the result and its place in the session, and removes its save, in one transaction.
pub(super) fn game(store: &mut Store, game: Finished) -> Result<Option<Placing>, Message> {
    let (profile, code, outcome) = (game.profile, game.record.code, game.outcome);
    let (mode, ruling, pace) = (code.mode, game.ruling(), game.record.pace());
    if ruling == Ruling::Void {
        return saves::discard(store, profile, code).map(|()| None);
    }
    // Failing to read this is no reason not to store the result.
    let best = progress::best(store, profile, mode, pace);
    let (id, solve_id) = (ResultId(ids::stamp()), ids::stamp());
    store.note_game_ended();
    store.write(Survives::PowerCut, move |db| {
        saves::end(db, profile, code, id)?;
        insert(db, id, solve_id, &game)
    })?;
    // A game that was not won has a score to rank, but no time.
    let is_ranked = ruling.standing() != Standing::Unranked
        && (outcome.won || mode.measure() == Measure::Score);
    let is_clean = ruling == Ruling::Clean;
    let filter = Filter { pace, ..Filter::new(mode, Ranking::Usual, is_clean) };
    let rank = if is_ranked { Some(store.read(|db| filter.rank(db, id))?) } else { None };
    let beats_best = best.as_ref().is_ok_and(|best| best.is_beaten_by(mode, outcome));
    Ok(Some(Placing {
        id,
        ruling,
        pace,
        rank,
        personal_best: is_clean && outcome.won && beats_best,
        best: best.unwrap_or_default(),
    }))
}

/// Years of play in one transaction, for the benchmarks.
#[cfg(feature = "internals")]
pub fn add_many(
    store: &mut Store,
    games: impl Iterator<Item = (super::ProfileId, crate::game::Record, crate::game::Outcome)>,
) -> Result<(), Message> {
    let added = super::database::transact(&store.db, |db| {
        for (profile, record, outcome) in games {
            let (conditions, at) = (crate::game::Attempt::First.into(), chrono::Utc::now());
            let game = Finished { profile, record, outcome, conditions, at };
            insert(db, ResultId(ids::stamp()), ids::stamp(), &game)?;
        }
        Ok(())
    });
    added.map_err(|fault| fault.in_writing(&store.folders.database()))
}

fn insert(db: &Connection, id: ResultId, solve_id: i64, game: &Finished) -> rusqlite::Result<()> {
    results::insert(db, id, game)?;
    let code = game.record.code;
    let solve = Solve::finished(game.outcome, game.ruling());
    let solve = solve.filter(|_| code.mode.game() == GameKind::Slide);
    solve.map_or(Ok(()), |solve| solves::insert(db, solve_id, game.profile, code, solve))
}
