//! Profiles, saves, results and matches, in one SQLite file. No other module names rusqlite.
//!
//! The window reaches the [`Store`] through the [`StoreHandle`], which owns it on a thread of its
//! own. Each table has a module of functions that take the store.

mod access;
mod added;
mod backlog;
mod backup_files;
pub mod backups;
pub mod career;
pub mod challenges;
mod choices;
mod columns;
pub mod dailies;
mod damage;
mod database;
mod draft;
mod erasure;
mod fault;
mod finish;
mod folders;
pub mod form;
mod handle;
pub mod handover;
pub mod holders;
mod ids;
mod journal;
pub mod leaderboard;
pub mod lessons;
mod locks;
pub mod matches;
mod merge;
pub mod moving;
mod names;
mod offers;
pub mod options;
pub mod password;
pub mod profiles;
pub mod progress;
pub mod results;
pub mod run_log;
mod salvage;
pub mod saved_matches;
pub mod saves;
mod scan;
mod schema;
pub mod seen;
pub mod sessions;
pub mod solves;
pub mod statistics;
#[cfg(test)]
mod tests;
mod watch;
pub mod way_back;
mod worker;

pub use access::{Health, Opening, Store};
#[cfg(test)]
use added::Added;
pub use backup_files::Backup;
pub use finish::Placing;
#[cfg(feature = "internals")]
pub use finish::add_many;
pub use folders::{Folders, WindowLock};
pub use handle::StoreHandle;
pub use ids::{ProfileId, ResultId};
pub use leaderboard::{Ranked, Ranking};
pub use matches::{HeadToHead, MatchSummary, Tally};
pub use profiles::{Portrait, Profile};
pub use results::Entry;
pub use saved_matches::{SavedMatch, Sitting};
pub use saves::{Save, SaveSummary};
pub use way_back::WayBack;

pub use crate::game::figures::Statistics;
