//! Playing a match of Versus, and reading how it stands.

use std::thread;
use std::time::{Duration, Instant};

use linkslide::internals::game::versus::tiles_left;
use linkslide::internals::gui::ui;
use linkslide::internals::rules::Millis;
use linkslide::internals::session::Seat;
use slint::ComponentHandle;

use super::{PATIENCE, Player};

const COUNTDOWN: Millis = 3_000;
const PODIUM_DELAY: Millis = 1_000;

impl Player {
    /// Presses Play in the lobby, and waits for the boards.
    pub fn start_match(&self) {
        self.click("Play");
        self.count_down();
    }

    pub fn count_down(&self) {
        self.wait(COUNTDOWN);
    }

    /// Clears the board before any bot can, and goes on to the places.
    pub fn win_round(&self) {
        self.play_well(usize::MAX, 10);
        self.wait(10);
        self.wait(PODIUM_DELAY);
    }

    /// Makes no move, so that the bots play on alone.
    pub fn lose_round(&self) {
        self.hurry(|| {
            while self.match_view().get_phase() != ui::RoundPhase::Over {
                self.wait(1_000);
            }
        });
        self.wait(PODIUM_DELAY);
    }

    pub fn match_view(&self) -> ui::MatchView<'_> {
        self.window().global()
    }

    /// Of each seat.
    pub fn tiles_left(&self) -> Vec<usize> {
        let left = |seat: &Seat| tiles_left(seat.game());
        self.round(|round| round.session.seats().iter().map(left).collect()).unwrap_or_default()
    }

    /// Lets these windows hear each other until something is so. Their clocks stay far behind
    /// the real one, so that no connection seems silent.
    #[track_caller]
    pub fn talk(players: &[&Self], is_so: impl Fn() -> bool) {
        let start = Instant::now();
        while !is_so() {
            assert!(start.elapsed() < PATIENCE, "it never came to pass");
            players.iter().for_each(|player| player.wait(1));
            thread::sleep(Duration::from_millis(5));
        }
    }
}
