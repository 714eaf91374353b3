//! One face for both games, as far as a record needs it.

use serde::Serialize;

use super::{Code, Family, Mode};
use crate::play::Millis;
use crate::words::{Message, msg};
use crate::{link, slide};

/// In JSON this is the game's own action, with no wrapper: the code tells which game it is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Action {
    Link(link::Action),
    Slide(slide::Action),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Link(link::Event),
    Slide(slide::Event),
}

/// The rule values and the opening board. Its JSON has no wrapper either.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Setup {
    Link(link::Setup),
    Slide(slide::Board),
}

#[derive(Clone, Debug)]
pub enum Game {
    Link(Box<link::Game>),
    Slide(Box<slide::Game>),
}

/// How a game ended, or how it stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    pub won: bool,
    pub score: u32,
    pub ms: Millis,
    pub moves: u32,
    pub assisted: bool,
    pub stars: u8,
    /// The stage reached, from 0.
    pub stage: u8,
}

impl Action {
    pub fn from_json(family: Family, json: &str) -> serde_json::Result<Self> {
        match family {
            Family::Slide => serde_json::from_str(json).map(Self::Slide),
            _ => serde_json::from_str(json).map(Self::Link),
        }
    }
}

impl Setup {
    pub fn of(code: Code) -> Result<Self, Message> {
        match (code.mode, code.mode.plan()) {
            (Mode::Slide(size), _) => Ok(Self::Slide(slide::scramble(size, code.seed))),
            (_, Some(plan)) => Ok(Self::custom(plan, code.seed)),
            (_, None) => Err(Family::Custom.code_advice()),
        }
    }

    pub fn custom(plan: link::Plan, seed: u32) -> Self {
        let board = link::deal(&plan, seed, 0).board;
        Self::Link(link::Setup { plan, board })
    }

    pub fn from_json(family: Family, json: &str) -> serde_json::Result<Self> {
        match family {
            Family::Slide => serde_json::from_str(json).map(Self::Slide),
            _ => serde_json::from_str(json).map(Self::Link),
        }
    }
}

impl Game {
    pub fn new(setup: Setup) -> Result<Self, Message> {
        Ok(match setup {
            Setup::Link(setup) => Self::Link(Box::new(link::Game::new(setup)?)),
            Setup::Slide(board) => Self::Slide(Box::new(slide::Game::new(board)?)),
        })
    }

    /// Changes nothing when the action is refused.
    pub fn apply(&mut self, at: Millis, action: &Action) -> Result<Vec<Event>, Message> {
        match (self, action) {
            (Self::Link(game), Action::Link(action)) => {
                let events = game.apply(at, action)?;
                Ok(events.into_iter().map(Event::Link).collect())
            }
            (Self::Slide(game), Action::Slide(action)) => {
                let events = game.apply(at, action)?;
                Ok(events.into_iter().map(Event::Slide).collect())
            }
            _ => Err(msg!("That move belongs to the other game.")),
        }
    }

    pub fn is_over(&self) -> bool {
        match self {
            Self::Link(game) => matches!(game.status(), link::Status::Won | link::Status::Lost),
            Self::Slide(game) => game.is_finished(),
        }
    }

    pub fn outcome(&self) -> Outcome {
        match self {
            Self::Link(game) => Outcome {
                won: game.status() == link::Status::Won,
                score: game.score(),
                ms: game.ms(),
                moves: game.moves(),
                assisted: game.assisted(),
                stars: game.stars(),
                stage: game.stage(),
            },
            Self::Slide(game) => Outcome {
                won: game.is_won(),
                ms: game.ms(),
                moves: game.moves(),
                assisted: game.assisted(),
                ..Outcome::default()
            },
        }
    }

    /// The share of the whole game that is done, from 0 to 1.
    pub fn progress(&self) -> f32 {
        match self {
            Self::Link(game) => game.progress(),
            Self::Slide(game) => game.progress(),
        }
    }
}
