//! The dialogs, each with what it shows or asks.

use std::path::PathBuf;
use std::sync::Arc;

use chrono::{DateTime, Utc};
use image::RgbaImage;

use super::FileRequest;
use super::transfer::Transfer;
use super::versus::Stake;
use super::workshop::Draft;
use crate::game::versus::Course;
use crate::game::{Family, Mode, Record, Replay};
use crate::i18n::Message;
use crate::images::{Crop, Item};
use crate::rules::{Millis, Size};
use crate::store::{Backup, Profile, SaveSummary};

pub enum Dialog {
    /// Opens at this mode's rules, or else at those of Versus.
    Help(Option<Mode>),
    About,
    /// Home's unfinished games.
    Saves,
    Crop(Cropping),
    /// The two-bend rule, before a first game.
    Rules,
    Options(OptionsTab),
    SlidingOptions,
    /// For each, whether it has been passed.
    Lessons(Vec<bool>),
    /// What to choose before a game of this family.
    Choices(&'static Family),
    /// What a match can be played on, with the player's own levels.
    Courses(Vec<Course>),
    /// A level's goal, stars and special tiles, before its clock starts.
    Briefing,
    /// What a new level can start from.
    Templates,
    /// Those of the level in the editor.
    LevelRules,
    RenameLevel,
    /// A plain board by the rules in the settings.
    Custom {
        problem: Option<Message>,
    },
    Profiles {
        profiles: Vec<Profile>,
        guest_results: u64,
        /// The deleted ones that can be brought back, each until that moment.
        retired: Vec<(Profile, DateTime<Utc>)>,
        /// The one who is chosen sits down beside the player, and takes nobody's place.
        is_seating: bool,
    },
    Form(Form),
    Confirm(Question),
    /// Stands in for the file dialog on a desktop that has none.
    Path {
        request: FileRequest,
        problem: Option<Message>,
    },
    Problems(Vec<Message>),
    Transfer(Transfer),
    QuitDuringTransfer,
    /// Quitting would lose what the disk has not taken.
    Unsaved {
        cause: Message,
        /// It has just been tried again.
        is_again: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OptionsTab {
    General,
    Tiles,
    Scenery,
    Data,
}

/// A photo, and the frame that is being moved over it.
pub struct Cropping {
    pub key: String,
    pub photo: Arc<RgbaImage>,
    pub crop: Crop,
    pub shapes: [Size; 7],
}

pub struct Form {
    pub kind: FormKind,
    pub name_problem: Option<Message>,
    pub password_problem: Option<Message>,
    /// With the new password, or with its repetition.
    pub repeat_problem: Option<Message>,
    /// After too many wrong guesses, the monotonic clock's reading at which the next is allowed.
    pub locked_until: Option<Millis>,
    /// A password is being hashed or checked.
    pub busy: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FormKind {
    LogIn(Profile),
    /// A deleted profile that has a password.
    BringBack(Profile),
    NewProfile,
    EditProfile,
}

pub enum Question {
    /// Whether this may take the place of an unfinished game.
    Replace(Box<Start>, SaveSummary),
    Leave(Stake),
    /// With its name.
    DeleteLevel(String, PathBuf),
    /// Whether the draft of this name may go, for another.
    DropDraft(String, Box<Draft>),
    NewSession,
    DeleteProfile,
    ImportBackup(PathBuf),
    RemovePhoto(Item),
    RemoveTileSet(Item),
    RestoreBackup {
        backup: Backup,
        /// The game asks it by itself, after damage, and needs an answer.
        is_offer: bool,
    },
}

/// A game that is dealt, and waits to begin.
#[derive(Clone, Debug)]
pub struct Start {
    pub record: Record,
    pub rivals: Vec<Replay>,
    pub occasion: Occasion,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occasion {
    /// On one of the screens, perhaps by someone who does not know the rules.
    Chosen,
    /// By `--play`, which goes straight to a running board.
    Launched,
    Restart,
    Other,
}

impl Dialog {
    /// Whether it stays, whatever else the player does, until one of its buttons is pressed.
    pub fn needs_answer(&self) -> bool {
        matches!(
            self,
            Self::Confirm(Question::RestoreBackup { is_offer: true, .. }) | Self::Transfer(_)
        )
    }
}

impl Form {
    pub(super) fn new(kind: FormKind) -> Self {
        Self {
            kind,
            name_problem: None,
            password_problem: None,
            repeat_problem: None,
            locked_until: None,
            busy: false,
        }
    }

    /// The time until the next guess, if there is a wait.
    pub fn wait(&self, now: Millis) -> Option<Millis> {
        self.locked_until?.checked_sub(now).filter(|&ms| ms > 0)
    }
}
