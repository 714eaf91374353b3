//! One game on the table, with all that surrounds it but is no part of its record.

use std::collections::VecDeque;

use super::link_play::Hand;
use super::playback::{Playback, Rival};
use super::slide_play::Coach;
use super::{Input, Look};
use crate::game::{Game, Mode, Record};
use crate::rules::link;
use crate::rules::slide;
use crate::rules::{Clock, Millis};
use crate::store::{Placing, Standing, Statistics};

pub struct Table {
    /// Differs from that of every earlier table.
    pub serial: u64,
    pub record: Record,
    pub game: Game,
    pub standing: Standing,
    pub paused: bool,
    pub look: Look,
    pub hand: Hand,
    pub coach: Coach,
    pub rival: Option<Rival>,
    /// Present when the game is watched, not played.
    pub playback: Option<Playback>,
    pub ending: Ending,
    /// The key that the look was chosen by.
    pub look_key: String,
    pub(super) clock: Clock,
    /// The time played when the clock was last looked at.
    pub(super) time: Millis,
    /// While a search that the player asked for runs, later input waits here in order.
    pub(super) waiting: Option<VecDeque<Input>>,
}

/// What is learnt as a game ends.
#[derive(Default)]
pub struct Ending {
    pub bonus: u32,
    pub placing: Option<Placing>,
    pub statistics: Option<Statistics>,
}

impl Table {
    pub(super) fn new(record: Record, game: Game, standing: Standing, played: Millis) -> Self {
        let time = played.max(game.outcome().ms);
        Self {
            serial: 0,
            record,
            game,
            standing,
            paused: false,
            look: Look::Loading,
            hand: Hand::default(),
            coach: Coach::default(),
            rival: None,
            playback: None,
            ending: Ending::default(),
            look_key: String::new(),
            clock: Clock::stopped_at(time),
            time,
            waiting: None,
        }
    }

    pub fn mode(&self) -> Mode {
        self.record.code.mode
    }

    pub fn link(&self) -> Option<&link::Game> {
        match &self.game {
            Game::Link(game) => Some(game),
            Game::Slide(_) => None,
        }
    }

    pub fn slide(&self) -> Option<&slide::Game> {
        match &self.game {
            Game::Slide(game) => Some(game),
            Game::Link(_) => None,
        }
    }

    /// The time to show.
    pub fn time(&self) -> Millis {
        if self.game.is_over() {
            self.game.outcome().ms
        } else {
            self.time
        }
    }

    /// The player's own game, not yet over.
    pub fn is_in_play(&self) -> bool {
        self.playback.is_none() && !self.game.is_over()
    }

    pub fn is_between_stages(&self) -> bool {
        (self.link()).is_some_and(|game| game.status() == link::Status::BetweenStages)
    }

    /// Whether the rules count time just now.
    pub(super) fn takes_time(&self) -> bool {
        self.is_in_play()
            && !self.is_between_stages()
            && self.slide().is_none_or(slide::Game::has_started)
    }
}
