//! What there is to play: the modes, the codes that name their deals, one face for both games,
//! and the record of a game with its exported file.

mod code;
mod file;
mod game;
mod mode;
mod record;
#[cfg(test)]
pub(crate) mod tests;
mod verify;

pub use code::{Code, DAILY_MODES, MAX_SEED};
pub use file::{json, steps_from_json};
pub use game::{Action, Event, Game, Outcome, Setup};
pub use mode::{Family, Mode};
pub use record::{Record, Replay};
