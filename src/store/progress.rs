//! How far a profile has come: bests, campaign levels, daily wins and the deals it has seen.

use std::collections::BTreeSet;
use std::iter;

use chrono::NaiveDate;
use rusqlite::{Connection, Row, params};

use super::columns::{execute, row, rows, unsigned};
use super::database::Survives;
use super::{ProfileId, Store};
use crate::catalog::{Code, Mode, Outcome};
use crate::link::CAMPAIGN_LEVELS;
use crate::play::Millis;
use crate::words::Message;

/// What a game will count for, which is settled when it begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    First,
    /// The profile has seen the deal before, so it ranks with the assisted games.
    Repeat,
    /// A Custom game: kept and counted in statistics, but on no leaderboard.
    Unranked,
    /// A locked level: no result is stored.
    Void,
}

/// Of clean results. Time and moves are of wins only.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Best {
    pub score: Option<u32>,
    pub ms: Option<Millis>,
    pub moves: Option<u32>,
}

/// Repeats count here: a level that was lost and restarted can still earn its stars.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LevelProgress {
    pub unlocked: bool,
    pub stars: u8,
    pub score: Option<u32>,
}

impl Standing {
    pub(super) const ALL: [Self; 4] = [Self::First, Self::Repeat, Self::Unranked, Self::Void];

    pub(super) fn key(self) -> &'static str {
        match self {
            Self::First => "first",
            Self::Repeat => "repeat",
            Self::Unranked => "unranked",
            Self::Void => "void",
        }
    }
}

impl Best {
    pub(super) fn is_beaten_by(self, mode: Mode, outcome: Outcome) -> bool {
        if mode.ranks_by_time() {
            outcome.won && self.ms.is_none_or(|ms| outcome.ms < ms)
        } else {
            outcome.score > self.score.unwrap_or(0)
        }
    }
}

impl Store {
    /// For each mode that has one.
    pub fn bests(&self, id: ProfileId) -> Result<Vec<(Mode, Best)>, Message> {
        let query = "SELECT score, ms, moves, mode FROM bests
            WHERE profile = ? AND coalesce(score, ms) IS NOT NULL";
        self.read(|db| rows(db, query, [id], |row| Ok((row.get(3)?, best(row)?))))
    }

    pub(super) fn best(&self, id: ProfileId, mode: Mode) -> Result<Best, Message> {
        let query = "SELECT score, ms, moves FROM bests WHERE profile = ? AND mode = ?";
        let found = self.read(|db| row(db, query, params![id, mode], best))?;
        Ok(found.unwrap_or_default())
    }

    /// Every level, in order.
    pub fn campaign(&self, id: ProfileId) -> Result<Vec<LevelProgress>, Message> {
        let query = "SELECT any_win, any_stars, nullif(any_score, 0) FROM bests
            WHERE profile = ? AND mode = ?";
        let mut won_last = true;
        let levels = (1..=CAMPAIGN_LEVELS).map(|level| {
            let values = params![id, Mode::Campaign(level)];
            let found = self.read(|db| row(db, query, values, |row| row.try_into()))?;
            let (won, stars, score) = found.unwrap_or_default();
            let unlocked = won_last || won;
            won_last = won;
            Ok(LevelProgress {
                unlocked,
                stars,
                score,
            })
        });
        levels.collect()
    }

    /// The dates whose deal was won on that date.
    pub fn daily_wins(&self, id: ProfileId, mode: Mode) -> Result<BTreeSet<NaiveDate>, Message> {
        let query = "SELECT DISTINCT daily_win FROM results INDEXED BY daily_wins
            WHERE profile = ? AND mode = ? AND daily_win IS NOT NULL";
        let dates: Vec<String> =
            self.read(|db| rows(db, query, params![id, mode], |row| row.get(0)))?;
        Ok(dates.iter().filter_map(|date| date.parse().ok()).collect())
    }

    pub(super) fn standing(&self, id: ProfileId, code: Code) -> Result<Standing, Message> {
        match code.mode {
            Mode::Custom => return Ok(Standing::Unranked),
            Mode::Campaign(number) => {
                let mut levels = (1..).zip(self.campaign(id)?);
                if !levels.any(|(level, progress)| level == number && progress.unlocked) {
                    return Ok(Standing::Void);
                }
            }
            _ => {}
        }
        let query = "SELECT 1 FROM seen_deals WHERE profile = ? AND mode = ? AND seed = ?";
        let values = params![id, code.mode, code.seed];
        let seen = self.read(|db| row(db, query, values, |_| Ok(Standing::Repeat)))?;
        Ok(seen.unwrap_or(Standing::First))
    }

    /// The deal has been watched, so an unfinished game of it is a repeat from now on too.
    pub(super) fn mark_seen(&mut self, id: ProfileId, code: Code) -> Result<(), Message> {
        self.write(Survives::Kill, move |db| {
            db.execute(
                "UPDATE saves SET standing = 'repeat'
                 WHERE profile = ? AND mode = ? AND seed = ? AND standing = 'first'",
                params![id, code.mode, code.seed],
            )?;
            Ok(mark_seen(db, id, code)?)
        })
    }
}

/// Days won in a row up to today. Today's deal may be still to play.
pub fn streak(wins: &BTreeSet<NaiveDate>, today: NaiveDate) -> u32 {
    let earlier = iter::successors(today.pred_opt(), NaiveDate::pred_opt);
    let before = earlier.take_while(|day| wins.contains(day)).count();
    before as u32 + u32::from(wins.contains(&today))
}

pub(super) fn mark_seen(db: &Connection, id: ProfileId, code: Code) -> rusqlite::Result<()> {
    let insert = "INSERT OR IGNORE INTO seen_deals (profile, mode, seed) VALUES (?, ?, ?)";
    execute(db, insert, params![id, code.mode, code.seed]).map(drop)
}

fn best(row: &Row) -> rusqlite::Result<Best> {
    Ok(Best {
        score: row.get(0)?,
        ms: row.get::<_, Option<i64>>(1)?.map(unsigned),
        moves: row.get(2)?,
    })
}
