//! The time of a match of recordings, which whoever watches it controls.

use super::effect::Effect;
use super::input::Control;
use super::reactions;
use super::seat::{self, Seat};
use crate::game::Event;
use crate::rules::Millis;

/// Speeds in per cent, in the order that the speed button goes through them.
const SPEEDS: [Millis; 5] = [100, 200, 400, 800, 50];
const FRAME: Millis = 33;
/// A puzzle's first move is at time 0. Its scramble is shown for this long before it.
const LEAD_IN: Millis = 700;
/// The most that one look at the clock moves on, as after a sleep.
const LONGEST_STRIDE: Millis = 3000;

pub struct Viewer {
    pub playing: bool,
    /// Of the longest game.
    pub length: Millis,
    pub(super) time: Millis,
    speed: usize,
    /// How long the opening position has been shown.
    opening_shown: Millis,
}

impl Viewer {
    pub(super) fn new(seats: &[Seat]) -> Self {
        let times = seats.iter().filter_map(|seat| Some(seat.replay()?.outcome.ms));
        let length = times.max().unwrap_or(0);
        Self { playing: true, length, time: 0, speed: 0, opening_shown: 0 }
    }

    pub fn speed_per_cent(&self) -> Millis {
        SPEEDS[self.speed]
    }

    pub(super) fn next_wake(&self) -> Option<Millis> {
        self.playing.then_some(FRAME)
    }

    pub(super) fn pass_time(&mut self, passed: Millis, seats: &mut [Seat]) -> Vec<Effect> {
        let (passed, first) = (passed.min(LONGEST_STRIDE), seats[0].game());
        let is_leading_in = first.slide().is_some_and(|game| !game.has_started());
        if !self.playing {
            Vec::new()
        } else if is_leading_in && self.opening_shown < LEAD_IN {
            self.opening_shown += passed;
            Vec::new()
        } else {
            self.go_to(self.time + passed * self.speed_per_cent() / 100, seats)
        }
    }

    pub(super) fn control(&mut self, control: Control, seats: &mut [Seat]) -> Vec<Effect> {
        match control {
            Control::NextSpeed => self.speed = (self.speed + 1) % SPEEDS.len(),
            Control::PlayOrPause => {
                self.playing = !self.playing;
                if has_ended(seats) {
                    seat::recordings(seats).for_each(|(_, one)| drop(one.go_to_step(0)));
                    (self.time, self.opening_shown) = (0, 0);
                }
            }
            Control::GoToStep(count) => drop(self.go_to_step(|_| count, seats)),
            Control::StepForward => return self.step(1, seats),
            Control::StepBack => drop(self.step(-1, seats)),
            Control::Seek(share) => {
                let time = self.length as f64 * f64::from(share.clamp(0.0, 1.0));
                self.go_to(time as Millis, seats);
            }
        }
        Vec::new()
    }

    /// Several seats go by the times of all their steps.
    fn step(&mut self, by: isize, seats: &mut [Seat]) -> Vec<Effect> {
        if let Some(effects) = self.go_to_step(|done| done.saturating_add_signed(by), seats) {
            return effects;
        }
        let steps = seats.iter().flat_map(|seat| &seat.record().steps);
        let times = steps.map(|step| step.at.min(self.length));
        let time = if by > 0 {
            times.filter(|&at| at > self.time).min()
        } else {
            times.filter(|&at| at < self.time).max().or(Some(0))
        };
        self.go_to(time.unwrap_or(self.time), seats)
    }

    /// Stops the playback. With several seats it does no more, and gives `None`.
    fn go_to_step(
        &mut self,
        count: impl Fn(usize) -> usize,
        seats: &mut [Seat],
    ) -> Option<Vec<Effect>> {
        self.playing = false;
        let [Seat::Recording(recording)] = seats else {
            return None;
        };
        let events = recording.go_to_step(count(recording.done()));
        self.time = recording.time();
        Some(react(events, 0).collect())
    }

    fn go_to(&mut self, time: Millis, seats: &mut [Seat]) -> Vec<Effect> {
        self.time = time;
        let effects = seat::recordings(seats)
            .flat_map(|(number, recording)| react(recording.go_to_time(time), number))
            .collect();
        self.playing &= !has_ended(seats);
        effects
    }
}

fn has_ended(seats: &[Seat]) -> bool {
    let mut recordings = seats.iter().filter_map(Seat::recording);
    recordings.all(|recording| recording.done() == recording.steps())
}

fn react(events: Vec<Event>, seat: usize) -> impl Iterator<Item = Effect> {
    events.into_iter().flat_map(move |event| reactions::to(event, seat))
}
