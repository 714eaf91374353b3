//! Where the game's files are, and the lock that keeps a second window off them.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use directories::ProjectDirs;

use super::ids::ProfileId;
use crate::i18n::{Message, msg};

/// Starts the name of a database that has been set aside.
pub(super) const DAMAGED: &str = "linkslide-damaged-";

/// How the names of the game's own files and folders start.
#[cfg(unix)]
const OWN_NAMES: [&str; 15] = [
    "albums",
    "backups",
    "cache",
    "crash.log",
    "draft",
    "handovers",
    "levels",
    "linkslide.db",
    DAMAGED,
    "locks.json",
    "profiles",
    "run.log",
    "settings.toml",
    "transfers",
    "window.lock",
];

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
            return Ok(Self::all_in(data));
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

    pub(super) fn all_in(data: PathBuf) -> Self {
        Self { config: data.clone(), cache: data.join("cache"), data }
    }

    pub fn settings(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    /// What a profile has changed of the settings.
    pub fn own_settings(&self, profile: ProfileId) -> PathBuf {
        self.config.join("profiles").join(format!("{}.toml", profile.0))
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

    /// Where drafts from other computers wait for their turn, after the one in hand.
    pub fn drafts(&self) -> impl Iterator<Item = PathBuf> {
        let waiting = (2..).map(|number: u32| self.data.join(format!("draft-{number}.json")));
        [self.draft()].into_iter().chain(waiting)
    }

    /// Those that are there, the one in hand first.
    pub fn existing_drafts(&self) -> Vec<PathBuf> {
        let mut drafts = listing(&self.data);
        drafts.retain(|path| is_draft(&last_name(path)));
        drafts.sort_by_key(|path| *path != self.draft());
        drafts
    }

    /// Where deleted levels can be brought back from.
    pub fn deleted_levels(&self) -> PathBuf {
        self.levels().join("deleted")
    }

    pub fn cache(&self) -> PathBuf {
        self.cache.clone()
    }

    pub fn album(&self, profile: ProfileId) -> PathBuf {
        self.albums().join(profile.0.to_string())
    }

    /// The profiles that have an album.
    pub(super) fn album_owners(&self) -> Vec<ProfileId> {
        let names = listing(&self.albums()).into_iter().map(|it| last_name(&it));
        names.filter_map(|it| it.parse().ok().map(ProfileId)).collect()
    }

    fn albums(&self) -> PathBuf {
        self.data.join("albums")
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

    pub(super) fn handovers(&self) -> PathBuf {
        self.data.join("handovers")
    }

    pub(super) fn run_log(&self) -> PathBuf {
        self.data.join("run.log")
    }

    pub fn crash_log(&self) -> PathBuf {
        self.data.join("crash.log")
    }

    pub(super) fn way_back(&self) -> PathBuf {
        self.data.join("room.json")
    }

    pub(super) fn locks(&self) -> PathBuf {
        self.data.join("locks.json")
    }

    /// Holds a folder for each import or export that is under way.
    pub(super) fn transfers(&self) -> PathBuf {
        self.data.join("transfers")
    }

    pub(super) fn damaged_files(&self) -> Vec<PathBuf> {
        let mut files = listing(&self.data);
        files.retain(|path| last_name(path).starts_with(DAMAGED));
        files
    }

    /// Takes from the system's other users what earlier releases let them read. A folder that was
    /// named, and has other things in it, is not the game's to close: only its own files there are.
    #[cfg(unix)]
    pub(super) fn make_private(&self) {
        let is_own = |path: &PathBuf| OWN_NAMES.iter().any(|it| last_name(path).starts_with(it));
        if !self.are_chosen() {
            return [&self.data, &self.config, &self.cache]
                .into_iter()
                .for_each(|folder| close_to_others(folder));
        }
        let (own, other): (Vec<_>, Vec<_>) = listing(&self.data).into_iter().partition(is_own);
        own.iter().for_each(|path| close_to_others(path));
        if other.is_empty() {
            close_to_others(&self.data);
        }
    }

    /// Windows keeps a user's own folders from the others.
    #[cfg(not(unix))]
    pub(super) fn make_private(&self) {}
}

/// It follows no link within, and does not look into a folder that is closed already.
#[cfg(unix)]
fn close_to_others(path: &Path) {
    use std::os::unix::fs::PermissionsExt;
    const OTHERS: u32 = 0o077;
    const SHARED_BY_ALL: u32 = 0o1000;
    let mode = fs::metadata(path).map_or(0, |facts| facts.permissions().mode());
    if mode & OTHERS != 0 && mode & SHARED_BY_ALL == 0 {
        let inner = listing(path).into_iter().filter(|it| !it.is_symlink());
        inner.for_each(|path| close_to_others(&path));
        fs::set_permissions(path, fs::Permissions::from_mode(mode & !OTHERS)).ok();
    }
}

/// `draft.json`, or one with a number.
pub(super) fn is_draft(name: &str) -> bool {
    let number = name.strip_prefix("draft-").and_then(|it| it.strip_suffix(".json"));
    name == "draft.json" || number.is_some_and(|it| it.parse::<u32>().is_ok())
}

/// Sorted, and empty for what is no folder.
pub(super) fn listing(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

pub(super) fn last_name(path: &Path) -> String {
    let name = path.file_name().unwrap_or_default();
    name.to_string_lossy().into_owned()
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

    pub(super) fn is_held(folders: &Folders) -> bool {
        folders.window_lock().exists() && Self::take(folders).is_err()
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
