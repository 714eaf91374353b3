//! Hidden folders in an album, through which an item comes and goes whole.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering};

const DRAFT: &str = ".draft-";

/// How this run's drafts start. A process id would not do: a sandbox gives every run the same.
static OURS: LazyLock<String> = LazyLock::new(|| format!("{DRAFT}{:x}-", rand::random::<u64>()));

/// Removed when it is dropped, unless it has been published.
pub struct Draft(PathBuf);

impl Draft {
    pub fn create(album: &Path) -> io::Result<Self> {
        clear_stale(album);
        let draft = Self(unused_path(album));
        fs::create_dir_all(&draft.0)?;
        Ok(draft)
    }

    pub fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let mut file = File::create(self.0.join(name))?;
        file.write_all(bytes)?;
        file.sync_all()
    }

    pub fn publish(self, id: &str) -> io::Result<()> {
        move_item(&self.0, &self.0.with_file_name(id))
    }
}

impl Drop for Draft {
    fn drop(&mut self) {
        fs::remove_dir_all(&self.0).ok();
    }
}

/// What is already there has the same key, and so the same pictures unless it is damaged.
pub fn move_item(from: &Path, to: &Path) -> io::Result<()> {
    if to.exists() {
        remove_item(to)?;
    } else if let Some(album) = to.parent() {
        fs::create_dir_all(album)?;
    }
    fs::rename(from, to)
}

/// Hides it first, so that half an item is never listed.
pub fn remove_item(item: &Path) -> io::Result<()> {
    let hidden = unused_path(item.parent().unwrap_or(item));
    fs::rename(item, &hidden)?;
    fs::remove_dir_all(hidden)
}

/// Removes what a killed run left behind. Only one run at a time has the data folder.
pub fn clear_stale(album: &Path) {
    for entry in fs::read_dir(album).into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with(DRAFT) && !name.starts_with(&*OURS) {
            fs::remove_dir_all(entry.path()).ok();
        }
    }
}

fn unused_path(album: &Path) -> PathBuf {
    static COUNT: AtomicU64 = AtomicU64::new(0);
    let number = COUNT.fetch_add(1, Ordering::Relaxed);
    album.join(format!("{}{number}", *OURS))
}
