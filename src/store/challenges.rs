//! How a profile stands with each friend who sends challenges.

use std::cmp::Ordering;

use rusqlite::params;

use super::access::Store;
use super::columns::execute;
use super::database::Survives;
use super::ids::{self, ProfileId};
use super::{names, profiles};
use crate::game::{Code, Outcome};
use crate::i18n::Message;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub wins: u32,
    pub losses: u32,
}

/// One race between the profile and a friend, whoever began it.
#[derive(Clone)]
pub struct Race {
    pub code: Code,
    /// Of the game that was sent first.
    pub raced: Outcome,
    pub friend: String,
    /// `Greater` is the profile's win.
    pub order: Ordering,
}

/// A second try at one challenge changes nothing, and nor does pasting an answer twice.
pub fn settle(store: &mut Store, profile: ProfileId, race: Race) -> Result<Score, Message> {
    let (id, friend) = (ids::stamp(), names::key(&race.friend));
    let (challenge, key) = (format!("{} {}", race.code, race.raced.ms), friend.clone());
    store.write(Survives::PowerCut, move |db| {
        let insert = "INSERT INTO challenges SELECT ?1, ?2, ?3, ?4, ?5 WHERE NOT EXISTS
            (SELECT 1 FROM challenges WHERE (profile, challenge, friend) = (?2, ?3, ?4))";
        let values = params![id, profiles::owner(db, profile)?, challenge, key, race.order as i8];
        execute(db, insert, values).map(drop)
    })?;
    let query = "SELECT count(*) FILTER (WHERE result = 1), count(*) FILTER (WHERE result = -1)
        FROM (SELECT min(id), result FROM challenges WHERE (profile, friend) = (?, ?) GROUP BY challenge)";
    let (wins, losses) =
        store.read(|db| db.query_row(query, params![profile, friend], |row| row.try_into()))?;
    Ok(Score { wins, losses })
}

/// Whether the profile has this very result.
pub fn is_own(
    store: &Store,
    profile: ProfileId,
    code: Code,
    outcome: Outcome,
) -> Result<bool, Message> {
    let query = "SELECT 1 FROM results INDEXED BY results_by_seed
        WHERE (profile, mode, seed, score, ms, moves) = (?, ?, ?, ?, ?, ?)";
    let ms = i64::try_from(outcome.ms).unwrap_or(i64::MAX);
    let values = params![profile, code.mode, code.seed, outcome.score, ms, outcome.moves];
    store.read(|db| db.prepare_cached(query)?.exists(values))
}
