//! A game is its setup and a log of timed actions.

use super::family::SaveSlot;
use super::{Action, Code, CodeError, Game, IllegalMove, Setup, SetupError};
use crate::rules::Step;
use crate::rules::link::{Pace, Plan};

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

/// Why a record cannot be played again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplayError {
    Setup(SetupError),
    /// Steps are counted from 1.
    Step(usize, IllegalMove),
}

impl Record {
    /// A code's deal, unplayed and with no look.
    pub fn of(code: Code) -> Result<Self, CodeError> {
        let (title, look) = Default::default();
        Ok(Self { code, title, look, setup: Setup::of(code)?, steps: Vec::new() })
    }

    /// The same deal before its first step.
    pub fn unplayed(&self) -> Self {
        self.up_to(0)
    }

    /// The same deal after its first steps.
    pub fn up_to(&self, steps: usize) -> Self {
        Self {
            code: self.code,
            title: self.title.clone(),
            look: self.look.clone(),
            setup: self.setup.clone(),
            steps: self.steps.iter().take(steps).cloned().collect(),
        }
    }

    pub fn pace(&self) -> Pace {
        match &self.setup {
            Setup::Link(setup) => setup.pace,
            Setup::Slide(_) | Setup::Series(_) => Pace::Standard,
        }
    }

    /// Whether beginning one of the two games takes the place of the other's save.
    pub fn shares_save_with(&self, other: &Self) -> bool {
        if self.code.daily_date().or(other.code.daily_date()).is_some() {
            return self.code == other.code;
        }
        self.code.mode == other.code.mode
            && match self.code.mode.family().save_slot {
                SaveSlot::PerMode => true,
                SaveSlot::PerLevel => self.named_level() == other.named_level(),
            }
    }

    fn named_level(&self) -> Option<(&str, &Plan)> {
        match &self.setup {
            Setup::Link(setup) if !self.title.is_empty() => Some((&self.title, &setup.plan)),
            _ => None,
        }
    }

    /// The game as it stands after the last step.
    pub fn replay(&self) -> Result<Game, ReplayError> {
        let mut game = Game::new(self.code, self.setup.clone()).map_err(ReplayError::Setup)?;
        for (number, step) in (1..).zip(&self.steps) {
            game.apply(step.at, &step.action).map_err(|cause| ReplayError::Step(number, cause))?;
        }
        Ok(game)
    }
}
