//! One board that several people play. Its record is a single game's, with who made each move.

use serde::{Deserialize, Serialize};

use super::{Action, Event, Game, GameRef, Record, Team};
use crate::formats::text;
use crate::rules::link::{self, Pair};
use crate::rules::{Millis, Step, slide};

pub const MOST_TOGETHER: usize = 4;
/// Through all the sittings of one game. Any later player goes on as one who is not there.
const MOST_PLAYERS: usize = 12;
/// It keeps a whole game within one message.
const MOST_STEPS: usize = 100_000;

#[derive(Clone, Debug)]
pub struct SharedGame {
    pub record: Record,
    pub game: Game,
    /// Of each player.
    pub shares: Vec<Share>,
    by: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Share {
    /// Empty for Guest.
    pub name: String,
    /// Pairs, or sliding tiles.
    pub moves: u32,
}

/// What a player asks of the board. Whichever the host hears first is done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reach {
    Pair(Pair),
    Hint,
    Slide(slide::Tile),
}

impl SharedGame {
    /// `None` unless the record is of a shared board, and keeps the rules.
    pub fn new(record: &Record) -> Option<Self> {
        let game = Game::new(record.code, record.setup.clone()).ok()?;
        let mut shared = Self { record: record.unplayed(), game, shares: Vec::new(), by: None };
        record.steps.iter().try_for_each(|step| shared.apply(step.clone()).map(drop))?;
        record.code.mode.is_shared().then_some(shared)
    }

    /// A step that is refused changes nothing.
    pub fn apply(&mut self, step: Step<Action>) -> Option<Vec<Event>> {
        let is_sound = match &step.action {
            Action::Team(Team::Joins(_)) => self.shares.len() < MOST_PLAYERS,
            Action::Team(Team::By(player)) => usize::from(*player) < self.shares.len(),
            _ => true,
        };
        if !is_sound || self.record.steps.len() >= MOST_STEPS {
            return None;
        }
        let before = self.game.outcome().moves;
        let events = self.game.apply(step.at, &step.action).ok()?;
        match (&step.action, self.by) {
            (Action::Team(Team::Joins(name)), _) => {
                self.shares.push(Share { name: text::excerpt(name), moves: 0 });
            }
            (Action::Team(Team::By(player)), _) => self.by = Some((*player).into()),
            (_, Some(by)) => {
                self.shares[by].moves += self.game.outcome().moves.saturating_sub(before)
            }
            (_, None) => {}
        }
        self.record.steps.push(step);
        Some(events)
    }

    /// The player that each of these is. One who has played on this board before is known by name.
    pub fn seat(&mut self, at: Millis, names: &[String]) -> Vec<usize> {
        let mut players: Vec<usize> = Vec::new();
        for name in names {
            let free = |shares: &[Share]| {
                (0..shares.len()).filter(|it| !players.contains(it)).collect::<Vec<_>>()
            };
            let known = free(&self.shares).into_iter().find(|&it| self.shares[it].name == *name);
            if known.is_none() {
                self.apply(Step { at, action: Action::Team(Team::Joins(name.clone())) });
            }
            let player = known.or(free(&self.shares).pop());
            players.extend(player);
        }
        players
    }

    /// Says whether it was done. If someone else was there first, nothing at all happens.
    pub fn reach(&mut self, at: Millis, player: usize, reach: Reach) -> bool {
        let action = match (reach, self.game.as_ref()) {
            (Reach::Pair(pair), _) => Some(Action::Link(link::Action::Pair(pair))),
            (Reach::Slide(tile), _) => Some(Action::Slide(slide::Action::Slide(tile))),
            (Reach::Hint, GameRef::Link(game)) if game.hint().is_none() => {
                link::likeliest_pair(game.board()).map(|it| Action::Link(link::Action::Hint(it)))
            }
            (Reach::Hint, _) => None,
        };
        let Some(action) = action.filter(|it| self.allows(at, it)) else {
            return false;
        };
        if self.by != Some(player) {
            self.apply(Step { at, action: Action::Team(Team::By(player as u8)) });
        }
        let is_done = self.apply(Step { at, action }).is_some();
        self.mend_dead_end(at);
        is_done
    }

    /// A pair is asked of the board, which is cheaper than a copy of a game with its history.
    fn allows(&self, at: Millis, action: &Action) -> bool {
        match (action, self.game.as_ref()) {
            (Action::Link(link::Action::Pair(pair)), GameRef::Link(game)) => {
                game.board().path(pair.from, pair.to).is_some()
            }
            _ => self.game.clone().apply(at, action).is_ok(),
        }
    }

    pub fn mend_dead_end(&mut self, at: Millis) {
        if let Some(game) = self.game.as_ref().link().filter(|it| it.is_dead()) {
            let board = game.refreshed(self.record.code.seed).board;
            self.apply(Step { at, action: Action::Link(link::Action::Refresh(board)) });
        }
    }
}
