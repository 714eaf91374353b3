//! How far a profile has got in each lesson, read from its results.

use super::access::Store;
use super::columns::rows;
use super::ids::ProfileId;
use crate::game::Mode;
use crate::game::lessons::{COURSE, Standing};
use crate::i18n::Message;

/// In the order of the course.
pub fn standings(store: &Store, id: ProfileId) -> Result<Vec<Standing>, Message> {
    let games = games(store, id)?;
    Ok(COURSE.iter().map(|&number| Standing::of(number, &games)).collect())
}

pub fn standing(store: &Store, id: ProfileId, number: u8) -> Result<Standing, Message> {
    Ok(Standing::of(number, &games(store, id)?))
}

/// 0 for a mode that is no lesson.
pub fn passes(store: &Store, id: ProfileId, mode: Mode) -> Result<u32, Message> {
    mode.lesson().map_or(Ok(0), |number| Ok(standing(store, id, number)?.passes))
}

fn games(store: &Store, id: ProfileId) -> Result<Vec<(Mode, u32, bool)>, Message> {
    let query = "SELECT mode, seed, won FROM results INDEXED BY results_by_profile
        WHERE profile = ? AND mode > 'lesson-' AND mode < 'lesson.' ORDER BY finished_at, id";
    store.read(|db| rows(db, query, [id], |row| row.try_into()))
}
