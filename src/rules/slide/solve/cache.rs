//! Keeps pattern tables in memory and in a store, which is given the tables and their CRC-32.

use std::sync::{Arc, Condvar, Mutex, MutexGuard};
use std::time::Duration;

use super::crew::Crew;
use super::partition::{Layout, Partition, Tables};

/// Between two questions whether to go on waiting for another thread's build.
const PAUSE: Duration = Duration::from_millis(3);

/// Where the tables are kept from one run to the next. What it gives back is checked.
pub trait TableStore: Send + Sync {
    /// What was written last, if it has this length.
    fn read(&self, length: usize) -> Option<Vec<u8>>;

    fn write(&self, bytes: &[u8]);
}

pub struct Cache {
    pub partition: Partition,
    store: Option<Box<dyn TableStore>>,
    /// Never held while reading or building, so that [`Cache::release`] does not wait.
    state: Mutex<State>,
    load_ended: Condvar,
}

#[derive(Default)]
struct State {
    tables: Option<Arc<Tables>>,
    is_loading: bool,
}

impl Cache {
    pub fn new(partition: Partition, store: Option<Box<dyn TableStore>>) -> Self {
        Self { partition, store, state: Mutex::default(), load_ended: Condvar::new() }
    }

    pub fn is_loaded(&self) -> bool {
        self.state().tables.is_some()
    }

    /// From memory, else from a sound store, else built anew. `None` if it is told to stop.
    pub fn tables(&self, keep_going: &mut dyn FnMut() -> bool) -> Option<Arc<Tables>> {
        loop {
            let mut state = self.state();
            if state.tables.is_some() {
                return state.tables.clone();
            }
            if !std::mem::replace(&mut state.is_loading, true) {
                break;
            }
            drop(self.load_ended.wait_timeout(state, PAUSE));
            keep_going().then_some(())?;
        }
        let layout = Layout::new(self.partition);
        let bytes = self.read(&layout).or_else(|| self.build(&layout, keep_going));
        let tables = bytes.map(|bytes| Arc::new(Tables { layout, bytes }));
        *self.state() = State { tables: tables.clone(), is_loading: false };
        self.load_ended.notify_all();
        tables
    }

    pub fn release(&self) {
        self.state().tables = None;
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().expect("a panic ends the program")
    }

    fn read(&self, layout: &Layout) -> Option<Vec<u8>> {
        let length = layout.bytes() + size_of::<u32>();
        let bytes = self.store.as_ref()?.read(length)?;
        let (tables, checksum) = bytes.split_last_chunk()?;
        (*checksum == self.checksum(tables)).then_some(bytes)
    }

    fn build(&self, layout: &Layout, keep_going: &mut dyn FnMut() -> bool) -> Option<Vec<u8>> {
        let mut bytes = layout.build(Crew::default(), keep_going)?;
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
        self.partition.patterns.join(&0).iter().for_each(|&tile| hasher.update(&[tile as u8]));
        hasher.update(tables);
        hasher.finalize().to_le_bytes()
    }
}
