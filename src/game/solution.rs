//! Between a sliding game's record, and a solution that is only its moves with their times.

use chrono::{DateTime, Utc};

use super::{Action, Game, Record, Replay, ReplayError};
use crate::formats::board::notation::{MOST_MOVES, Reconstruction};
use crate::formats::slidysim::Timed;
use crate::rules::slide::{self, Event, Tile};
use crate::rules::{Millis, Step};

impl Replay {
    /// Nobody's, of a deal that has no steps yet.
    pub fn of_solution(
        mut record: Record,
        moves: &[(Millis, Tile)],
        now: DateTime<Utc>,
    ) -> Result<Self, ReplayError> {
        let step = |&(at, tile)| Step { at, action: Action::Slide(slide::Action::Slide(tile)) };
        record.steps = moves.iter().map(step).collect();
        let outcome = record.replay()?.outcome();
        Ok(Self { profile: String::new(), finished_at: now, outcome, record, is_challenge: false })
    }
}

impl Record {
    /// The game before its first step, if it is a sliding puzzle.
    pub(super) fn sliding_start(&self) -> Option<slide::Game> {
        match self.unplayed().replay() {
            Ok(Game::Slide(game)) => Some(*game),
            _ => None,
        }
    }

    pub(super) fn sliding_actions(&self) -> impl Iterator<Item = (Millis, &slide::Action)> {
        self.steps.iter().filter_map(|step| match &step.action {
            Action::Slide(action) => Some((step.at, action)),
            _ => None,
        })
    }

    /// The moves that count, if they solve one sliding board. The tiles of a slide share its time.
    pub fn timed_solution(&self) -> Option<Timed> {
        let mut game = self.sliding_start()?;
        let mut moves: Vec<(Millis, Tile)> = Vec::new();
        for (at, action) in self.sliding_actions() {
            let before = game.board().clone();
            let events = game.apply(at, action).ok()?;
            moves.truncate(game.moves() as usize);
            if matches!(events[0], Event::Slid { .. }) && *action != slide::Action::Undo {
                let way = before.gap().direction_to(game.board().gap())?;
                let size = before.size();
                let cells =
                    std::iter::successors(Some(before.gap()), |&it| size.neighbour(it, way));
                let tiles = cells.filter_map(|cell| Some((at, before.tile(cell)?)));
                moves.extend(tiles.take(game.moves() as usize - moves.len()));
            }
        }
        let first = moves.first()?.0;
        let is_whole = game.boards() == 1 && game.board().is_solved() && moves.len() <= MOST_MOVES;
        let (times, tiles) = moves.into_iter().map(|(at, tile)| (at - first, tile)).unzip();
        is_whole.then(|| Timed {
            solve: Reconstruction { scramble: game.start().clone(), tiles },
            times,
        })
    }
}
