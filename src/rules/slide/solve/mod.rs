//! Finding solutions: short ones at once, and shortest ones with proof.

mod batches;
mod beam;
mod cache;
mod conflicts;
mod crew;
mod depth_first;
mod distances;
mod estimate;
#[cfg(feature = "internals")]
pub mod fitting;
mod formula;
mod geometry;
mod ida;
mod lines;
mod links;
mod orders;
mod partition;
mod patterns;
mod repeats;
mod rough;
mod short;
#[cfg(test)]
mod tests;
mod tree;
mod zones;

use std::ops::RangeInclusive;
use std::sync::Arc;

use self::batches::{Batches, SHARING};
use self::cache::Cache;
pub use self::cache::TableStore;
use self::depth_first::DepthFirst;
use self::geometry::Geometry;
use self::ida::Meter;
pub use self::ida::Progress;
use self::partition::FIFTEEN;
use self::tree::Tree;
use super::{Board, Tile};
use crate::rules::Size;

/// The nodes after which a search for a shortest solution should give up: a minute of one core.
pub const BUDGET: u64 = 2_000_000_000;

/// Enough to prove any 3×3 without tables, in a few milliseconds.
const QUICK_PROOF: u64 = 100_000;

/// The nodes that may go into a proof, and then into a beam search.
struct Effort {
    proof: u64,
    beam: usize,
}

const HINT: Effort = Effort { proof: QUICK_PROOF, beam: short::QUICK };
const PATIENT: Effort = Effort { proof: 1_500_000, beam: 4_500_000 };
const THOROUGH: Effort = Effort { proof: 1_500_000, beam: 17_000_000 };

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// The tiles to slide, each by one cell.
    pub tiles: Vec<Tile>,
    /// It is proved that no solution is shorter.
    pub optimal: bool,
}

/// Clones share the tables.
#[derive(Clone)]
pub struct Solver {
    cache: Arc<Cache>,
}

/// Keeps its tables in memory only.
impl Default for Solver {
    fn default() -> Self {
        Self { cache: Arc::new(Cache::new(FIFTEEN, None)) }
    }
}

impl Solver {
    /// Does no work: the 4×4 tables are read or built when a search first needs them.
    pub fn new(store: impl TableStore + 'static) -> Self {
        Self { cache: Arc::new(Cache::new(FIFTEEN, Some(Box::new(store)))) }
    }

    /// Quick enough for a hint. An unsolvable board gives no moves, as in [`Solver::shorter`].
    pub fn short(&self, board: &Board) -> Solution {
        within(board, HINT, &|| true)
    }

    /// The best that can be found within a second.
    pub fn shorter(&self, board: &Board) -> Solution {
        within(board, THOROUGH, &|| true)
    }

    /// For a player who waits: a quarter of that work. Once told to stop, it gives a longer solution at once.
    pub fn shorter_while(&self, board: &Board, keep_going: &dyn Fn() -> bool) -> Solution {
        within(board, PATIENT, keep_going)
    }

    /// Whether [`Solver::shortest`] can be expected to finish on a scramble of this size.
    pub fn can_prove(size: Size) -> bool {
        size.columns <= FIFTEEN.side && size.rows <= FIFTEEN.side
    }

    /// `None` if the budget runs out, `keep_going` says no, or the board is unsolvable.
    /// `keep_going` is asked every few milliseconds, also while tables are built.
    pub fn shortest(
        &self,
        board: &Board,
        budget_nodes: u64,
        keep_going: &mut dyn FnMut(Progress) -> bool,
    ) -> Option<Solution> {
        if !board.is_solvable() {
            return None;
        }
        let geometry = Geometry::new(board.size());
        let mut meter = Meter::new(budget_nodes, keep_going);
        let tiles = if board.size() != self.cache.partition.size() {
            ida::solve(&geometry, DepthFirst::new(&geometry, board), board, &mut meter)?
        } else if !self.cache.is_loaded()
            && let (Some(tiles), _) =
                try_proof(&geometry, board, budget_nodes.min(QUICK_PROOF), &|| true)
        {
            // An easy position is not worth the wait for tables.
            tiles
        } else {
            let tables = self.cache.tables(&mut || meter.report())?;
            let tree = Tree::new(&tables);
            ida::solve(&geometry, Batches::new(&tree, board, SHARING), board, &mut meter)?
        };
        Some(Solution { tiles, optimal: true })
    }

    /// The fewest moves that solve a board, where they are known to lie in `between`. It gives up
    /// as [`Solver::shortest`] does.
    pub fn fewest(
        &self,
        board: &Board,
        between: RangeInclusive<u32>,
        budget_nodes: u64,
        keep_going: &mut dyn FnMut(Progress) -> bool,
    ) -> Option<u32> {
        let geometry = Geometry::new(board.size());
        let plainly =
            |meter: &mut Meter| ida::fewest(DepthFirst::new(&geometry, board), &between, meter);
        let mut meter = Meter::new(budget_nodes, keep_going);
        if board.size() != self.cache.partition.size() {
            return plainly(&mut meter);
        }
        if !self.cache.is_loaded()
            && let Some(moves) = plainly(&mut Meter::new(QUICK_PROOF, &mut |_| true))
        {
            return Some(moves);
        }
        let tables = self.cache.tables(&mut || meter.report())?;
        let tree = Tree::new(&tables);
        ida::fewest(Batches::new(&tree, board, SHARING), &between, &mut meter)
    }

    /// Frees the tables, as soon as no search is using them.
    pub fn release(&self) {
        self.cache.release();
    }
}

fn within(board: &Board, effort: Effort, keep_going: &dyn Fn() -> bool) -> Solution {
    if !board.is_solvable() {
        return Solution { tiles: Vec::new(), optimal: false };
    }
    let geometry = Geometry::new(board.size());
    let (proved, at_least) = try_proof(&geometry, board, effort.proof, keep_going);
    let tiles = proved.unwrap_or_else(|| short::solve(&geometry, board, effort.beam, keep_going));
    Solution { optimal: tiles.len() == at_least as usize, tiles }
}

/// A brief search without tables: a shortest solution if it finds one, and the bound it reached.
fn try_proof(
    geometry: &Geometry,
    board: &Board,
    nodes: u64,
    keep_going: &dyn Fn() -> bool,
) -> (Option<Vec<Tile>>, u32) {
    let mut ask = |_| keep_going();
    let mut meter = Meter::new(nodes, &mut ask);
    let tiles = ida::solve(geometry, DepthFirst::new(geometry, board), board, &mut meter);
    (tiles, meter.progress.at_least)
}
