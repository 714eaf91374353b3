//! Iterative-deepening A*: the first solution that it finds is a shortest one.

use std::ops::RangeInclusive;

use super::beam;
use super::geometry::{Each, Geometry, Move, cell_of};
use crate::rules::slide::Board;
use crate::rules::slide::board::GAP;

/// A millisecond or two of search.
const NODES_BETWEEN_REPORTS: u64 = 1 << 15;

/// From here on, a beam search costs little beside the next iteration.
const LONG_SEARCH: u64 = 500_000;

/// A lower bound on the moves left. It is 0 only at the goal, and has the parity of the truth.
pub trait Bound {
    type State: Copy;

    fn start(&self, tiles: &Each<u8>) -> Self::State;

    /// `tiles` are as before the move, and are left so.
    fn after(&self, before: Self::State, tiles: &mut Each<u8>, step: Move) -> Self::State;

    fn at_least(&self, state: Self::State) -> u32;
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
        Self {
            progress: Progress::default(),
            budget,
            keep_going,
        }
    }

    /// Whether to go on.
    pub fn report(&mut self) -> bool {
        (self.keep_going)(self.progress) && self.progress.nodes < self.budget
    }
}

enum End {
    Solved,
    Stopped,
}

struct Search<'a, 'b, B> {
    geometry: &'a Geometry,
    bound: &'a B,
    meter: &'a mut Meter<'b>,
    next_report: u64,
    tiles: Each<u8>,
    /// Filled from the goal backward.
    line: Vec<u8>,
}

/// A shortest solution of a solvable board, unless the meter stops the search.
pub fn solve(
    geometry: &Geometry,
    bound: &impl Bound,
    board: &Board,
    meter: &mut Meter,
) -> Option<Vec<u8>> {
    let tiles = Each::new(board.tiles().iter().copied());
    let state = bound.start(&tiles);
    if bound.at_least(state) == 0 {
        return Some(Vec::new());
    }
    meter.progress.at_least = bound.at_least(state);
    let mut search = Search::new(geometry, bound, meter, tiles);
    let gap = cell_of(board, GAP);
    let mut known = None;
    loop {
        let Progress { nodes, at_least } = search.meter.progress;
        // The last iteration is the longest, and a known solution of its length saves it.
        if nodes >= LONG_SEARCH {
            let known = known.get_or_insert_with(|| beam::solve(geometry, board, beam::QUICK));
            if known.len() == at_least as usize {
                return Some(std::mem::take(known));
            }
        }
        match search.explore(state, gap, gap, at_least) {
            // All solutions of one board are odd, or all are even.
            None => search.meter.progress.at_least += 2,
            Some(End::Solved) => return Some(search.line.into_iter().rev().collect()),
            Some(End::Stopped) => return None,
        }
    }
}

/// The length of a shortest solution, which is known to lie in `between`. The range's end is not
/// searched, so a position one move from a known one takes a single iteration.
pub fn fewest(
    geometry: &Geometry,
    bound: &impl Bound,
    board: &Board,
    between: &RangeInclusive<u32>,
    meter: &mut Meter,
) -> Option<u32> {
    let tiles = Each::new(board.tiles().iter().copied());
    let (state, gap) = (bound.start(&tiles), cell_of(board, GAP));
    if bound.at_least(state) == 0 {
        return Some(0);
    }
    let mut search = Search::new(geometry, bound, meter, tiles);
    let lengths = (bound.at_least(state)..*between.end()).step_by(2);
    for allowed in lengths.filter(|length| between.contains(length)) {
        search.meter.progress.at_least = allowed;
        match search.explore(state, gap, gap, allowed) {
            None => {}
            Some(End::Solved) => return Some(allowed),
            Some(End::Stopped) => return None,
        }
    }
    Some(*between.end())
}

impl<'a, 'b, B: Bound> Search<'a, 'b, B> {
    fn new(
        geometry: &'a Geometry,
        bound: &'a B,
        meter: &'a mut Meter<'b>,
        tiles: Each<u8>,
    ) -> Self {
        Self {
            geometry,
            bound,
            meter,
            next_report: 0,
            tiles,
            line: Vec::new(),
        }
    }

    fn explore(&mut self, state: B::State, gap: u8, came_from: u8, allowed: u32) -> Option<End> {
        if self.meter.progress.nodes >= self.next_report {
            let next = self.meter.progress.nodes + NODES_BETWEEN_REPORTS;
            self.next_report = next.min(self.meter.budget);
            if !self.meter.report() {
                return Some(End::Stopped);
            }
        }
        for &from in &self.geometry.neighbours[gap] {
            if from == came_from {
                continue;
            }
            self.meter.progress.nodes += 1;
            let (tile, to) = (self.tiles[from], gap);
            let next = (self.bound).after(state, &mut self.tiles, Move { tile, from, to });
            let end = match self.bound.at_least(next) {
                0 => Some(End::Solved),
                left if left >= allowed => None,
                _ => {
                    (self.tiles[from], self.tiles[to]) = (GAP, tile);
                    let end = self.explore(next, from, gap, allowed - 1);
                    (self.tiles[from], self.tiles[to]) = (tile, GAP);
                    end
                }
            };
            if end.is_some() {
                self.line.push(tile);
                return end;
            }
        }
        None
    }
}
