//! The boards of one table or round as the window has them, and what they wear.

use super::boards::Board;
use crate::app::Look;
use crate::gui::image_cache::{ImageCache, LookId};
use crate::session::Session;

#[derive(Default)]
pub struct Seats {
    pub boards: Vec<Board>,
    pub look: LookId,

    /// Of the table or round.
    serial: u64,
    /// The serial and key that the look was prepared for.
    dressed: Option<(u64, String)>,
}

impl Seats {
    /// Tells whether the session is a new one, which gets new boards.
    pub fn take(&mut self, serial: u64, session: &Session) -> bool {
        let is_new = std::mem::replace(&mut self.serial, serial) != serial;
        if is_new {
            self.boards = session.seats().iter().map(|_| Board::default()).collect();
        }
        is_new
    }

    pub fn dress(&mut self, key: &str, look: &Look, session: &Session, images: &mut ImageCache) {
        let wanted = Some((self.serial, key.to_owned()));
        if self.dressed != wanted && !matches!(look, Look::Loading) {
            images.forget_look(self.look);
            (self.dressed, self.look) = (wanted, images.add_look(look, session.first().game()));
        }
    }

    pub fn undress(&mut self, images: &mut ImageCache) {
        images.forget_look(self.look);
        self.dressed = None;
    }

    pub fn end_flash(&mut self, ended: i32) {
        (self.boards.iter_mut()).for_each(|board| board.effects.keep(|id| id != ended));
    }
}
