//! Where the game's files are, and the lock that keeps a second window off them.

use std::fs::{self, File, TryLockError};
use std::path::PathBuf;

use directories::ProjectDirs;

use super::ids::ProfileId;
use crate::i18n::{Message, msg};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Folders {
    pub data: PathBuf,
    config: PathBuf,
    cache: PathBuf,
}

impl Folders {
    /// The platform's usual folders, or `data_dir` for everything. Creates none.
    pub fn find(data_dir: Option<PathBuf>) -> Result<Self, Message> {
        if let Some(data) = data_dir {
            return Ok(Self {
                config: data.clone(),
                cache: data.join("cache"),
                data,
            });
        }
        let usual = ProjectDirs::from("", "", "Linkslide").ok_or_else(|| {
            msg!("There is no home folder to keep games in. Name a folder with --data-dir.")
        })?;
        Ok(Self {
            data: usual.data_dir().into(),
            config: usual.config_dir().into(),
            cache: usual.cache_dir().into(),
        })
    }

    pub fn settings(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    /// What a profile has changed of the settings.
    pub fn own_settings(&self, profile: ProfileId) -> PathBuf {
        self.config
            .join("profiles")
            .join(format!("{}.toml", profile.0))
    }

    /// Whether they were named, in place of the platform's usual ones.
    pub fn are_chosen(&self) -> bool {
        self.cache == self.data.join("cache")
    }

    pub fn levels(&self) -> PathBuf {
        self.data.join("levels")
    }

    /// The level that is being made.
    pub fn draft(&self) -> PathBuf {
        self.data.join("draft.json")
    }

    pub fn cache(&self) -> PathBuf {
        self.cache.clone()
    }

    pub fn album(&self, profile: ProfileId) -> PathBuf {
        self.data.join("albums").join(profile.0.to_string())
    }

    pub fn database(&self) -> PathBuf {
        self.data.join("linkslide.db")
    }

    pub(super) fn backups(&self) -> PathBuf {
        self.data.join("backups")
    }

    pub(super) fn offers(&self) -> PathBuf {
        self.data.join("backups-on-offer.txt")
    }

    pub(super) fn window_lock(&self) -> PathBuf {
        self.data.join("window.lock")
    }
}

/// Held while the window is open. The system lets go of it however the program ends.
#[derive(Debug)]
pub struct WindowLock {
    file: Option<File>,
}

impl WindowLock {
    /// Fails only if another window holds it: where no lock can be made, play goes on without.
    pub fn take(folders: &Folders) -> Result<Self, Message> {
        let path = folders.window_lock();
        let file = fs::create_dir_all(&folders.data)
            .and_then(|()| File::create(&path))
            .or_else(|_| File::open(&path))
            .ok();
        match file.as_ref().map(File::try_lock) {
            Some(Err(TryLockError::WouldBlock)) => Err(msg!(
                "Linkslide is already open in another window, with the data folder {}. Go on in that window, or close it first.",
                &folders.data
            )),
            _ => Ok(Self { file }),
        }
    }
}

impl Drop for WindowLock {
    /// Closing would not be enough while a child process that is just starting shares the file.
    fn drop(&mut self) {
        if let Some(file) = &self.file {
            file.unlock().ok();
        }
    }
}
