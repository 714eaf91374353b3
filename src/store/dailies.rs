//! The household's ranking on each daily deal, and the first tries that a profile still has.

use std::cmp::Reverse;
use std::collections::HashMap;

use chrono::NaiveDate;

use super::access::Store;
use super::columns::rows;
use super::ids::ProfileId;
use super::profiles::IS_PRESENT;
use super::results::{self, Entry};
use super::{saves, seen};
use crate::game::judge::{self, Ruling};
use crate::game::likeness::gives_away;
use crate::game::{Code, Game, GameKind, Record};
use crate::i18n::Message;

/// Every result on one deal. Clean games come before practice, and among either, wins by their
/// time with tools before losses by their score.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DealResults(Vec<Entry>);

pub type Rankings = HashMap<Code, DealResults>;

/// A game that a profile is about to see.
pub struct Sight {
    pub game: Record,
    /// The profile is to play it, with nobody's moves to follow.
    pub is_own_try: bool,
    /// The profile's game whose clock is running.
    pub running: Option<Code>,
    pub today: NaiveDate,
}

impl DealResults {
    /// The best of each profile, in order.
    pub fn places(&self) -> Vec<&Entry> {
        let mut places: Vec<&Entry> = Vec::new();
        for entry in &self.0 {
            if places.iter().all(|better| better.profile != entry.profile) {
                places.push(entry);
            }
        }
        places
    }

    pub fn best_win(&self, profile: ProfileId) -> Option<&Entry> {
        self.0.iter().find(|entry| entry.profile == profile && entry.outcome.won)
    }
}

/// Of this century's deals. Wider, the seeds would take in many a random one.
pub fn rankings(store: &Store) -> Result<Rankings, Message> {
    between(store, 20_000_101, 20_991_231)
}

/// Empty unless it is a daily deal.
pub fn ranking(store: &Store, code: Code) -> Result<DealResults, Message> {
    Ok(between(store, code.seed, code.seed)?.remove(&code).unwrap_or_default())
}

/// The daily deal whose clean first try would be gone once the profile had seen this game.
pub fn at_stake(store: &Store, id: ProfileId, sight: &Sight) -> Result<Option<Code>, Message> {
    let &Sight { ref game, is_own_try, running, today } = sight;
    for saves::Stored { save, .. } in store.read(|db| saves::first_tries(db, id))? {
        let (record, mut conditions) = (&save.record, save.conditions);
        // While its clock runs, a save counts the pause that a kill would be.
        conditions.pauses = conditions.pauses.saturating_sub((running == Some(record.code)).into());
        let is_clean =
            |played: Game| judge::ruling(record, played.outcome(), conditions) == Ruling::Clean;
        if record.code.daily_date().is_some()
            && gives_away(game, record)
            && record.replay().is_ok_and(is_clean)
        {
            return Ok(Some(record.code));
        }
    }
    let days = [today].into_iter().chain(game.code.date().filter(|&day| day != today));
    let others = days.flat_map(Code::dailies).filter(|&code| !(is_own_try && code == game.code));
    for daily in others.filter(|it| it.mode.game() == game.code.mode.game()).flat_map(Record::of) {
        if gives_away(game, &daily) && !seen::is_seen(store, id, &daily)? {
            return Ok(Some(daily.code));
        }
    }
    Ok(None)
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
        let lost_with = (!it.outcome.won).then_some(Reverse(it.outcome.score));
        (!it.is_clean(), lost_with, it.time_with_tools, it.outcome.ms, it.finished_at, it.id.0)
    });
    let mut rankings = Rankings::new();
    for entry in entries {
        rankings.entry(entry.code).or_default().0.push(entry);
    }
    Ok(rankings)
}
