//! How far a profile has got in each lesson, read from its results.

use super::access::Store;
use super::columns::rows;
use super::ids::ProfileId;
use crate::game::lessons::{COURSE, Standing};
use crate::i18n::Message;

/// In the order of the course.
pub fn standings(store: &Store, id: ProfileId) -> Result<Vec<Standing>, Message> {
    let query = "SELECT mode, seed, won FROM results INDEXED BY results_by_profile
        WHERE profile = ? AND mode > 'lesson-' AND mode < 'lesson.' ORDER BY finished_at, id";
    let games = store.read(|db| rows(db, query, [id], |row| row.try_into()))?;
    Ok(COURSE.iter().map(|&number| Standing::of(number, &games)).collect())
}

pub fn standing(store: &Store, id: ProfileId, number: u8) -> Result<Standing, Message> {
    let mut all = COURSE.into_iter().zip(standings(store, id)?);
    Ok(all.find(|it| it.0 == number).map(|it| it.1).unwrap_or_default())
}
