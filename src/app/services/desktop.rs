//! What the game needs from the desktop around it. Tests supply their own.

use std::io;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};

use image::RgbaImage;

use super::inbox::Waker;
use crate::app::opening::FileRequest;
use crate::i18n::Language;
use crate::rules::Dice;
use crate::session::Moment;
use crate::sound::{Piece, Sound};

/// Runs on a worker: it shows a file dialog, and waits for it.
pub type FileDialog = Box<dyn FnOnce() -> Chosen + Send>;

type PrepareDialog = dyn Fn(&FileRequest, Language) -> FileDialog;

/// A piece and its volume, or silence.
type Music = Option<(Piece, u8)>;

pub struct Desktop {
    pub now: Box<dyn Fn() -> Moment>,
    pub wake: Waker,
    /// Chooses new deals and surprise pictures.
    pub dice: Dice,
    /// Where an open room listens. With a loopback address, no room is announced or searched for.
    pub room_address: SocketAddr,
    /// Plays a sound at a volume from 1 to 100.
    pub play: Box<dyn FnMut(Sound, u8)>,
    /// From now on.
    pub set_music: Box<dyn Fn(Music)>,
    /// Runs on the window's thread, where the dialog can be given its parent.
    pub file_dialog: Box<PrepareDialog>,
    pub copy_text: Box<dyn FnMut(&str)>,
    pub copied_text: Box<dyn Fn() -> String>,
    /// Runs on a worker.
    pub copied_picture: fn() -> Option<RgbaImage>,
    /// Shows a folder in the file manager.
    pub open_folder: fn(&Path) -> io::Result<()>,
    /// What to type in a terminal to run this program.
    pub program: Vec<String>,
}

pub enum Chosen {
    Path(PathBuf),
    Cancelled,
    /// This desktop has no file dialog.
    NoDialog,
}
