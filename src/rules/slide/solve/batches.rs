//! The search with tables: depth first, but by batches of positions, and on every core.
//!
//! The tree is cut into the same jobs on every machine, and their nodes are counted in order, up to
//! the first solution. What other threads have done beyond that is dropped.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::crew::{Crew, Next};
use super::ida::{End, Meter, Search};
use super::tree::{BATCH, Node, Scratch, Tree};
use crate::rules::slide::Board;

/// A millisecond or so of search.
const NODES_BETWEEN_REPORTS: u64 = 1 << 16;

/// How a search is cut up and shared.
#[derive(Clone, Copy)]
pub struct Sharing {
    pub crew: Crew,
    /// The jobs start from the first level of the tree that has this many positions.
    pub width: usize,
    /// A search with fewer nodes is not worth starting threads for.
    pub nodes_alone: u64,
}

pub const SHARING: Sharing = Sharing { crew: Crew(None), width: 2048, nodes_alone: 1_000_000 };
const ROOTS_OF_A_JOB: usize = 16;

/// A solution from one of some nodes: its index, and the gap's route from it, backward.
type Found = (usize, Vec<u8>);

pub struct Batches<'a> {
    tree: &'a Tree<'a>,
    board: &'a Board,
    root: Node,
    sharing: Sharing,
}

impl<'a> Batches<'a> {
    /// The board must be solvable.
    pub fn new(tree: &'a Tree, board: &'a Board, sharing: Sharing) -> Self {
        Self { tree, board, root: tree.root(board), sharing }
    }

    /// As [`Descent::search`], but in jobs.
    fn share(&self, roots: &[Node], left: u32, meter: &mut Meter) -> Option<Option<Found>> {
        let jobs: Vec<_> = roots.chunks(ROOTS_OF_A_JOB).collect();
        // Never less than an unfinished job will be allowed, so one that spends this has failed.
        let unspent = AtomicU64::new(meter.unspent());
        let work = |job: usize, keep_going: &mut dyn FnMut() -> bool| {
            let (mut nodes, mut next_report) = (0, NODES_BETWEEN_REPORTS);
            let spend = |more| {
                nodes += more;
                if nodes < next_report {
                    return true;
                }
                next_report = nodes + NODES_BETWEEN_REPORTS;
                keep_going() && nodes < unspent.load(Relaxed)
            };
            let mut descent = Descent {
                tree: self.tree,
                scratch: Scratch::default(),
                spare_levels: Vec::new(),
                spend,
            };
            let found = descent.search(jobs[job], left).flatten();
            let found = found.map(|(root, route)| (job * ROOTS_OF_A_JOB + root, route));
            Some((nodes, found))
        };
        let mut outcome = Some(None);
        self.sharing.crew.share(jobs.len(), work, |result| {
            let (nodes, found) = result.unwrap_or_default();
            outcome = meter.spend(nodes).then_some(found);
            unspent.store(meter.unspent(), Relaxed);
            match outcome {
                Some(None) if meter.progress.nodes < self.sharing.nodes_alone => Next::Alone,
                Some(None) => Next::Together,
                _ => Next::Stop,
            }
        });
        outcome
    }
}

impl Search for Batches<'_> {
    /// A beam search was not found to save anything here.
    const LONG: Option<u64> = None;

    fn at_least(&self) -> u32 {
        self.root.at_least()
    }

    fn within(&mut self, moves: u32, meter: &mut Meter) -> Option<End> {
        let (mut levels, mut roots, mut left) = (Vec::new(), vec![self.root], moves);
        let (mut scratch, mut nodes) = (Scratch::default(), 0);
        while left > 0 && (1..self.sharing.width).contains(&roots.len()) {
            left -= 1;
            let mut children = Vec::new();
            nodes += self.tree.expand(&roots, left, &mut children, &mut scratch);
            levels.push(std::mem::replace(&mut roots, children));
        }
        // The likeliest first, which shortens the last iteration.
        roots.sort_by_key(Node::rank);
        if !meter.spend(nodes) {
            return Some(End::Stopped);
        }
        let Some(found) = self.share(&roots, left, meter) else {
            return Some(End::Stopped);
        };
        levels.push(roots);
        let (_, route) = levels[1..].iter().rfold(found?, |found, level| ascend(found, level));
        let (mut tiles, mut gap) = (self.board.tiles().to_vec(), usize::from(self.root.gap));
        let line = route.into_iter().rev().map(usize::from).map(|cell| {
            tiles.swap(gap, cell);
            tiles[std::mem::replace(&mut gap, cell)]
        });
        Some(End::Solved(line.collect()))
    }
}

/// One job's way down the tree.
struct Descent<'a, F> {
    tree: &'a Tree<'a>,
    scratch: Scratch,
    spare_levels: Vec<Vec<Node>>,
    /// Is told of the nodes looked at, and says whether to go on.
    spend: F,
}

impl<F: FnMut(u64) -> bool> Descent<'_, F> {
    /// The first solution of `left` moves from any of the nodes. `None` if it is told to stop.
    fn search(&mut self, nodes: &[Node], left: u32) -> Option<Option<Found>> {
        if nodes.is_empty() || left == 0 {
            return Some(nodes.first().map(|_| (0, Vec::new())));
        }
        let mut children = self.spare_levels.pop().unwrap_or_else(|| Vec::with_capacity(2 * BATCH));
        let size = nodes.len().div_ceil(nodes.len().div_ceil(BATCH));
        for (number, batch) in nodes.chunks(size).enumerate() {
            let seen = self.tree.expand(batch, left - 1, &mut children, &mut self.scratch);
            (self.spend)(seen).then_some(())?;
            if let Some(found) = self.search(&children, left - 1)? {
                let (parent, route) = ascend(found, &children);
                return Some(Some((number * size + parent, route)));
            }
        }
        self.spare_levels.push(children);
        Some(None)
    }
}

/// The same solution, from the level above this one.
fn ascend((index, mut route): Found, level: &[Node]) -> Found {
    route.push(level[index].gap);
    (level[index].parent.into(), route)
}
