//! Matches on one machine that can be continued.

use rusqlite::{Connection, params};

use super::access::Store;
use super::columns::{execute, rows, signed, unsigned};
use super::database::Survives;
use super::ids::{self, ProfileId};
use super::profiles;
use super::saves::SaveSummary;
use crate::game::versus::{Log, Map, Recorded, UnderWay, Unfinished};
use crate::game::{Action, json};
use crate::i18n::Message;
use crate::rules::{Millis, Step};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedMatch {
    pub unfinished: Unfinished,
    /// The map of the later rounds, unless any will do.
    pub chosen: Option<Map>,
    /// A second person at the screen.
    pub other: Option<ProfileId>,
}

/// One round of a match, in one sitting. Later ones are greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sitting(pub(super) i64);

/// With its seat, and its place in that seat's log.
pub type SeatStep = (usize, usize, Step<Action>);

impl Sitting {
    pub fn begin() -> Self {
        Self(ids::stamp())
    }

    pub fn is_before(self, save: &SaveSummary) -> bool {
        self.0 < save.stamp
    }
}

/// The profile's latest. One that no longer verifies is passed over.
pub fn latest(store: &Store, id: ProfileId) -> Result<Option<(Sitting, SavedMatch)>, Message> {
    let query = "SELECT id, here, record, chosen, map, ms FROM saved_matches
        WHERE profile = ? ORDER BY id DESC";
    type Row = (i64, Option<ProfileId>, String, Option<String>, Option<String>, i64);
    let read_map = |text: Option<String>| serde_json::from_str::<Map>(&text?).ok();
    store.read(|db| {
        for (id, other, record, chosen, map, ms) in rows(db, query, [id], |it| Row::try_from(it))? {
            let Ok(Recorded::Match(played)) = Recorded::parse(&record) else { continue };
            let is_sound = played.rounds.is_empty() || played.verify().is_ok();
            if !played.lineup.is_playable()
                || !is_sound
                || played.given_up.iter().any(|&it| it >= played.lineup.entrants.len())
            {
                continue;
            }
            let steps = logs(db, id, played.lineup.entrants.len())?;
            let last = steps.iter().filter_map(|log| Some(log.last()?.at));
            let ms = last.fold(unsigned(ms), Millis::max);
            let round = read_map(map).map(|map| UnderWay { map, steps, ms });
            let unfinished = Unfinished { played: *played, round };
            return Ok(Some((
                Sitting(id),
                SavedMatch { unfinished, chosen: read_map(chosen), other },
            )));
        }
        Ok(None)
    })
}

/// Takes the place of what was saved of this match.
pub(super) fn begin(
    store: &mut Store,
    profile: ProfileId,
    Sitting(id): Sitting,
    saved: SavedMatch,
) -> Result<(), Message> {
    let SavedMatch { unfinished: Unfinished { played, round }, chosen, other } = saved;
    let (lineup, record) = (played.lineup.id, Recorded::Match(Box::new(played)).to_text());
    let (map, ms) = round.as_ref().map(|it| (json(&it.map), signed(it.ms))).unzip();
    store.write(Survives::Kill, |db| {
        let (profile, chosen) = (profiles::owner(db, profile)?, chosen.as_ref().map(json));
        remove(db, lineup)?;
        let insert = "INSERT INTO saved_matches VALUES (?, ?, ?, ?, ?, ?, ?, ?)";
        execute(
            db,
            insert,
            params![id, profile, other, lineup, record, chosen, map, ms.unwrap_or(0)],
        )?;
        for (seat, log) in round.iter().flat_map(|it| it.steps.iter().enumerate()) {
            log.iter().enumerate().try_for_each(|(number, it)| add(db, id, seat, number, it))?;
        }
        Ok(())
    })?;
    store.note_play();
    Ok(())
}

pub(super) fn go_on(
    store: &mut Store,
    Sitting(id): Sitting,
    steps: &[SeatStep],
    ms: Millis,
) -> Result<(), Message> {
    store.write(Survives::Kill, |db| {
        if execute(db, "UPDATE saved_matches SET ms = ? WHERE id = ?", [signed(ms), id])? > 0 {
            steps.iter().try_for_each(|(seat, number, step)| add(db, id, *seat, *number, step))?;
        }
        Ok(())
    })?;
    store.note_play();
    Ok(())
}

pub(super) fn remove(db: &Connection, lineup: u32) -> rusqlite::Result<()> {
    execute(db, "DELETE FROM saved_matches WHERE lineup = ?", [lineup]).map(drop)
}

/// After a merge, only the last sitting of each match stays, and none that has ended for all its people.
pub(super) fn settle(db: &Connection) -> rusqlite::Result<()> {
    db.execute_batch(
        "DELETE FROM saved_matches AS saved
         WHERE EXISTS (SELECT 1 FROM saved_matches WHERE lineup = saved.lineup AND id > saved.id)
            OR (SELECT min(won IS NOT NULL OR is_draw) FROM matches WHERE lineup = saved.lineup)",
    )
}

fn add(
    db: &Connection,
    id: i64,
    seat: usize,
    number: usize,
    step: &Step<Action>,
) -> rusqlite::Result<()> {
    let insert = "REPLACE INTO saved_match_steps VALUES (?, ?, ?, ?)";
    execute(db, insert, params![id, seat as u32, number as u32, json(step)]).map(drop)
}

/// Each ends before its first step that is missing or garbled.
fn logs(db: &Connection, id: i64, seats: usize) -> rusqlite::Result<Vec<Log>> {
    let query =
        "SELECT seat, number, step FROM saved_match_steps WHERE saved_match = ? ORDER BY 1, 2";
    let mut logs = vec![Log::new(); seats];
    for (seat, number, step) in rows(db, query, [id], |it| <(u32, u32, String)>::try_from(it))? {
        if let Some(log) = logs.get_mut(seat as usize).filter(|it| it.len() == number as usize) {
            log.extend(serde_json::from_str(&step).ok());
        }
    }
    Ok(logs)
}
