//! The session on screen, with what surrounds it but is no part of the match.

use super::{Leaderboard, Look};
use crate::game::{Replay, Standing};
use crate::session::{Person, Session};
use crate::store::{Placing, ProfileId, Save, Statistics};

pub struct Table {
    /// Differs from that of every earlier table.
    pub serial: u64,
    pub session: Session,
    pub look: Look,
    /// The key that the look was chosen by.
    pub look_key: String,
    /// These two are learnt once the result is stored.
    pub placing: Option<Placing>,
    pub statistics: Option<Statistics>,
    pub(super) owner: ProfileId,
    pub(super) origin: Origin,
}

/// What was there before, where the player may want it back.
pub(super) enum Origin {
    None,
    Leaderboard(Leaderboard),
    /// The finished game that is being watched.
    Result(Box<Table>),
    /// The game that a reset put aside.
    Reset(Box<Save>),
    /// The level is being tried, and nothing of the game is stored.
    Editor,
}

impl Table {
    pub(super) fn new(serial: u64, session: Session, owner: ProfileId, origin: Origin) -> Self {
        Self {
            serial,
            session,
            look: Look::Loading,
            look_key: String::new(),
            placing: None,
            statistics: None,
            owner,
            origin,
        }
    }

    /// Whether its tiles or its picture are there to be shown.
    pub fn is_loaded(&self) -> bool {
        !matches!(self.look, Look::Loading)
    }

    /// The one who plays here, unless the match is watched.
    pub fn player(&self) -> Option<&Person> {
        self.session.first().person()
    }

    /// The player's own game, not yet over.
    pub fn is_in_play(&self) -> bool {
        self.player().is_some_and(|player| !player.game().is_over())
    }

    pub fn is_trial(&self) -> bool {
        matches!(self.origin, Origin::Editor)
    }

    pub fn is_void(&self) -> bool {
        (self.player()).is_some_and(|player| player.standing == Standing::Void)
    }

    pub(super) fn rivals(&self) -> Vec<Replay> {
        let others = self.session.seats()[1..].iter();
        others.filter_map(|seat| seat.replay().cloned()).collect()
    }

    /// The player's game as the store has it.
    pub(super) fn to_save(&self) -> Option<Save> {
        let player = self.player()?;
        Some(Save {
            record: player.record().clone(),
            ms: self.session.time(0),
            standing: player.standing,
            rivals: self.rivals(),
        })
    }

    /// A reset can be undone once there is nothing later to undo.
    pub(super) fn before_reset(&self) -> Option<&Save> {
        let is_first = self.is_in_play() && !self.player()?.abilities().undo;
        match &self.origin {
            Origin::Reset(save) if is_first => Some(save),
            _ => None,
        }
    }

    /// This table, or the one that waits behind it.
    pub(super) fn find(&mut self, serial: u64) -> Option<&mut Self> {
        if self.serial == serial {
            return Some(self);
        }
        match &mut self.origin {
            Origin::Result(behind) => behind.find(serial),
            _ => None,
        }
    }
}
