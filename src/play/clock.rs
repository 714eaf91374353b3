//! A stopwatch that is told the time, so that tests can tell it any.

use super::Millis;

#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    banked: Millis,
    running_since: Option<Millis>,
}

impl Clock {
    pub fn stopped_at(played: Millis) -> Self {
        Self {
            banked: played,
            running_since: None,
        }
    }

    /// The time played. Here and below, `now` is a reading of a monotonic clock.
    pub fn read(&self, now: Millis) -> Millis {
        self.banked
            + self
                .running_since
                .map_or(0, |since| now.saturating_sub(since))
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
