//! The session on screen, with what surrounds it but is no part of the match.

use chrono::NaiveDate;

use super::versus::Screening;
use super::{Leaderboard, Look, Reviewing};
use crate::formats::settings::{Panel, Settings};
use crate::game::achievements::Achievement;
use crate::game::progress::Best;
use crate::game::{CHAPTER_LEVELS, Replay, Standing};
use crate::rules::link::Status;
use crate::session::{Person, Session};
use crate::store::{Entry, Placing, ProfileId, Save, Statistics};

pub struct Table {
    /// Differs from that of every earlier table.
    pub serial: u64,
    pub session: Session,
    pub look: Look,
    /// The key that the look was chosen by.
    pub look_key: String,
    /// These four are learnt once the result is stored.
    pub placing: Option<Placing>,
    pub statistics: Option<Statistics>,
    pub gained: Vec<Achievement>,
    /// The household's ranking, if it is a daily deal.
    pub day_ranking: Vec<Entry>,
    pub reviewing: Option<Reviewing>,
    pub(super) owner: ProfileId,
    pub(super) origin: Origin,
}

/// What was there before, where the player may want it back.
pub(super) enum Origin {
    None,
    Leaderboard(Leaderboard),
    /// The finished game that is being watched.
    Result(Box<Table>),
    /// The game that a reset, or the next scramble, put aside.
    Reset(Box<Save>),
    /// The level is being tried, and nothing of the game is stored.
    Editor,
    /// A position of this review is being tried, and nothing is stored either.
    Review(Box<Table>),
    /// The match, of which this seat is being reviewed.
    Match(Box<Screening>, usize),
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
            gained: Vec::new(),
            day_ranking: Vec::new(),
            reviewing: None,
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
        matches!(self.origin, Origin::Editor | Origin::Review(_))
    }

    pub fn is_from_editor(&self) -> bool {
        matches!(self.origin, Origin::Editor)
    }

    /// The match that the game is from.
    pub fn screening(&self) -> Option<&Screening> {
        Some(self.seat_in_match()?.0)
    }

    pub fn seat_in_match(&self) -> Option<(&Screening, usize)> {
        match &self.origin {
            Origin::Match(screening, seat) => Some((screening, *seat)),
            _ => None,
        }
    }

    /// What may stand beside a sliding board. The coach comes last, so that no arrow key passes
    /// over it and makes the game assisted.
    pub fn panels(&self) -> &'static [Panel] {
        let mode = self.session.mode();
        match self.player().and_then(|player| player.game().slide()) {
            Some(_) if mode.lesson().is_some() => &[Panel::Coach],
            Some(_) if self.session.seats().len() > 1 => &[Panel::Picture],
            Some(_) if self.is_trial() || !mode.family().is_ranked() => {
                &[Panel::Picture, Panel::Coach]
            }
            Some(game) if game.rules().is_blind => &[Panel::Picture, Panel::Session],
            Some(_) => &[Panel::Picture, Panel::Session, Panel::Coach],
            None => &[Panel::Picture],
        }
    }

    pub fn panel(&self, settings: &Settings) -> Panel {
        let (panels, chosen) = (self.panels(), settings.sliding.panel);
        if panels.contains(&chosen) && !settings.simple_look {
            chosen
        } else {
            panels[0]
        }
    }

    pub fn daily_date(&self) -> Option<NaiveDate> {
        self.session.first().record().code.daily_date()
    }

    /// Whether the player has just won the last stage, or the last level of a chapter.
    pub fn is_finale(&self) -> bool {
        let game = self.player().and_then(|player| player.game().link());
        let ends_chapter = self
            .session
            .mode()
            .level()
            .is_some_and(|level| level % CHAPTER_LEVELS == 0);
        game.is_some_and(|game| game.status() == Status::Won && (game.stage() > 0 || ends_chapter))
            && !self.is_trial()
            && !self.is_void()
    }

    /// Whether the result has beaten an earlier best, and is not just the first.
    pub fn is_record(&self) -> bool {
        self.placing
            .is_some_and(|placing| placing.personal_best && placing.best != Best::default())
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
            Origin::Result(behind) | Origin::Review(behind) => behind.find(serial),
            _ => None,
        }
    }
}
