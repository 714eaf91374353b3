//! Runs the sessions' searches on workers, and stops them when they are cancelled.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::rules::slide::Solver;
use crate::session::{Answer, Search, SearchId};

/// A table's serial, and the search's id there.
type Key = (u64, SearchId);

pub(super) struct Searches {
    solver: Solver,
    wanted: HashMap<Key, Arc<AtomicBool>>,
    wants_tables: Arc<AtomicBool>,
}

impl Searches {
    pub fn new(solver: Solver) -> Self {
        Self {
            solver,
            wanted: HashMap::new(),
            wants_tables: Arc::default(),
        }
    }

    /// The work to give to a worker.
    pub fn begin(&mut self, key: Key, search: Search) -> impl FnOnce() -> Answer + Send + use<> {
        let wanted = Arc::new(AtomicBool::new(true));
        self.wanted.insert(key, wanted.clone());
        let (solver, tables) = (self.solver.clone(), self.wants_tables.clone());
        move || search.run(&solver, &|| wanted.load(Relaxed), &|| tables.load(Relaxed))
    }

    /// Stops it, unless it has ended by itself.
    pub fn end(&mut self, key: Key) {
        if let Some(wanted) = self.wanted.remove(&key) {
            wanted.store(false, Relaxed);
        }
    }

    /// Gives the work of freeing the solver's tables, when they stop being wanted.
    pub fn want_tables(&self, wanted: bool) -> Option<impl FnOnce() + Send + use<>> {
        let were_wanted = self.wants_tables.swap(wanted, Relaxed);
        (were_wanted && !wanted).then(|| {
            let solver = self.solver.clone();
            move || solver.release()
        })
    }
    pub fn solver(&self) -> Solver {
        self.solver.clone()
    }
}
