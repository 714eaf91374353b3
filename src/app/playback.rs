//! Watching a record, and racing one.

use super::{App, Leaderboard, Screen, Table};
use crate::game::{Game, Replay};
use crate::rules::Millis;
use crate::store::Standing;

/// Speeds in per cent, in the order that the speed button goes through them.
const SPEEDS: [Millis; 5] = [100, 200, 400, 800, 50];
const FRAME: Millis = 33;
/// A puzzle's first move is at time 0. Its scramble is shown for this long before it.
const LEAD_IN: Millis = 700;

pub struct Playback {
    pub replay: Replay,
    pub playing: bool,
    /// The leaderboard to go back to.
    pub(super) came_from: Option<Leaderboard>,
    /// How many steps have been applied.
    done: usize,
    speed: usize,
    /// How long the opening position has been shown.
    opening_shown: Millis,
}

#[derive(Clone, Copy, Debug)]
pub enum Control {
    PlayOrPause,
    StepBack,
    StepForward,
    NextSpeed,
    /// To this share of the game's time.
    Seek(f32),
}

/// A recorded game whose progress runs beside the player's.
pub struct Rival {
    pub replay: Replay,
    milestones: Vec<(Millis, f32)>,
}

impl Playback {
    pub fn speed_per_cent(&self) -> Millis {
        SPEEDS[self.speed]
    }

    pub(super) fn next_wake(&self) -> Option<Millis> {
        self.playing.then_some(FRAME)
    }
}

impl Rival {
    pub(super) fn new(replay: Replay) -> Self {
        let mut milestones = Vec::new();
        if let Ok(mut game) = Game::new(replay.record.setup.clone()) {
            for step in &replay.record.steps {
                game.apply(step.at, &step.action).ok();
                milestones.push((step.at, game.progress()));
            }
        }
        Self { replay, milestones }
    }

    pub fn progress(&self, at: Millis) -> f32 {
        let passed = self.milestones.partition_point(|&(time, _)| time <= at);
        (self.milestones[..passed].last()).map_or(0.0, |&(_, progress)| progress)
    }
}

impl App {
    /// Shows a record that has been verified.
    pub(super) fn watch(&mut self, replay: Replay) {
        let Ok(game) = Game::new(replay.record.setup.clone()) else {
            return;
        };
        self.keeper.mark_seen(self.profile.id, replay.record.code);
        let mut table = Table::new(replay.record.clone(), game, Standing::Void, 0);
        table.playback = Some(Playback {
            replay,
            playing: true,
            came_from: match std::mem::replace(&mut self.screen, Screen::Table) {
                Screen::Leaderboard(board) => Some(board),
                _ => None,
            },
            done: 0,
            speed: 0,
            opening_shown: 0,
        });
        self.sit_down(table);
    }

    pub fn control_playback(&mut self, control: Control) {
        let Some(table) = &mut self.table else { return };
        let Some(playback) = &mut table.playback else {
            return;
        };
        let (steps, done) = (&table.record.steps, playback.done);
        let time_after = |count: usize| steps[..count].last().map_or(0, |step| step.at);
        match control {
            Control::NextSpeed => playback.speed = (playback.speed + 1) % SPEEDS.len(),
            Control::PlayOrPause => {
                playback.playing = !playback.playing;
                if done == steps.len() {
                    self.show_steps(0, 0, false);
                }
            }
            Control::StepBack | Control::StepForward => {
                playback.playing = false;
                let is_forward = matches!(control, Control::StepForward);
                let count = if is_forward {
                    steps.len().min(done + 1)
                } else {
                    done.saturating_sub(1)
                };
                let time = time_after(count);
                self.show_steps(count, time, is_forward);
            }
            Control::Seek(share) => {
                let length = playback.replay.outcome.ms as f64;
                let time = (length * f64::from(share.clamp(0.0, 1.0))) as Millis;
                self.show_time(time, false);
            }
        }
    }

    pub(super) fn advance_playback(&mut self, passed: Millis) {
        let is_in_view = self.table_in_view().is_some();
        let Some(table) = self.table.as_mut().filter(|_| is_in_view) else {
            return;
        };
        let is_slide = table.slide().is_some();
        let Some(playback) = table.playback.as_mut().filter(|playback| playback.playing) else {
            return;
        };
        if is_slide && playback.done == 0 && playback.opening_shown < LEAD_IN {
            playback.opening_shown += passed;
        } else {
            let time = table.time + passed * playback.speed_per_cent() / 100;
            self.show_time(time, true);
        }
    }

    fn show_time(&mut self, time: Millis, with_effects: bool) {
        let Some(table) = &self.table else { return };
        let Some(playback) = &table.playback else {
            return;
        };
        let steps = &table.record.steps;
        // A time-out may be noted a moment after the deadline, where the game's time ends.
        let count = match time < playback.replay.outcome.ms {
            true => steps.partition_point(|step| step.at <= time),
            false => steps.len(),
        };
        self.show_steps(count, time, with_effects);
    }

    fn show_steps(&mut self, count: usize, time: Millis, with_effects: bool) {
        let Some(table) = &mut self.table else { return };
        let Some(playback) = &mut table.playback else {
            return;
        };
        if count < playback.done
            && let Ok(game) = Game::new(table.record.setup.clone())
        {
            table.game = game;
            (playback.done, playback.opening_shown) = (0, 0);
        }
        let steps = table.record.steps[..count].iter().skip(playback.done);
        let applied = steps.filter_map(|step| table.game.apply(step.at, &step.action).ok());
        let events: Vec<_> = applied.flatten().collect();
        playback.done = count;
        playback.playing &= count < table.record.steps.len();
        table.time = time;
        if with_effects {
            events.into_iter().for_each(|event| self.react(event));
        }
    }
}
