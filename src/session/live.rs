//! The time of a game that one person plays: when its clock runs, and what happens as it does.

use super::clock::{Clock, Moment};
use super::effect::{Effect, Notice};
use super::pauses::PauseCounter;
use super::reactions;
use super::seat::{self, Seat};
use crate::rules::Millis;

/// The finest step that any clock on screen shows.
pub(super) const TICK: Millis = 100;
/// In this time a link-match time bar moves about a pixel. Each tick costs a frame.
const CALM_TICK: Millis = 250;
/// From here on, the end is counted down aloud.
const HURRY: Millis = 15_000;
/// A running game is looked at every tick. After a gap this long, the machine was asleep.
const SLEEP: Millis = 3000;

/// The clock runs only while the game takes time and is in view.
pub(super) struct Live {
    /// The time played when the clock was last looked at.
    pub time: Millis,
    pub paused: bool,
    pub pauses: PauseCounter,
    clock: Clock,
}

impl Live {
    pub fn new(played: Millis) -> Self {
        let (pauses, clock) = (PauseCounter::default(), Clock::stopped_at(played));
        Self { time: played, paused: false, pauses, clock }
    }

    pub fn can_pause(&self, seats: &[Seat]) -> bool {
        in_play(seats).next().is_some()
    }

    pub fn next_wake(&self, now: Millis, seats: &[Seat]) -> Option<Millis> {
        let due_in = |seat: &Seat| match seat {
            Seat::Person(person) => person.game().link()?.deadline(),
            Seat::Recording(recording) => recording.next_step_at(),
            Seat::Bot(_) | Seat::Remote(_) => None,
        };
        let due = seats.iter().filter_map(due_in);
        let tick = if seats.iter().all(|seat| self.is_calm(seat)) { CALM_TICK } else { TICK };
        let timed = due
            .map(|at| at.saturating_sub(self.time))
            .chain([tick - self.time % tick])
            .filter(|_| self.clock.is_running());
        let solving = seats.iter().filter_map(|seat| seat.person()?.slide()?.next_move_at());
        timed.chain(solving.map(|at| at.saturating_sub(now))).min()
    }

    /// Whether it shows neither tenths of a second nor a combo that drains.
    fn is_calm(&self, seat: &Seat) -> bool {
        seat.game().link().is_some_and(|game| {
            game.combo(self.time) < 2 && game.time_left(self.time).is_none_or(|left| left > HURRY)
        })
    }

    /// Reads the clock. The time that a machine has slept is not the player's.
    pub fn advance(&mut self, before: Moment, now: Moment, seats: &[Seat]) -> Vec<Effect> {
        if !self.clock.is_running() {
            return Vec::new();
        }
        if now.since(before) > SLEEP {
            self.paused = true;
            return self.set_running(false, before.steady, seats);
        }
        let earlier = std::mem::replace(&mut self.time, self.clock.read(now.steady));
        if self.time / 1000 == earlier / 1000 { Vec::new() } else { self.save_clocks(seats) }
    }

    pub fn run_or_stop(&mut self, in_view: bool, now: Millis, seats: &[Seat]) -> Vec<Effect> {
        let running = in_view && in_play(seats).any(|n| seats[n].game().takes_time());
        self.set_running(running, now, seats)
    }

    pub fn set_running(&mut self, running: bool, now: Millis, seats: &[Seat]) -> Vec<Effect> {
        let stops = self.clock.is_running() && !running;
        self.clock.set_running(running, now);
        if stops { self.save_clocks(seats) } else { Vec::new() }
    }

    /// `is_hidden` says that the player has covered the board or left it.
    pub fn count_pauses(&mut self, is_hidden: bool, seats: &mut [Seat], effects: &mut Vec<Effect>) {
        let Some(person) = seat::people(seats).next() else { return };
        self.pauses.has_told |= self.paused;
        if self.paused || is_hidden || !person.game().takes_time() {
            self.pauses.stop(person, effects);
        } else if self.clock.is_running() {
            self.pauses.start(person, effects);
        }
    }

    /// Brings the rivals' recordings up to the clock. They are seen, but not heard.
    pub fn move_rivals(&self, seats: &mut [Seat]) -> Vec<Effect> {
        // A rival's first slide is at time 0, but must not come before the player's own.
        if self.time == 0 && !self.clock.is_running() {
            return Vec::new();
        }
        let is_racing = in_play(seats).next().is_some();
        let mut effects = Vec::new();
        for (number, recording) in seat::recordings(seats) {
            let events = recording.go_to_time(self.time);
            if is_racing && !events.is_empty() && recording.game().is_over() {
                effects.push(Effect::Notify(Notice::RivalFinished(number)));
            }
            effects.extend(reactions::to_rivals(events, number));
        }
        effects
    }

    fn save_clocks(&self, seats: &[Seat]) -> Vec<Effect> {
        in_play(seats).map(|number| Effect::SaveClock(number, self.time)).collect()
    }
}

/// The seats of the people whose games are not over.
fn in_play(seats: &[Seat]) -> impl Iterator<Item = usize> {
    (0..seats.len()).filter(|&n| seats[n].person().is_some() && !seats[n].game().is_over())
}
