//! How well a profile plays: its rating, the bots that it has beaten, and its speeds.

use std::collections::HashMap;

use rusqlite::params;

use super::access::Store;
use super::columns::rows;
use super::ids::{MatchId, ProfileId, ResultId};
use super::{matches, results};
use crate::game::versus::Rating;
use crate::game::versus::even::Speeds;
use crate::game::{GameKind, Mode, Record};
use crate::i18n::Message;

/// Of each game, alone and in matches.
const GAMES_MEASURED: usize = 5;
const GAMES_LOOKED_AT: u32 = 200;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Standing {
    pub rating: Rating,
    /// By their numbers.
    pub beaten_bots: Vec<u8>,
}

/// From every match of the household in which nobody had help. A rival on another computer is
/// taken to be the player's equal.
pub fn standing(store: &Store, profile: ProfileId) -> Result<Standing, Message> {
    let query =
        "SELECT id, profile, here, bot, is_beaten FROM matches JOIN match_rivals ON match_id = id
        WHERE json_valid(entrants) AND NOT EXISTS
            (SELECT 1 FROM json_each(entrants) WHERE value ->> 'handicap' != 'none')
        ORDER BY finished_at, id";
    type Meeting = (MatchId, ProfileId, Option<ProfileId>, Option<u8>, bool);
    let meetings: Vec<Meeting> = store.read(|db| rows(db, query, [], |row| row.try_into()))?;
    let mut ratings: HashMap<ProfileId, Rating> = HashMap::new();
    for rivals in meetings.chunk_by(|one, next| one.0 == next.0) {
        let (player, of) = (rivals[0].1, |id| ratings.get(&id).copied().unwrap_or_default());
        let rated = rivals.iter().map(|&(_, _, here, bot, is_beaten)| {
            (bot.map_or_else(|| of(here.unwrap_or(player)), Rating::of_bot), is_beaten)
        });
        ratings.insert(player, of(player).after(rated));
    }
    let beaten = meetings.iter().filter(|it| it.1 == profile && it.4);
    let mut beaten_bots: Vec<u8> = beaten.filter_map(|it| it.3).collect();
    beaten_bots.sort_unstable();
    beaten_bots.dedup();
    Ok(Standing { rating: ratings.remove(&profile).unwrap_or_default(), beaten_bots })
}

/// By the latest games. One whose record cannot be read is passed over.
pub fn speeds(store: &Store, profile: ProfileId) -> Result<Speeds, Message> {
    let query = "SELECT id, mode FROM results WHERE profile = ? ORDER BY id DESC LIMIT ?";
    let alone: Vec<(ResultId, Mode)> = store
        .read(|db| rows(db, query, params![profile, GAMES_LOOKED_AT], |row| row.try_into()))?;
    let played = matches::recent(store, profile, GAMES_LOOKED_AT)?;
    let mut records: Vec<Record> = Vec::new();
    for game in [GameKind::Link, GameKind::Slide] {
        let tells = |mode: Mode| mode.game() == game && mode.tells_speed();
        let alone = alone.iter().filter(|it| tells(it.1)).take(GAMES_MEASURED);
        records.extend(alone.filter_map(|it| Some(results::replay(store, it.0).ok()?.record)));
        let played = played.iter().filter(|it| tells(it.mode)).take(GAMES_MEASURED);
        records.extend(played.filter_map(|it| {
            let played = matches::load(store, it.id).ok()?;
            let is_there = !played.rounds.is_empty() && played.verify().is_ok();
            Some(is_there.then(|| played.replay(0, it.seat))?.ok()?.record)
        }));
    }
    Ok(Speeds::measure(&records))
}
