//! A folder for an import or an export that is under way. It goes when that ends, and tells the
//! next start what to finish or clear up if the program ends first.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use crate::store::folders::{Folders, last_name, listing};
use crate::store::ids;

/// Held for as long as the work goes on. The system lets go of it however the program ends.
const LOCK: &str = "lock";
/// Names the folder in which an export has its partial files.
const TARGET: &str = "target";
/// Its being there means that an import has begun to change things, and must be finished.
const BEGUN: &str = "begun";

pub(super) struct Workspace {
    pub path: PathBuf,
    lock: Option<File>,
    target: Option<PathBuf>,
}

impl Workspace {
    pub fn for_import(folders: &Folders) -> io::Result<Self> {
        let mut workspace = Self::unmade(folders);
        workspace.make()?;
        Ok(workspace)
    }

    /// An export also works from a data folder that is full or read-only, and then leaves no note.
    pub fn for_export(folders: &Folders, target: &Path) -> Self {
        let mut workspace = Self::unmade(folders);
        workspace.target = Some(target.into());
        let note = target.to_string_lossy();
        let made = workspace.make();
        made.and_then(|()| fs::write(workspace.path.join(TARGET), &*note)).ok();
        workspace
    }

    /// Those whose program has ended. Dropping one clears it up, unless it has begun.
    pub fn abandoned(folders: &Folders) -> Vec<Self> {
        let take = |path: PathBuf| {
            Some(Self {
                lock: Some(lock(&path).ok()?),
                target: fs::read_to_string(path.join(TARGET)).ok().map(Into::into),
                path,
            })
        };
        let paths = listing(&folders.transfers()).into_iter();
        paths.filter_map(take).collect()
    }

    /// Beside an export's file: the archive that is to take its name, and the database for it.
    pub fn partial_files(&self) -> [PathBuf; 2] {
        let (target, name) = (self.target.as_ref(), last_name(&self.path));
        let folder = target.unwrap_or(&self.path);
        ["zip", "db"].map(|kind| folder.join(format!(".linkslide-{name}-{kind}.partial")))
    }

    pub fn has_begun(&self) -> bool {
        self.path.join(BEGUN).exists()
    }

    pub fn begin(&self) -> io::Result<()> {
        File::create(self.path.join(BEGUN))?.sync_all()
    }

    pub fn end(&self) {
        fs::remove_file(self.path.join(BEGUN)).ok();
    }

    fn unmade(folders: &Folders) -> Self {
        Self { path: folders.transfers().join(ids::stamp().to_string()), lock: None, target: None }
    }

    fn make(&mut self) -> io::Result<()> {
        fs::create_dir_all(&self.path)?;
        self.lock = Some(lock(&self.path)?);
        Ok(())
    }
}

impl Drop for Workspace {
    fn drop(&mut self) {
        for file in self.partial_files() {
            fs::remove_file(file).ok();
        }
        // Closing would not be enough while a child process that is just starting shares the file.
        self.lock.take().inspect(|lock| drop(lock.unlock()));
        if !self.has_begun() {
            fs::remove_dir_all(&self.path).ok();
            self.path.parent().map(fs::remove_dir);
        }
    }
}

fn lock(workspace: &Path) -> io::Result<File> {
    let file = File::create(workspace.join(LOCK))?;
    match file.try_lock() {
        Err(fs::TryLockError::WouldBlock) => Err(io::ErrorKind::WouldBlock.into()),
        // Some network drives have no locks.
        _ => Ok(file),
    }
}
