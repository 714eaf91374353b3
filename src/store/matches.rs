//! A profile's matches: its wins and losses, how it stands with each rival, and their records.

use std::cmp::Reverse;
use std::collections::HashMap;

use chrono::{DateTime, Utc};
use rusqlite::{Connection, Row, params};

use super::access::Store;
use super::columns::{execute, moment, parsed, row, rows};
use super::database::Survives;
use super::ids::{self, MatchId, ProfileId};
use super::{names, profiles, saved_matches};
use crate::game::versus::{Entrant, Fate, Match, Recorded, Verdict};
use crate::game::{Mode, json};
use crate::i18n::{Message, msg};

const MOST_RIVALS: usize = 50;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
    /// The most played first, and of those the one met last.
    pub rivals: Vec<HeadToHead>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct HeadToHead {
    /// Only the name and a bot's strength. A profile of this machine has its present name.
    pub rival: Entrant,
    pub wins: u32,
    pub losses: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MatchSummary {
    pub id: MatchId,
    pub finished_at: DateTime<Utc>,
    /// `None` if it is unfinished.
    pub fate: Option<Fate>,
    /// From 1.
    pub place: usize,
    pub seat: usize,
    pub entrants: Vec<Entrant>,
    /// Of the first round, as is the title.
    pub mode: Mode,
    pub title: String,
    pub rounds: usize,
}

/// What tells one rival from another.
#[derive(PartialEq, Eq, Hash)]
enum RivalKey {
    Here(ProfileId),
    /// A bot's strength, and the key of the name.
    Named(Option<u8>, String),
}

impl Tally {
    pub fn against(&self, rival: &Entrant) -> Option<&HeadToHead> {
        let key = |it: &Entrant| (it.bot, names::key(&it.name));
        self.rivals.iter().find(|it| key(&it.rival) == key(rival))
    }
}

pub fn tally(store: &Store, profile: ProfileId) -> Result<Tally, Message> {
    let query = "SELECT count(*) FILTER (WHERE won), count(*) FILTER (WHERE NOT won),
        count(*) FILTER (WHERE is_draw) FROM matches WHERE profile = ?";
    store.read(|db| {
        let (wins, losses, draws) = db.query_row(query, [profile], |row| row.try_into())?;
        Ok(Tally { wins, losses, draws, rivals: rivals(db, profile)? })
    })
}

/// Those with a round to watch, the latest first.
pub fn recent(store: &Store, profile: ProfileId, limit: u32) -> Result<Vec<MatchSummary>, Message> {
    let query = "SELECT id, finished_at, won, place, seat, entrants, mode, title, rounds, is_draw
        FROM matches WHERE profile = ? AND rounds > 0 ORDER BY finished_at DESC, id DESC LIMIT ?";
    let mut found = store.read(|db| rows(db, query, params![profile, limit], summary))?;
    // A garbled row must not send its reader to a seat that is not there.
    found.retain(|summary| summary.seat < summary.entrants.len());
    Ok(found)
}

/// Reads a match without judging it.
pub fn load(store: &Store, id: MatchId) -> Result<Match, Message> {
    let query = "SELECT record FROM match_records WHERE match_id = ?";
    let text: Option<String> = store.read(|db| row(db, query, [id], |row| row.get(0)))?;
    match text.as_deref().map(Recorded::parse) {
        Some(Ok(Recorded::Match(played))) => Ok(*played),
        Some(_) => Err(msg!("The record of that match is damaged.")),
        None => Err(msg!("The record of that match is no longer there.")),
    }
}

/// Takes the place of what the profile had of this match.
pub(super) fn keep(
    store: &mut Store,
    profile: ProfileId,
    seat: usize,
    played: Match,
    here: Vec<Option<ProfileId>>,
) -> Result<(), Message> {
    if seat >= played.lineup.entrants.len() {
        return Err(msg!("The match was not saved: you had no seat in it."));
    }
    let verdict = played.verdict();
    if played.rounds.is_empty() && verdict.fates.iter().all(Option::is_none) {
        return Ok(());
    }
    // A round has no save to mark its start, so one round's end stands for the next one's.
    store.note_game_ended();
    store.note_game_begun();
    let new_id = MatchId(ids::stamp());
    let record = Recorded::Match(Box::new(played.clone())).to_text();
    store.write(Survives::PowerCut, move |db| {
        let id = put(db, new_id, profile, seat, &played, &verdict)?;
        if played.is_decided() {
            saved_matches::remove(db, played.lineup.id)?;
        }
        let insert = "INSERT INTO match_records (match_id, record) VALUES (?, ?)";
        execute(db, insert, params![id, record])?;
        for (other, rival) in played.lineup.entrants.iter().enumerate() {
            let Some(is_beaten) = verdict.has_beaten(seat, other) else {
                continue;
            };
            // Two people may both play as Guest, and neither is their own rival.
            let here = here.get(other).copied().flatten();
            let here = here.filter(|&it| it != profile && rival.bot.is_none());
            execute(
                db,
                "INSERT INTO match_rivals (match_id, seat, here, name, bot, is_beaten)
                 VALUES (?, ?, ?, ?, ?, ?)",
                params![id, other as u32, here, rival.name, rival.bot, is_beaten],
            )?;
        }
        Ok(())
    })
}

/// A match that was there keeps its id, but not its rivals or its record.
fn put(
    db: &Connection,
    new_id: MatchId,
    profile: ProfileId,
    seat: usize,
    played: &Match,
    verdict: &Verdict,
) -> rusqlite::Result<MatchId> {
    let profile = profiles::owner(db, profile)?;
    let (lineup, entrants) = (played.lineup.id, json(&played.lineup.entrants));
    let delete = "DELETE FROM matches WHERE (lineup, entrants, profile) = (?, ?, ?) RETURNING id";
    let earlier = rows(db, delete, params![lineup, entrants, profile], |row| row.get(0))?;
    let id = earlier.first().copied().unwrap_or(new_id);
    let fate = verdict.fates[seat];
    let map = played.rounds.first().map(|round| &round.map);
    execute(
        db,
        "INSERT INTO matches (id, profile, lineup, entrants, seat, place, won, mode, title, rounds,
            given_up, finished_at, is_draw)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        params![
            id,
            profile,
            lineup,
            entrants,
            seat as u32,
            verdict.places[seat] as u32,
            fate.filter(|&it| it != Fate::Drew).map(|it| it == Fate::Won),
            map.map(|map| map.code().mode),
            map.map_or("", |map| &map.title),
            played.rounds.len() as u32,
            played.given_up.len() as u32,
            played.finished_at.timestamp_millis(),
            fate == Some(Fate::Drew),
        ],
    )?;
    Ok(id)
}

/// Twins, such as two bots of one strength, are one rival, who is beaten only if both are.
fn rivals(db: &Connection, profile: ProfileId) -> rusqlite::Result<Vec<HeadToHead>> {
    let query = "SELECT here, iif(here = 0 OR profiles.name != '', profiles.name, match_rivals.name), bot, min(is_beaten)
        FROM matches JOIN match_rivals ON match_id = matches.id
        LEFT JOIN profiles ON profiles.id = here
        WHERE profile = ? GROUP BY matches.id, 1, 2, 3 ORDER BY finished_at DESC, matches.id DESC, min(match_rivals.seat)";
    let meetings: Vec<(Option<ProfileId>, String, Option<u8>, bool)> =
        rows(db, query, [profile], |row| row.try_into())?;
    let (mut rivals, mut places) = (Vec::new(), HashMap::new());
    for (here, name, bot, is_beaten) in meetings {
        let key = here.map_or_else(|| RivalKey::Named(bot, names::key(&name)), RivalKey::Here);
        let place = *places.entry(key).or_insert_with(|| {
            let rival = Entrant { name, bot, ..Entrant::default() };
            rivals.push(HeadToHead { rival, ..HeadToHead::default() });
            rivals.len() - 1
        });
        if is_beaten { rivals[place].wins += 1 } else { rivals[place].losses += 1 }
    }
    rivals.sort_by_key(|score| Reverse(score.wins + score.losses));
    rivals.truncate(MOST_RIVALS);
    Ok(rivals)
}

fn summary(row: &Row) -> rusqlite::Result<MatchSummary> {
    let count = |column: usize| row.get::<_, u32>(column).map(|count| count as usize);
    Ok(MatchSummary {
        id: row.get(0)?,
        finished_at: moment(row.get(1)?),
        fate: match row.get(2)? {
            Some(true) => Some(Fate::Won),
            Some(false) => Some(Fate::Lost),
            None => row.get::<_, bool>(9)?.then_some(Fate::Drew),
        },
        place: count(3)?,
        seat: count(4)?,
        entrants: parsed(row, 5, |text| serde_json::from_str(text))?,
        mode: row.get(6)?,
        title: row.get(7)?,
        rounds: count(8)?,
    })
}
