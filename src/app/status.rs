//! What a screen says of itself, and what it is told of its place in the stack.

use crate::game::{Code, Mode};
use crate::rules::Millis;
use crate::session;
use crate::store::Placing;

#[derive(Clone, Copy, Default)]
pub struct Status {
    /// It stays, whatever else the player does, until one of its buttons is pressed.
    pub needs_answer: bool,
    /// The player must leave it on purpose, and cannot wander off: a match, a room or a backup.
    pub is_binding: bool,
    /// Something has been typed or chosen in it, which closing it would lose.
    pub holds_input: bool,
    /// The one that Help, the leaderboard and the statistics open at.
    pub mode: Option<Mode>,
    pub is_versus: bool,
    /// The player's own game in it, unless that is over.
    pub unfinished: Option<Code>,
    /// That game, while its clock runs.
    pub running: Option<Code>,
    /// A pause would make that game practice, so its clock goes on behind a question about it.
    pub keeps_time: bool,
    pub is_about_game: bool,
    /// Of the result that it shows.
    pub placing: Option<(Mode, Placing)>,
    /// How soon it needs to be kept up without being asked.
    pub next_wake: Option<Millis>,
}

/// Which commands can act just now. Menus and buttons are enabled by this.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Abilities {
    /// With `None`, a page allows it and a dialog does not.
    pub new_game: Option<bool>,
    pub restart: bool,
    pub pause: bool,
    pub copy: bool,
    pub challenge: bool,
    pub link: bool,
    pub at_board: session::Abilities,
}

#[derive(Clone, Copy, Default)]
pub struct Surroundings {
    pub is_on_top: bool,
    pub is_under_page: bool,
    pub has_dialog: bool,
    /// The window is there, and no screen is waiting for the disk.
    pub is_settled: bool,
    /// What the stack says as a whole. Where screens differ, the upper one has the word.
    pub all: Status,
}

impl Status {
    pub(super) fn over(self, lower: Self) -> Self {
        Self {
            is_binding: self.is_binding || lower.is_binding,
            holds_input: self.holds_input || lower.holds_input,
            mode: self.mode.or(lower.mode),
            is_versus: self.is_versus || self.mode.is_none() && lower.is_versus,
            unfinished: self.unfinished.or(lower.unfinished),
            running: self.running.or(lower.running),
            keeps_time: self.keeps_time || lower.keeps_time,
            placing: self.placing.or(lower.placing),
            next_wake: self.next_wake.into_iter().chain(lower.next_wake).min(),
            ..self
        }
    }
}
