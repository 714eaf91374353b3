//! The timer thread. It only wakes the window, and sleeps while nothing is running.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use crate::app::services::Waker;
use crate::rules::Millis;

/// The thread ends when this is dropped.
pub struct Ticker(Sender<Option<Instant>>);

impl Ticker {
    pub fn start(wake: Waker) -> Self {
        let (sender, alarms) = mpsc::channel::<Option<Instant>>();
        let keep_time = move || {
            let mut alarm: Option<Instant> = None;
            loop {
                let next = match alarm {
                    Some(due) => alarms.recv_timeout(due.saturating_duration_since(Instant::now())),
                    None => alarms.recv().map_err(RecvTimeoutError::from),
                };
                alarm = match next {
                    Ok(alarm) => alarm,
                    Err(RecvTimeoutError::Timeout) => {
                        wake();
                        None
                    }
                    Err(RecvTimeoutError::Disconnected) => return,
                };
            }
        };
        thread::Builder::new().name("timer".into()).spawn(keep_time).ok();
        Self(sender)
    }

    /// Replaces the one alarm. The window sets the next when it has woken, so wakes never pile up.
    pub fn wake_after(&self, delay: Option<Millis>) {
        let due = delay.map(|delay| Instant::now() + Duration::from_millis(delay));
        self.0.send(due).ok();
    }
}
