//! What the game needs from the desktop around it. Tests supply their own.

use std::path::PathBuf;
use std::sync::Arc;

use chrono::{DateTime, Local, NaiveDate, Utc};

use super::Errand;
use crate::i18n::Language;
use crate::rules::{Dice, Millis};
use crate::sound::Sound;

/// Has the window call [`super::App::act`] soon. It may be called from any thread.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

pub struct Host {
    pub now: Box<dyn Fn() -> Moment>,
    pub wake: Waker,
    /// Chooses new deals and surprise pictures.
    pub dice: Dice,
    /// Plays a sound at a volume from 1 to 100.
    pub play: Box<dyn FnMut(Sound, u8)>,
    /// Shows a file dialog, and waits for it.
    pub choose_file: fn(&Errand, Language) -> Chosen,
}

#[derive(Clone, Copy, Debug)]
pub struct Moment {
    /// A monotonic clock's reading.
    pub steady: Millis,
    pub wall: DateTime<Utc>,
}

pub enum Chosen {
    Path(PathBuf),
    Cancelled,
    /// This desktop has no file dialog.
    NoDialog,
}

impl Moment {
    pub fn today(self) -> NaiveDate {
        self.wall.with_timezone(&Local).date_naive()
    }
}
