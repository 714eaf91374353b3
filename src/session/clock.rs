//! Readings of the time, and a stopwatch that is told the time, so that tests can tell it any.

use chrono::{DateTime, Local, NaiveDate, Utc};

use crate::rules::Millis;

#[derive(Clone, Copy, Debug)]
pub struct Moment {
    /// A monotonic clock's reading.
    pub steady: Millis,
    pub wall: DateTime<Utc>,
}

impl Moment {
    pub fn today(self) -> NaiveDate {
        self.wall.with_timezone(&Local).date_naive()
    }

    /// By whichever clock has gone further: some systems stop the monotonic one in sleep.
    pub fn since(self, before: Self) -> Millis {
        let wall = (self.wall - before.wall).num_milliseconds();
        self.steady.saturating_sub(before.steady).max(wall.try_into().unwrap_or(0))
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    banked: Millis,
    running_since: Option<Millis>,
}

impl Clock {
    pub fn stopped_at(played: Millis) -> Self {
        Self { banked: played, running_since: None }
    }

    /// The time played. Here and below, `now` is a reading of a monotonic clock.
    pub fn read(&self, now: Millis) -> Millis {
        self.banked + self.running_since.map_or(0, |since| now.saturating_sub(since))
    }

    pub fn is_running(&self) -> bool {
        self.running_since.is_some()
    }

    pub fn set_running(&mut self, running: bool, now: Millis) {
        if running != self.is_running() {
            self.banked = self.read(now);
            self.running_since = running.then_some(now);
        }
    }
}
