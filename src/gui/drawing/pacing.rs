//! When the next frame is drawn: at once after a pause, and otherwise at the display's rate.

use std::cell::Cell;
use std::sync::Arc;
use std::time::{Duration, Instant};

use slint::winit_030::winit::window::Window;
use slint::{Timer, TimerMode};

const USUAL_MILLIHERTZ: u32 = 60_000;

pub struct Pacing {
    window: Arc<Window>,
    interval: Cell<Duration>,
    last_frame: Cell<Option<Instant>>,
    /// The player has just done something.
    is_urgent: Cell<bool>,
    timer: Timer,
}

impl Pacing {
    pub fn new(window: Arc<Window>) -> Self {
        let pacing = Self {
            window,
            interval: Cell::default(),
            last_frame: Cell::new(None),
            is_urgent: Cell::new(false),
            timer: Timer::default(),
        };
        pacing.follow_display();
        pacing
    }

    pub fn follow_display(&self) {
        let rate = self.window.current_monitor().and_then(|it| it.refresh_rate_millihertz());
        // Remote and virtual displays may say 0 or 1 Hz.
        let rate = rate.filter(|&it| it >= 20_000).unwrap_or(USUAL_MILLIHERTZ);
        self.interval.set(Duration::from_secs(1000) / rate);
    }

    pub fn ask_for_frame(&self) {
        let since = self.last_frame.get().map_or(Duration::MAX, |it| it.elapsed());
        let wait = self.interval.get().saturating_sub(since);
        if wait.is_zero() || self.is_urgent.get() {
            self.window.request_redraw();
        } else if !self.is_waiting() {
            let window = self.window.clone();
            self.timer.start(TimerMode::SingleShot, wait, move || window.request_redraw());
        }
    }

    /// The answer to a click or a key does not wait.
    pub fn hurry(&self) {
        self.is_urgent.set(true);
        if self.is_waiting() {
            self.timer.stop();
            self.window.request_redraw();
        }
    }

    pub fn is_waiting(&self) -> bool {
        self.timer.running()
    }

    pub fn note_frame(&self) {
        self.last_frame.set(Some(Instant::now()));
        self.is_urgent.set(false);
    }
}
