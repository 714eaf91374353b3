//! Iterative-deepening A*: the first solution that it finds is a shortest one.

use std::ops::RangeInclusive;

use super::geometry::Geometry;
use super::short;
use crate::rules::slide::{Board, Tile};

/// One board's tree of moves, cut off by a lower bound.
pub trait Search {
    /// From this many nodes on, a beam search costs little beside the next iteration.
    const LONG: Option<u64>;

    /// The board's bound. It is 0 only at the goal, and has the parity of the truth.
    fn at_least(&self) -> u32;

    /// Looks for a solution of this many moves, where none has fewer.
    fn within(&mut self, moves: u32, meter: &mut Meter) -> Option<End>;
}

pub enum End {
    Solved(Vec<Tile>),
    Stopped,
}

/// All zero while tables are being built.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// Positions looked at so far.
    pub nodes: u64,
    /// No solution has fewer moves than this.
    pub at_least: u32,
}

/// What a search has spent and proved, and who may stop it.
pub struct Meter<'a> {
    pub progress: Progress,
    budget: u64,
    keep_going: &'a mut dyn FnMut(Progress) -> bool,
}

impl<'a> Meter<'a> {
    pub fn new(budget: u64, keep_going: &'a mut dyn FnMut(Progress) -> bool) -> Self {
        Self { progress: Progress::default(), budget, keep_going }
    }

    /// Whether to go on.
    pub fn report(&mut self) -> bool {
        (self.keep_going)(self.progress) && self.unspent() > 0
    }

    /// Counts no more nodes than the budget has, and reports.
    pub fn spend(&mut self, nodes: u64) -> bool {
        self.progress.nodes += nodes.min(self.unspent());
        self.report()
    }

    pub fn unspent(&self) -> u64 {
        self.budget.saturating_sub(self.progress.nodes)
    }
}

/// A shortest solution of a solvable board, unless the meter stops the search.
pub fn solve<S: Search>(
    geometry: &Geometry,
    mut search: S,
    board: &Board,
    meter: &mut Meter,
) -> Option<Vec<Tile>> {
    if search.at_least() == 0 {
        return Some(Vec::new());
    }
    meter.progress.at_least = search.at_least();
    let mut known = None;
    loop {
        let Progress { nodes, at_least } = meter.progress;
        // The last iteration is the longest, and a known solution of its length saves it.
        if S::LONG.is_some_and(|long| nodes >= long) {
            let known =
                known.get_or_insert_with(|| short::solve(geometry, board, short::QUICK, &|| true));
            if known.len() == at_least as usize {
                return Some(std::mem::take(known));
            }
        }
        match search.within(at_least, meter) {
            // All solutions of one board are odd, or all are even.
            None => meter.progress.at_least += 2,
            Some(End::Solved(line)) => return Some(line),
            Some(End::Stopped) => return None,
        }
    }
}

/// The length of a shortest solution, which is known to lie in `between`. The range's end is not
/// searched, so a position one move from a known one takes a single iteration.
pub fn fewest(
    mut search: impl Search,
    between: &RangeInclusive<u32>,
    meter: &mut Meter,
) -> Option<u32> {
    if search.at_least() == 0 {
        return Some(0);
    }
    let lengths = (search.at_least()..*between.end()).step_by(2);
    for allowed in lengths.filter(|length| between.contains(length)) {
        meter.progress.at_least = allowed;
        match search.within(allowed, meter) {
            None => {}
            Some(End::Solved(_)) => return Some(allowed),
            Some(End::Stopped) => return None,
        }
    }
    Some(*between.end())
}
