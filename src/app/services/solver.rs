//! The one sliding solver, whose 4×4 tables stay in memory while any sliding puzzle is open.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::inbox::WeakToken;
use super::workers::{Worker, Workers};
use crate::rules::slide::Solver;
use crate::session::{Answer, Search};

/// Held by a screen that shows a sliding puzzle.
pub type TableLease = Arc<()>;

pub struct SharedSolver {
    pub solver: Solver,
    lease: TableLease,
    /// It stays true from one scramble's screen to the next.
    wants_tables: Arc<AtomicBool>,
}

impl SharedSolver {
    pub fn new(solver: Solver) -> Self {
        Self { solver, lease: Arc::default(), wants_tables: Arc::default() }
    }

    pub fn lease_tables(&self) -> TableLease {
        self.wants_tables.store(true, Relaxed);
        self.lease.clone()
    }

    /// The work to give to a worker. It stops when the token dies.
    pub fn search(
        &self,
        search: Search,
        token: WeakToken,
    ) -> impl FnOnce() -> Answer + Send + use<> {
        let (solver, tables) = (self.solver.clone(), self.wants_tables.clone());
        move || search.run(&solver, &|| token.is_alive(), &|| tables.load(Relaxed))
    }

    pub fn release_unused_tables(&self, workers: &Workers) {
        if Arc::strong_count(&self.lease) == 1 && self.wants_tables.swap(false, Relaxed) {
            let solver = self.solver.clone();
            workers.spawn(Worker::Proofs, move || solver.release());
        }
    }
}
