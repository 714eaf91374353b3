//! The boards of one session as the window has them, and what they wear.

use super::board::Board;
use crate::app::live::{Live, Solves};
use crate::app::services::{Look, WeakToken};
use crate::formats::settings::Settings;
use crate::game::GameRef;
use crate::game::averages::Metric;
use crate::gui::ImageCache;
use crate::gui::image_cache::LookId;
use crate::i18n::Language;
use crate::rules::link;

#[derive(Default)]
pub struct Seats {
    pub boards: Vec<Board>,
    pub look: LookId,
    /// The board whose open pairs the window has counted.
    pub counted: Option<link::Board>,
    /// What the window's session list was made from.
    pub solves: Option<(Solves, Metric, Language)>,
    /// What the rows of the options beside a sliding board were made from.
    pub options: Option<(Settings, Language)>,
    pub has_announced_result: bool,
    session: WeakToken,
    /// The key that the look was prepared for.
    dressed: Option<String>,
}

impl Seats {
    /// Tells whether the session is a new one, which gets new boards.
    pub fn take(&mut self, live: &Live, seats: usize) -> bool {
        let is_new = std::mem::replace(&mut self.session, live.token()) != self.session;
        if is_new {
            self.boards = (0..seats).map(|_| Board::default()).collect();
            (self.dressed, self.has_announced_result) = (None, false);
        }
        is_new
    }

    pub fn dress(&mut self, key: &str, look: &Look, game: GameRef, images: &mut ImageCache) {
        if self.dressed.as_deref() != Some(key) && !matches!(look, Look::Loading) {
            images.forget_look(self.look);
            self.look = images.add_look(look, game);
            self.dressed = Some(key.to_owned());
        }
    }

    /// Another page shows. The look is kept while its session waits beneath that.
    pub fn hide(&mut self, images: &mut ImageCache) {
        self.keep_effects(|_| false);
        if !self.session.is_alive() {
            images.forget_look(self.look);
        }
    }

    pub fn keep_effects(&mut self, is_kept: impl Fn(i32) -> bool) {
        self.boards.iter_mut().for_each(|board| board.effects.keep(&is_kept));
    }
}
