//! Profiles, saves and results, in one SQLite file. No other module names rusqlite.
//!
//! The window reaches the [`Store`] through the [`StoreHandle`], which owns it on a thread of its own.

mod backups;
mod columns;
mod damage;
mod database;
mod fault;
mod folders;
mod handle;
mod health;
mod leaderboard;
mod merge;
mod names;
pub mod password;
mod profiles;
mod progress;
mod results;
mod saves;
mod statistics;
#[cfg(test)]
mod tests;
mod worker;

use std::cell::Cell;

use rusqlite::Connection;

pub use crate::game::progress::{Best, LevelProgress, Standing, streak};
pub use backups::Backup;
pub use folders::{Folders, WindowLock};
pub use handle::StoreHandle;
pub use health::Health;
pub use leaderboard::{Placing, Ranked, Ranking};
pub use profiles::{Profile, ProfileId};
pub use results::{Entry, ResultId};
pub use saves::{Save, SaveSummary};
pub use statistics::Statistics;

use crate::i18n::Message;

/// The database. Each table's module adds its own methods.
pub struct Store {
    /// The file, or a copy in memory that stands in while the file cannot be written.
    db: Connection,
    folders: Folders,
    state: health::State,
    /// Whether a keeper will write later what cannot be written now.
    is_kept: bool,
    /// Set by a read that meets damage, for the keeper to act on.
    met_damage: Cell<bool>,
    /// Of damage that showed during play, or of a refused write. It stands until a game ends.
    notice: Option<Message>,
    /// Whether a result or a profile has changed since the keeper last looked.
    has_news: bool,
    last_id: i64,
}

impl Store {
    /// The present microsecond, which no other database has given out: see the schema.
    fn new_id(&mut self) -> i64 {
        self.last_id = chrono::Utc::now().timestamp_micros().max(self.last_id + 1);
        self.last_id
    }
}
