//! Keeps pattern tables in memory and on disk. The file is the tables and then their CRC-32.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, TryLockError};
use std::time::Duration;
use std::{fmt, fs, thread};

use super::patterns::Partition;
use crate::formats::text;

pub const FILE_NAME: &str = "slide-tables-1.bin";
/// Between two looks at whether another thread has finished its build.
const PAUSE: Duration = Duration::from_millis(3);

pub struct Cache {
    pub partition: Partition,
    file: Option<PathBuf>,
    loaded: Mutex<Option<Arc<Vec<u8>>>>,
    /// Held while reading or building. `loaded` is not, so that [`Cache::release`] never waits.
    loading: Mutex<()>,
}

impl Cache {
    pub fn new(partition: Partition, folder: Option<PathBuf>) -> Self {
        Self {
            partition,
            file: folder.map(|folder| folder.join(FILE_NAME)),
            loaded: Mutex::default(),
            loading: Mutex::default(),
        }
    }

    pub fn is_loaded(&self) -> bool {
        self.slot().is_some()
    }

    /// From memory, else from a sound file, else built anew. `None` if it is told to stop.
    pub fn tables(&self, keep_going: &mut dyn FnMut() -> bool) -> Option<Arc<Vec<u8>>> {
        let _turn = loop {
            match self.loading.try_lock() {
                Err(TryLockError::WouldBlock) if keep_going() => thread::sleep(PAUSE),
                Err(TryLockError::WouldBlock) => return None,
                turn => break turn,
            }
        };
        if let Some(tables) = self.slot().clone() {
            return Some(tables);
        }
        let stored = self.file.as_deref().and_then(|file| self.read(file));
        let tables = stored.or_else(|| self.build(keep_going))?;
        Some(self.slot().insert(Arc::new(tables)).clone())
    }

    pub fn release(&self) {
        self.slot().take();
    }

    fn slot(&self) -> MutexGuard<'_, Option<Arc<Vec<u8>>>> {
        self.loaded.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn read(&self, file: &Path) -> Option<Vec<u8>> {
        let length = self.partition.bytes() + size_of::<u32>();
        if fs::metadata(file).ok()?.len() != length as u64 {
            return None;
        }
        let bytes = fs::read(file).ok()?;
        let (tables, checksum) = bytes.split_last_chunk()?;
        (*checksum == self.checksum(tables)).then_some(bytes)
    }

    fn build(&self, keep_going: &mut dyn FnMut() -> bool) -> Option<Vec<u8>> {
        let mut bytes = self.partition.build(keep_going)?;
        let checksum = self.checksum(&bytes);
        bytes.reserve_exact(checksum.len());
        bytes.extend(checksum);
        if let Some(file) = &self.file {
            // Where nothing can be written, the next run only has to build them again.
            text::write_atomically(file, &bytes).ok();
        }
        Some(bytes)
    }

    /// Covers the patterns too, so that the tables of other patterns are never taken for ours.
    fn checksum(&self, tables: &[u8]) -> [u8; 4] {
        let mut hasher = crc32fast::Hasher::new();
        hasher.update(&self.partition.patterns.join(&0));
        hasher.update(tables);
        hasher.finalize().to_le_bytes()
    }
}

impl fmt::Debug for Cache {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut shown = f.debug_struct("Cache");
        shown.field("file", &self.file).finish_non_exhaustive()
    }
}
