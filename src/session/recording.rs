//! A seat whose moves come from a finished game.

use crate::game::{Action, Event, Game, GameRef, Replay, ReplayError};
use crate::rules::{Millis, Step};

pub struct Recording {
    pub replay: Replay,
    opening: Game,
    game: Game,
    /// How many steps have been applied.
    done: usize,
}

impl Recording {
    pub(super) fn new(replay: Replay) -> Result<Self, ReplayError> {
        let opening = replay.record.unplayed().replay()?;
        Ok(Self { replay, game: opening.clone(), opening, done: 0 })
    }

    pub fn game(&self) -> GameRef<'_> {
        self.game.as_ref()
    }

    pub(super) fn done(&self) -> usize {
        self.done
    }

    pub(super) fn steps(&self) -> usize {
        self.replay.record.steps.len()
    }

    /// The time of the last step that has been applied.
    pub(super) fn time(&self) -> Millis {
        self.replay.record.steps[..self.done].last().map_or(0, |step| step.at)
    }

    pub(super) fn next_step_at(&self) -> Option<Millis> {
        let next = self.replay.record.steps.get(self.done)?;
        Some(next.at.min(self.replay.outcome.ms))
    }

    pub(super) fn go_to_time(&mut self, time: Millis) -> Vec<Event> {
        let steps = &self.replay.record.steps;
        // A time-out may be noted a moment after the deadline, where the game's time ends.
        self.go_to_step(if time < self.replay.outcome.ms {
            steps.partition_point(|step| step.at <= time)
        } else {
            steps.len()
        })
    }

    /// Gives the events on the way there. To go back, it plays again from the opening.
    pub(super) fn go_to_step(&mut self, count: usize) -> Vec<Event> {
        let count = count.min(self.steps());
        if count < self.done {
            (self.game, self.done) = (self.opening.clone(), 0);
        }
        let steps = &self.replay.record.steps[self.done..count];
        self.done = count;
        let apply = |step: &Step<Action>| self.game.apply(step.at, &step.action).ok();
        steps.iter().filter_map(apply).flatten().collect()
    }
}
