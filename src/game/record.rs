//! A game is its setup and a log of timed actions.

use chrono::{DateTime, Utc};

use super::{Action, Code, Game, Outcome, Setup};
use crate::i18n::{Message, msg};
use crate::rules::Step;

pub type ReplayError = Message;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub code: Code,
    /// A level file's name, or empty.
    pub title: String,
    /// The key of a tile set or picture, which never changes the game.
    pub look: String,
    pub setup: Setup,
    pub steps: Vec<Step<Action>>,
}

/// A finished game as it is watched, raced and exported.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    /// The player's name, which is empty for Guest.
    pub profile: String,
    pub finished_at: DateTime<Utc>,
    pub outcome: Outcome,
    pub record: Record,
}

impl Record {
    /// The same deal before its first step.
    pub fn unplayed(&self) -> Self {
        Self {
            code: self.code,
            title: self.title.clone(),
            look: self.look.clone(),
            setup: self.setup.clone(),
            steps: Vec::new(),
        }
    }

    /// The game as it stands after the last step.
    pub fn replay(&self) -> Result<Game, Message> {
        let mut game = Game::new(self.setup.clone())?;
        for (index, step) in self.steps.iter().enumerate() {
            game.apply(step.at, &step.action).map_err(|cause| {
                msg!(
                    "Step {} of the record is an illegal move. {}",
                    index + 1,
                    cause
                )
            })?;
        }
        Ok(game)
    }
}
