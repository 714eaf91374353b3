//! When the clock runs, and what happens as it does.

use super::{App, Look, Screen, Table};
use crate::game::Action;
use crate::rules::Millis;
use crate::rules::link;
use crate::sound::Sound;

/// The finest step that any clock on screen shows.
const TICK: Millis = 100;
/// A running game is looked at every tick. After a gap this long, the machine was asleep.
const SLEEP: Millis = 3000;
const LAST_SECONDS: Millis = 5;

impl App {
    /// How soon the window should act again without being asked to, if at all.
    pub fn next_wake(&self) -> Option<Millis> {
        let table = self.table_in_view()?;
        if let Some(playback) = &table.playback {
            return playback.next_wake();
        }
        let tick = (table.clock.is_running()).then(|| TICK - table.time % TICK);
        let deadline = tick.and_then(|_| table.link()?.time_left(table.time));
        let solver = (table.coach.next_move_at).map(|at| at.saturating_sub(self.now.steady));
        [tick, deadline, solver].into_iter().flatten().min()
    }

    /// The table, unless another screen or a dialog has its place.
    pub(super) fn table_on_screen(&self) -> Option<&Table> {
        let is_uncovered = matches!(self.screen, Screen::Table) && self.dialog.is_none();
        self.table.as_ref().filter(|_| is_uncovered)
    }

    /// The table, if the player can see its board.
    pub fn table_in_view(&self) -> Option<&Table> {
        let table = self.table_on_screen()?;
        (!table.paused && !matches!(table.look, Look::Loading)).then_some(table)
    }

    pub fn toggle_pause(&mut self) {
        if self.abilities().pause
            && let Some(table) = &mut self.table
        {
            table.paused = !table.paused;
        }
    }

    pub fn lose_focus(&mut self) {
        self.peek(false);
        if self.settings.pause_when_away {
            self.pause_if_running();
        }
    }

    pub(super) fn pause_if_running(&mut self) {
        if let Some(table) = self.table.as_mut().filter(|table| table.takes_time()) {
            table.paused = true;
        }
    }

    pub(super) fn advance(&mut self) {
        let before = std::mem::replace(&mut self.now, (self.host.now)());
        let passed = self.now.steady.saturating_sub(before.steady);
        let Some(table) = &mut self.table else {
            return;
        };
        if table.playback.is_some() {
            return self.advance_playback(passed.min(SLEEP));
        }
        if table.clock.is_running() {
            // Some systems stop the monotonic clock in sleep. Then only the wall clock tells.
            let wall_passed = (self.now.wall - before.wall).num_milliseconds();
            if passed.max(wall_passed.try_into().unwrap_or(0)) > SLEEP {
                table.paused = true;
                return self.set_clock(false, before.steady);
            }
            let earlier = std::mem::replace(&mut table.time, table.clock.read(self.now.steady));
            self.pass_time(earlier);
        }
        self.advance_solution();
    }

    fn pass_time(&mut self, earlier: Millis) {
        let Some(table) = &self.table else { return };
        if table.time / 1000 != earlier / 1000 {
            (self.keeper).clock(self.profile.id, table.mode().family(), table.time);
        }
        let Some(game) = table.link() else { return };
        if game.time_left(table.time) == Some(0) {
            self.apply(Action::Link(link::Action::TimeUp));
        } else if last_figure(game, table.time)
            .is_some_and(|now| last_figure(game, earlier) != Some(now))
        {
            self.sound(Sound::Tick);
        }
    }

    pub(super) fn run_or_stop_clock(&mut self) {
        let in_view = self.table_in_view().filter(|_| self.is_shown);
        let running = in_view.is_some_and(Table::takes_time);
        if in_view.is_none()
            && let Some(table) = &mut self.table
        {
            table.coach.next_move_at = None;
            // A key or button that is let go while the board is hidden is never heard of.
            (table.coach.peeking, table.hand.lit) = (false, None);
        }
        if running
            && self
                .table
                .as_ref()
                .is_some_and(|table| !table.clock.is_running())
        {
            // Dealing and reading the store took time, which is not the player's.
            self.now = (self.host.now)();
        }
        self.set_clock(running, self.now.steady);
    }

    pub(super) fn set_clock(&mut self, running: bool, steady: Millis) {
        let Some(table) = &mut self.table else { return };
        let stops = table.clock.is_running() && !running;
        table.clock.set_running(running, steady);
        if stops && table.is_in_play() {
            (self.keeper).clock(self.profile.id, table.mode().family(), table.time);
        }
    }
}

/// The figure being counted down as time runs out: a Stages tick, or else a second.
fn last_figure(game: &link::Game, at: Millis) -> Option<Millis> {
    if game.plan().rules.stages() > 1 {
        return game.countdown(at).map(Millis::from);
    }
    let seconds = game.time_left(at)?.div_ceil(1000);
    (seconds <= LAST_SECONDS).then_some(seconds)
}
