//! What a screen may be told by the menus, the keys or another screen. An input that only one
//! screen has is a method of that screen instead.

use std::path::PathBuf;

use super::mode_choice::ModeChoice;
use super::opening::{FileRequest, Opened, Pasted};
use crate::game::versus::Recorded;
use crate::game::{Mode, Record};
use crate::i18n::Message;
use crate::session::{Control, Intent};
use crate::store::Profile;

/// For the screen on top, and no other.
#[derive(Clone, Copy, Debug)]
pub enum Command {
    /// The button that goes on, such as Start or Play.
    Yes,
    Restart,
    Pause,
    Undo,
    Redo,
    /// From the one person at this screen, or the first of two.
    Intent(Intent),
    Control(Control),
    Choose(ModeChoice),
    Watch,
    Review,
    Race,
    Export,
}

/// Offered to each screen from the top down, until one takes it. The shell takes what is left.
#[derive(Clone, Debug)]
pub enum Request {
    NewGame,
    Home,
    Daily,
    /// The lobby, set up for the saved shared board of this mode.
    Share(Mode),
    Leaderboard,
    Profiles,
    /// To the unfinished game that is open beneath other screens.
    ReturnToGame,
    /// The profile is about to watch this deal.
    Seen(Box<Record>),
    /// Closes every play screen. An unfinished game stays in the store.
    PutGamesAway,
    /// The player has turned to a file or to quitting, so a game that takes time pauses.
    Away,
    FocusLost,
    Paste,
    Pasted(Pasted),
    NothingToPaste,
    AskForFile(FileRequest),
    UseFile {
        request: FileRequest,
        path: PathBuf,
        is_typed: bool,
    },
    Opened(Opened),
    Problem(Message),
    /// With whether the next start lets the profile in without its password.
    LogIn(Profile, bool),
    /// A password has been set, and this is the only time that its key is shown.
    SpareKey {
        name: String,
        key: String,
    },
    /// The profile that is logged in.
    DeleteProfile,
    /// A backup has been merged, with this account of it.
    Imported(Message),
    /// The last run ended in a crash, with this log.
    Crashed(String),
    /// Asks first, if that would lose something.
    Quit,
    /// An error is why the command line's wish cannot be met.
    Exit(Result<(), Message>),
    /// The window has closed, so a screen may wait a moment for its last words to go out.
    ShutDown,
}

impl Request {
    pub fn export(recorded: Recorded) -> Self {
        Self::AskForFile(FileRequest::Export(recorded))
    }
}
