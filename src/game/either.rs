//! Types that hold either game's setup, actions or state, as far as a record needs them.

use serde::{Deserialize, Serialize};

use super::{Code, CodeError, GameKind};
use crate::rules::{Millis, link, slide};

/// In JSON this is the game's own action, with no wrapper: the code tells which game it is.
/// Without the code it can be read only from a match, which has no undo or redo to confuse.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Action {
    Link(link::Action),
    Slide(slide::Action),
    Team(Team),
}

/// Who plays on a shared board. No rule of either game reads it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Team {
    /// The name of the next player, who are counted from 0.
    Joins(String),
    /// The moves that follow are this player's.
    By(u8),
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
    Series(Series),
}

/// Sliding boards on one clock that were given outright, as the copy of a relay is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Series {
    pub first: slide::Board,
    pub later: Vec<slide::Board>,
}

#[derive(Clone, Debug)]
pub enum Game {
    Link(Box<link::Game>),
    Slide(Box<slide::Game>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SetupError {
    Link(link::SetupError),
    Slide(slide::SetupError),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IllegalMove {
    Link(link::IllegalMove),
    Slide(slide::IllegalMove),
    OtherGame,
}

/// Either game, borrowed from wherever it is kept.
#[derive(Clone, Copy, Debug)]
pub enum GameRef<'a> {
    Link(&'a link::Game),
    Slide(&'a slide::Game),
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

impl Outcome {
    /// A loss claims nothing, unless it is the usual end of a run through several stages.
    pub fn may_be_record(self) -> bool {
        self.won || self.stage > 0
    }
}

impl Action {
    pub fn from_json(game: GameKind, json: &str) -> serde_json::Result<Self> {
        let own = match game {
            GameKind::Slide => serde_json::from_str(json).map(Self::Slide),
            GameKind::Link => serde_json::from_str(json).map(Self::Link),
        };
        own.or_else(|why| serde_json::from_str(json).map(Self::Team).map_err(|_| why))
    }
}

impl Setup {
    pub fn of(Code { mode, seed }: Code) -> Result<Self, CodeError> {
        if let Some(plan) = mode.plan() {
            return Ok(Self::custom(plan, seed));
        }
        let deal = mode.scramble(seed).ok_or(CodeError::Unfit(mode.family()))?;
        Ok(Self::Slide(deal.board))
    }

    pub fn game(&self) -> GameKind {
        match self {
            Self::Link(_) => GameKind::Link,
            Self::Slide(_) | Self::Series(_) => GameKind::Slide,
        }
    }

    pub fn custom(plan: link::Plan, seed: u32) -> Self {
        let board = link::deal(&plan, seed, 0).board;
        Self::Link(link::Setup::new(plan, board))
    }

    pub fn from_json(game: GameKind, json: &str) -> serde_json::Result<Self> {
        match game {
            GameKind::Slide if json.starts_with('{') => {
                serde_json::from_str(json).map(Self::Series)
            }
            GameKind::Slide => serde_json::from_str(json).map(Self::Slide),
            GameKind::Link => serde_json::from_str(json).map(Self::Link),
        }
    }
}

impl Game {
    /// A sliding puzzle's rules and later boards are those of its code, unless it is a series.
    pub fn new(code: Code, setup: Setup) -> Result<Self, SetupError> {
        let deal = match setup {
            Setup::Link(setup) => {
                return Ok(Self::Link(Box::new(link::Game::new(setup).map_err(SetupError::Link)?)));
            }
            Setup::Slide(board) => {
                let rules = code.mode.scramble(code.seed).map(|deal| deal.rules);
                slide::Deal { board, rules: rules.unwrap_or_default() }
            }
            Setup::Series(Series { first, later }) => {
                for board in &later {
                    slide::Game::new(board.clone()).map_err(SetupError::Slide)?;
                }
                slide::Deal::series(first, later)
            }
        };
        Ok(Self::Slide(Box::new(slide::Game::dealt(deal).map_err(SetupError::Slide)?)))
    }

    /// Changes nothing when the action is refused.
    pub fn apply(&mut self, at: Millis, action: &Action) -> Result<Vec<Event>, IllegalMove> {
        match (self, action) {
            (Self::Link(game), Action::Link(action)) => {
                let events = game.apply(at, action).map_err(IllegalMove::Link)?;
                Ok(events.into_iter().map(Event::Link).collect())
            }
            (Self::Slide(game), Action::Slide(action)) => {
                let events = game.apply(at, action).map_err(IllegalMove::Slide)?;
                Ok(events.into_iter().map(Event::Slide).collect())
            }
            (_, Action::Team(_)) => Ok(Vec::new()),
            _ => Err(IllegalMove::OtherGame),
        }
    }

    pub fn as_ref(&self) -> GameRef<'_> {
        match self {
            Self::Link(game) => GameRef::Link(game),
            Self::Slide(game) => GameRef::Slide(game),
        }
    }

    pub fn is_over(&self) -> bool {
        self.as_ref().is_over()
    }

    pub fn outcome(&self) -> Outcome {
        self.as_ref().outcome()
    }
}

impl<'a> GameRef<'a> {
    pub fn link(self) -> Option<&'a link::Game> {
        match self {
            Self::Link(game) => Some(game),
            Self::Slide(_) => None,
        }
    }

    pub fn slide(self) -> Option<&'a slide::Game> {
        match self {
            Self::Slide(game) => Some(game),
            Self::Link(_) => None,
        }
    }

    pub fn is_between_stages(self) -> bool {
        self.link().is_some_and(|game| game.status() == link::Status::BetweenStages)
    }

    /// Whether the rules count time just now.
    pub fn takes_time(self) -> bool {
        match self {
            Self::Link(game) => game.status() == link::Status::Playing,
            Self::Slide(game) => game.takes_time(),
        }
    }

    pub fn is_over(self) -> bool {
        match self {
            Self::Link(game) => matches!(game.status(), link::Status::Won | link::Status::Lost),
            Self::Slide(game) => game.is_finished(),
        }
    }

    pub fn outcome(self) -> Outcome {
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
    pub fn progress(self) -> f32 {
        match self {
            Self::Link(game) => game.progress(),
            Self::Slide(game) => game.progress(),
        }
    }
}
