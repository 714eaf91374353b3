//! How far a profile has come: bests, campaign levels, daily wins and the deals it has seen.

use std::collections::BTreeSet;

use chrono::NaiveDate;
use rusqlite::{Connection, Row, params};

use super::columns::{execute, row, rows, unsigned};
use super::database::Survives;
use super::{ProfileId, Store};
use crate::game::progress::{Best, LevelProgress, Reached, levels};
use crate::game::{Code, Mode, Standing};
use crate::i18n::Message;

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

    /// For each mode that has been played.
    pub fn reached(&self, id: ProfileId) -> Result<Vec<(Mode, Reached)>, Message> {
        let query = "SELECT mode, any_win, any_stars, nullif(any_score, 0) FROM bests
            WHERE profile = ?";
        self.read(|db| {
            rows(db, query, [id], |row| {
                let (mode, won, stars, score) = row.try_into()?;
                Ok((mode, Reached { won, stars, score }))
            })
        })
    }

    pub fn campaign(&self, id: ProfileId) -> Result<Vec<LevelProgress>, Message> {
        Ok(levels(&self.reached(id)?))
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
        let query = "SELECT 1 FROM seen_deals WHERE profile = ? AND mode = ? AND seed = ?";
        let values = params![id, code.mode, code.seed];
        let seen = self.read(|db| row(db, query, values, |_| Ok(())))?;
        Ok(Standing::of(code.mode, seen.is_some(), &self.reached(id)?))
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
