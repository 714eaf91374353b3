//! Reads the sums that a profile's achievements come from.

use std::collections::HashMap;

use rusqlite::{Row, params};

use super::access::Store;
use super::columns::rows;
use super::ids::ProfileId;
use super::progress;
use crate::game::career::{Career, ModeSums};
use crate::game::{Mode, Ruling};
use crate::i18n::Message;

pub fn of(store: &Store, id: ProfileId) -> Result<Career, Message> {
    let query = "SELECT mode, count(*), count(*) FILTER (WHERE ruling IN (?, ?))
        FROM results INDEXED BY results_by_profile WHERE profile = ? AND won GROUP BY mode";
    let [clean, paused] = Ruling::UNAIDED;
    let counted = |row: &Row| Ok((row.get(0)?, (row.get(1)?, row.get(2)?)));
    let wins = store.read(|db| rows(db, query, params![clean, paused, id], counted))?;
    let wins: HashMap<Mode, (u32, u32)> = wins.into_iter().collect();
    let bests: HashMap<_, _> = progress::bests(store, id)?.into_iter().collect();
    let modes = progress::reached(store, id)?.into_iter().map(|(mode, reached)| {
        let (wins, unaided_wins) = wins.get(&mode).copied().unwrap_or_default();
        let best = bests.get(&mode).copied().unwrap_or_default();
        ModeSums { mode, wins, unaided_wins, best, reached }
    });
    let versus = "SELECT count(DISTINCT id), count(DISTINCT id) FILTER (WHERE won),
                      count(DISTINCT id) FILTER (WHERE match_id IS NOT NULL AND bot IS NULL),
                      coalesce(max(bot) FILTER (WHERE is_beaten), 0)
                  FROM matches LEFT JOIN match_rivals ON match_id = id
                  WHERE profile = ? AND (won IS NOT NULL OR is_draw) AND rounds > 0";
    let (matches, match_wins, matches_with_people, bot_beaten) =
        store.read(|db| db.query_row(versus, [id], |row| row.try_into()))?;
    Ok(Career {
        modes: modes.collect(),
        daily_wins: progress::daily_wins(store, id)?,
        matches,
        match_wins,
        matches_with_people,
        bot_beaten,
    })
}
