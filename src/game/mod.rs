//! What there is to play: the modes, the codes that name their deals, one face for both games,
//! and the record of a game with its exported file.

pub mod achievements;
pub mod averages;
mod campaign;
pub mod career;
pub mod challenge;
mod code;
mod either;
mod family;
pub mod figures;
mod help;
pub mod journey;
mod json;
pub mod judge;
pub mod lessons;
pub mod likeness;
mod maps;
mod mode;
pub mod modes;
pub mod progress;
mod puzzles;
mod record;
mod replay;
pub mod review;
mod solution;
mod specials;
#[cfg(test)]
pub(crate) mod tests;
pub mod together;
pub mod trend;
mod variant;
mod verify;
pub mod versus;

pub use campaign::{CAMPAIGN_LEVELS, CHAPTER_LEVELS, CHAPTERS, campaign, level_scenery, par};
#[cfg(any(test, feature = "internals"))]
pub use code::DAILY_MODES;
pub use code::{Code, MAX_SEED};
pub use either::{
    Action, Event, Game, GameRef, IllegalMove, Outcome, Series, Setup, SetupError, Team,
};
pub use family::{Art, Card, Family, Feature, GameKind, Measure, Opens, Source};
pub use help::Help;
pub use json::{json, steps_from_json};
pub use judge::{Attempt, Conditions, Ruling, Standing};
pub use maps::{LARGE_MAPS, MAPS, SMALL_MAPS, map};
pub use mode::{CodeError, Mode};
pub use puzzles::PUZZLES;
pub use record::{Record, ReplayError};
pub use replay::{RecordError, Replay, VERSION as RECORD_VERSION};
pub use specials::special;
pub use variant::{Axis, Variant};
pub use verify::VerifyError;
