//! The JSON of setups and steps, as record files and the store have it.

use serde::Serialize;

use super::{Action, GameKind};
use crate::rules::{Millis, Step};

/// The JSON of a setup, an action or a plain value.
pub fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("records hold no map whose keys are not text")
}

/// Reads `[[at, action], ...]`, as a record file has it.
pub fn steps_from_json(game: GameKind, json: &str) -> serde_json::Result<Vec<Step<Action>>> {
    let own = match game {
        GameKind::Slide => serde_json::from_str(json).map(|log| steps(log, Action::Slide)),
        GameKind::Link => serde_json::from_str(json).map(|log| steps(log, Action::Link)),
    };
    // A shared board's has its team's steps too.
    own.or_else(|why| serde_json::from_str(json).map_err(|_| why))
}

pub(super) fn steps<A>(log: Vec<(Millis, A)>, action: fn(A) -> Action) -> Vec<Step<Action>> {
    log.into_iter().map(|(at, inner)| Step { at, action: action(inner) }).collect()
}
