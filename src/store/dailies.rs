//! The household's ranking on each daily deal.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::access::Store;
use super::columns::rows;
use super::profiles::IS_PRESENT;
use super::results::{self, Entry};
use crate::game::{Code, GameKind};
use crate::i18n::Message;

/// For each deal, the best result of each profile, in order. Clean ones come before the others.
pub type Rankings = HashMap<Code, Vec<Entry>>;

/// Of this century's deals. Wider, the seeds would take in many a random one.
pub fn rankings(store: &Store) -> Result<Rankings, Message> {
    between(store, 20_000_101, 20_991_231)
}

/// Empty unless it is a daily deal.
pub fn ranking(store: &Store, code: Code) -> Result<Vec<Entry>, Message> {
    Ok(between(store, code.seed, code.seed)?.remove(&code).unwrap_or_default())
}

fn between(store: &Store, first_seed: u32, last_seed: u32) -> Result<Rankings, Message> {
    let query = format!(
        "{} INDEXED BY results_by_seed WHERE seed BETWEEN ? AND ? AND {IS_PRESENT}",
        results::SELECT
    );
    let mut entries = store.read(|db| rows(db, &query, [first_seed, last_seed], results::entry))?;
    entries.retain(|it| {
        it.code.daily_date().is_some() && (it.outcome.won || it.code.mode.game() == GameKind::Link)
    });
    entries.sort_by_key(|it| {
        (!it.is_clean(), Reverse(it.outcome.score), it.outcome.ms, it.finished_at)
    });
    let mut rankings = Rankings::new();
    for entry in entries {
        let ranking = rankings.entry(entry.code).or_default();
        if ranking.iter().all(|better| better.profile != entry.profile) {
            ranking.push(entry);
        }
    }
    Ok(rankings)
}
