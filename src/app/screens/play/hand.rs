//! The hand that shows a small child what to do. It is the game's own hint, asked for unbidden.

use crate::game::{GameRef, Mode};
use crate::rules::{Cell, Millis};

/// With no progress for this long, a child is stuck.
const PATIENCE: Millis = 8_000;
/// So is one who has slid this many tiles, and come no nearer.
const AIMLESS_MOVES: u32 = 8;
/// Time to see the board, and to see a move end.
const BEAT: Millis = 700;

#[derive(Default)]
pub struct Hand {
    /// When it comes, by the steady clock. `None` while it shows, or nobody can see it.
    due: Option<Millis>,
    /// The least that has been left to do, and the moves made by then.
    nearest: Option<(u32, u32)>,
    /// The moves made when it was last looked at.
    moves: u32,
    /// Of the sliding tile that it last pointed at.
    cell: Option<Cell>,
}

impl Hand {
    pub fn next_wake(&self, now: Millis) -> Option<Millis> {
        self.due.map(|due| due.saturating_sub(now))
    }

    pub fn put_away(&mut self) {
        self.due = None;
    }

    /// Takes note of the game as it stands, and says whether it is time to show a move.
    pub fn is_due(&mut self, mode: Mode, game: GameRef, now: Millis) -> bool {
        let moves = game.outcome().moves;
        let has_moved = std::mem::replace(&mut self.moves, moves) != moves;
        let (left, is_hinted) = match game {
            GameRef::Link(game) => (game.board().count() as u32, game.hint().is_some()),
            GameRef::Slide(game) => (game.board().distance(), game.hint().is_some()),
        };
        let is_nearer = self.nearest.is_none_or(|it| left < it.0);
        let (least, moves_then) = *self.nearest.insert(match self.nearest {
            Some(nearest) if !is_nearer => nearest,
            _ => (left, moves),
        });
        // One slide alone makes no sense, so the hand leads on for as long as it is followed.
        let pointed = std::mem::replace(&mut self.cell, hinted_cell(game));
        let is_followed = game.slide().is_some_and(|it| Some(it.board().gap()) == pointed);
        let is_aimless = has_moved && moves >= moves_then + AIMLESS_MOVES;
        let is_first_sight = moves == 0 && is_first_of_its_game(mode);
        self.due = match self.due {
            _ if is_hinted => None,
            _ if is_followed || is_aimless => Some(now + BEAT),
            None if is_first_sight => Some(now + BEAT),
            Some(due) if !is_nearer => Some(due),
            _ => Some(now + PATIENCE),
        };
        if is_aimless {
            self.nearest = Some((least, moves));
        }
        self.due.is_some_and(|due| due <= now)
    }

    pub fn has_pointed(&mut self, game: GameRef, now: Millis) {
        (self.due, self.cell) = (Some(now + PATIENCE), hinted_cell(game));
    }
}

fn hinted_cell(game: GameRef) -> Option<Cell> {
    let game = game.slide()?;
    Some(game.board().cell_of(game.hint()?))
}

fn is_first_of_its_game(mode: Mode) -> bool {
    mode.step().is_some_and(|step| (1..step).all(|it| Mode::of_step(it).game() != mode.game()))
}
