//! Beam search: after each move, only the most promising positions are kept.

use multiversion::multiversion;

use super::geometry::{Each, Geometry, Move, cell_of};
use super::lines;
use crate::rules::slide::Board;
use crate::rules::slide::board::GAP;

/// The moves without a better position after which the beam has stalled.
const PATIENCE: usize = 25;
/// Positions are remembered for about this many moves, in units of the width.
const MEMORY: usize = 2;
/// A narrow beam, which goes in circles more easily, remembers at least this many.
const LEAST_MEMORY: usize = 1 << 13;

/// Says how promising a position looks. This is no bound, only a guide.
pub trait Judge {
    /// What it keeps of a position, so that the next costs little.
    type Opinion: Copy;

    fn start(&self, tiles: &[u16]) -> Self::Opinion;
    /// `tiles` are as before the move.
    fn after(&self, before: &Self::Opinion, tiles: &[u16], step: Move) -> Self::Opinion;
    /// Lower is better, and the goal is [`i32::MIN`].
    fn rank(&self, opinion: &Self::Opinion, gap: u16) -> i32;

    /// With more than 1, the gap is kept in at least so many different cells.
    fn spread(&self) -> usize {
        1
    }
}

struct Node<O> {
    opinion: O,
    gap: u16,
}

/// A move that may be kept.
#[derive(Clone, Copy)]
struct Child {
    rank: i32,
    link: Link,
    hash: u64,
}

/// The place in the layer before of the position that a move was made in, and the gap's new cell.
#[derive(Clone, Copy)]
struct Link(u32);

/// Positions that are equally many moves from the start.
struct Layer<O> {
    nodes: Vec<Node<O>>,
    /// The tiles of each node, one board after another.
    boards: Vec<u16>,
}

struct Field<'a, J> {
    geometry: &'a Geometry,
    judge: &'a J,
    locked: &'a Each<bool>,
}

pub struct Beam<'a, J> {
    pub geometry: &'a Geometry,
    pub judge: J,
    pub width: usize,
    pub layers_left: usize,
    /// It is shown each layer's boards, and says whether to go on.
    pub watch: &'a mut dyn FnMut(&[u16]) -> bool,
}

impl<J: Judge> Beam<'_, J> {
    /// The moves to the goal, or else to the best position that it finds.
    pub fn lead(&mut self, board: &Board, locked: &Each<bool>) -> Vec<u16> {
        let (opinion, gap) = (self.judge.start(board.tiles()), cell_of(board, GAP));
        let (mut best_rank, mut best_depth, mut best_link) =
            (self.judge.rank(&opinion, gap), 0, Link(0));
        let (root, mut children) = (Node { opinion, gap }, Vec::new());
        let field = Field { geometry: self.geometry, judge: &self.judge, locked };
        field.expand(&root, board.tiles(), Link::new(0, gap), 0, &mut children);
        let mut layer = Layer { nodes: vec![root], boards: board.tiles().to_vec() };
        let mut next = Layer { nodes: Vec::new(), boards: Vec::new() };
        let mut seen = vec![0; (MEMORY * self.width).next_power_of_two().max(LEAST_MEMORY)];
        let (mut chosen, mut history) = (Vec::new(), Vec::<Vec<Link>>::new());
        while best_rank > i32::MIN
            && history.len() < best_depth + PATIENCE
            && self.layers_left > 0
            && (self.watch)(&layer.boards)
        {
            self.layers_left -= 1;
            std::mem::swap(&mut chosen, &mut children);
            self.choose(&mut chosen, &mut seen);
            grow(&field, &layer, &chosen, &mut next, &mut children);
            std::mem::swap(&mut layer, &mut next);
            history.push(chosen.iter().map(|child| child.link).collect());
            if let Some(best) =
                chosen.iter().min_by_key(|it| it.rank).filter(|it| it.rank < best_rank)
            {
                (best_rank, best_depth, best_link) = (best.rank, history.len(), best.link);
            }
        }
        let mut cells = vec![0; best_depth];
        for depth in (0..best_depth).rev() {
            cells[depth] = best_link.gap();
            if depth > 0 {
                best_link = history[depth - 1][best_link.parent()];
            }
        }
        lines::tiles_along(board, cells.into_iter())
    }

    /// Keeps the best of those that have not been seen.
    fn choose(&self, children: &mut Vec<Child>, seen: &mut [u32]) {
        let mut is_new = |&Child { hash, .. }: &Child| {
            let mark = (hash >> 32) as u32;
            std::mem::replace(&mut seen[hash as usize & (seen.len() - 1)], mark) != mark
        };
        let spread = self.judge.spread();
        if spread > 1 {
            let (mut kept, most) = (Each::<usize>::new([]), self.width.div_ceil(spread));
            children.sort_unstable_by_key(|child| (child.rank, child.link.0));
            children.retain(|child| {
                let is_kept = kept[child.link.gap()] < most && is_new(child);
                kept[child.link.gap()] += usize::from(is_kept);
                is_kept
            });
        } else {
            // The children stay in their parents' order, so that memory is read in order.
            let mut ranks: Vec<i32> = children.iter().map(|child| child.rank).collect();
            let worst = if ranks.len() > self.width {
                *ranks.select_nth_unstable(self.width - 1).1
            } else {
                i32::MAX
            };
            sift(children, |child| child.rank <= worst);
            sift(children, is_new);
        }
        children.truncate(self.width + self.width / 8);
    }
}

impl Link {
    fn new(parent: usize, gap: u16) -> Self {
        Self((parent as u32) << 9 | u32::from(gap))
    }

    fn parent(self) -> usize {
        (self.0 >> 9) as usize
    }

    fn gap(self) -> u16 {
        (self.0 & 0x1ff) as u16
    }
}

/// `retain` with no branch, whose way would be a toss-up.
fn sift(children: &mut Vec<Child>, mut is_kept: impl FnMut(&Child) -> bool) {
    let mut kept = 0;
    for place in 0..children.len() {
        let child = children[place];
        children[kept] = child;
        kept += usize::from(is_kept(&child));
    }
    children.truncate(kept);
}

impl<J: Judge> Field<'_, J> {
    /// `own` is the node's place in its layer, and the cell that its gap came from.
    #[inline(always)]
    fn expand(
        &self,
        node: &Node<J::Opinion>,
        tiles: &[u16],
        own: Link,
        hash: u64,
        children: &mut Vec<Child>,
    ) {
        for &from in &self.geometry.neighbours[node.gap] {
            if from != own.gap() && !self.locked[from] {
                let step = Move { tile: tiles[usize::from(from)], from, to: node.gap };
                children.push(Child {
                    rank: self.judge.rank(&self.judge.after(&node.opinion, tiles, step), from),
                    link: Link::new(own.parent(), from),
                    hash: hash ^ key(step.tile, from) ^ key(step.tile, step.to),
                });
            }
        }
    }
}

/// Only the chosen get boards and opinions of their own. Each is expanded while it is in the cache.
#[multiversion(targets("x86_64+avx2"))]
fn grow<J: Judge>(
    field: &Field<J>,
    parents: &Layer<J::Opinion>,
    chosen: &[Child],
    layer: &mut Layer<J::Opinion>,
    children: &mut Vec<Child>,
) {
    let area = usize::from(field.geometry.area());
    children.clear();
    layer.nodes.clear();
    layer.boards.resize(chosen.len() * area, GAP);
    for (own, (child, tiles)) in chosen.iter().zip(layer.boards.chunks_mut(area)).enumerate() {
        let (place, from) = (child.link.parent(), child.link.gap());
        let (parent, before) = (&parents.nodes[place], &parents.boards[place * area..][..area]);
        let step = Move { tile: before[usize::from(from)], from, to: parent.gap };
        tiles.copy_from_slice(before);
        (tiles[usize::from(from)], tiles[usize::from(step.to)]) = (GAP, step.tile);
        layer
            .nodes
            .push(Node { opinion: field.judge.after(&parent.opinion, before, step), gap: from });
        field.expand(&layer.nodes[own], tiles, Link::new(own, step.to), child.hash, children);
    }
}

/// The Zobrist key of a tile on a cell.
fn key(tile: u16, cell: u16) -> u64 {
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    let mixed = (u64::from(tile) << 16 | u64::from(cell)).wrapping_mul(ODD);
    let mixed = (mixed ^ mixed >> 32).wrapping_mul(ODD);
    mixed ^ mixed >> 32
}
