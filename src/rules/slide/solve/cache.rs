//! Keeps pattern tables in memory and in a store, which is given the tables and their CRC-32.

use std::sync::{Arc, Mutex, MutexGuard, TryLockError};
use std::time::Duration;
use std::{fmt, thread};

use super::patterns::Partition;

/// Between two looks at whether another thread has finished its build.
const PAUSE: Duration = Duration::from_millis(3);
const NO_PANIC: &str = "a panic ends the program";

/// Where the tables are kept from one run to the next. What it gives back is checked.
pub trait TableStore: Send + Sync {
    /// What was written last, if it has this length.
    fn read(&self, length: usize) -> Option<Vec<u8>>;

    fn write(&self, bytes: &[u8]);
}

pub struct Cache {
    pub partition: Partition,
    store: Option<Box<dyn TableStore>>,
    loaded: Mutex<Option<Arc<Vec<u8>>>>,
    /// Held while reading or building. `loaded` is not, so that [`Cache::release`] never waits.
    loading: Mutex<()>,
}

impl Cache {
    pub fn new(partition: Partition, store: Option<Box<dyn TableStore>>) -> Self {
        Self {
            partition,
            store,
            loaded: Mutex::default(),
            loading: Mutex::default(),
        }
    }

    pub fn is_loaded(&self) -> bool {
        self.slot().is_some()
    }

    /// From memory, else from a sound store, else built anew. `None` if it is told to stop.
    pub fn tables(&self, keep_going: &mut dyn FnMut() -> bool) -> Option<Arc<Vec<u8>>> {
        let _turn = loop {
            match self.loading.try_lock() {
                Err(TryLockError::WouldBlock) if keep_going() => thread::sleep(PAUSE),
                Err(TryLockError::WouldBlock) => return None,
                turn => break turn.expect(NO_PANIC),
            }
        };
        if let Some(tables) = self.slot().clone() {
            return Some(tables);
        }
        let tables = self.read().or_else(|| self.build(keep_going))?;
        Some(self.slot().insert(Arc::new(tables)).clone())
    }

    pub fn release(&self) {
        self.slot().take();
    }

    fn slot(&self) -> MutexGuard<'_, Option<Arc<Vec<u8>>>> {
        self.loaded.lock().expect(NO_PANIC)
    }

    fn read(&self) -> Option<Vec<u8>> {
        let length = self.partition.bytes() + size_of::<u32>();
        let bytes = self.store.as_ref()?.read(length)?;
        let (tables, checksum) = bytes.split_last_chunk()?;
        (*checksum == self.checksum(tables)).then_some(bytes)
    }

    fn build(&self, keep_going: &mut dyn FnMut() -> bool) -> Option<Vec<u8>> {
        let mut bytes = self.partition.build(keep_going)?;
        let checksum = self.checksum(&bytes);
        bytes.reserve_exact(checksum.len());
        bytes.extend(checksum);
        if let Some(store) = &self.store {
            store.write(&bytes);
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
        shown
            .field("partition", &self.partition)
            .finish_non_exhaustive()
    }
}
