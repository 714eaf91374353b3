//! Beam search: after each move, only the most promising positions are kept.
//!
//! It finds far shorter solutions than [`lines`], but may stall. Then `lines` places the next
//! tiles and locks them, and the beam goes on from there. So every search ends.

use super::geometry::{Each, Geometry, Move, cell_of};
use super::judge::{Judge, Opinion};
use super::lines;
use crate::rules::slide::Board;
use crate::rules::slide::board::GAP;

/// The nodes of a search that is quick enough for a hint.
pub const QUICK: usize = 200_000;

/// The moves without a better position after which the beam has stalled.
const PATIENCE: usize = 25;
/// Wider beams gain little, and a nearly solved board would ask for one.
const WIDEST: usize = 1 << 14;
/// On a board of more cells than this, a beam gathers in one neighbourhood and sorts only that. So
/// it is made to keep the gap in this many different cells.
const WIDE_BOARD: u16 = 150;
const SPREAD: usize = 100;
/// Positions are remembered for about this many moves, in units of the width.
const MEMORY: usize = 32;

#[derive(Clone, Copy)]
struct Node {
    rank: i32,
    opinion: Opinion,
    hash: u64,
    link: Link,
    gap: u16,
}

/// The last move, and the place in the layer before of the position that it was made in.
#[derive(Clone, Copy)]
struct Link {
    parent: u16,
    tile: u16,
}

/// Positions that are equally many moves from the start.
#[derive(Default)]
struct Layer {
    nodes: Vec<Node>,
    /// The tiles of each node, one board after another.
    boards: Vec<u16>,
}

struct Beam<'a> {
    geometry: &'a Geometry,
    judge: Judge<'a>,
    width: usize,
    layers_left: usize,
    keep_going: &'a dyn Fn() -> bool,
}

/// Solves a solvable board, keeping at most `nodes` positions in all. Once told to stop, it leaves
/// the rest to [`lines`].
pub fn solve(
    geometry: &Geometry,
    board: &Board,
    nodes: usize,
    keep_going: &dyn Fn() -> bool,
) -> Vec<u16> {
    let plain = lines::solve(geometry, board, |_, _| Vec::new());
    let narrowest = if geometry.area() > WIDE_BOARD { SPREAD } else { 1 };
    let mut beam = Beam {
        geometry,
        judge: Judge::new(geometry),
        width: (nodes / plain.len().max(1)).clamp(narrowest, WIDEST),
        layers_left: plain.len(),
        keep_going,
    };
    let led = lines::solve(geometry, board, |board, locked| beam.lead(board, locked));
    std::cmp::min_by_key(led, plain, Vec::len)
}

impl Beam<'_> {
    /// The moves to the goal, or else to the best position that it finds.
    fn lead(&mut self, board: &Board, locked: &Each<bool>) -> Vec<u16> {
        let (opinion, gap) = (self.judge.start(board.tiles()), cell_of(board, GAP));
        let root = Node {
            rank: self.judge.rank(opinion, gap),
            opinion,
            hash: 0,
            link: Link { parent: 0, tile: GAP },
            gap,
        };
        let mut layer = Layer { nodes: vec![root], boards: board.tiles().to_vec() };
        let mut next = Layer::default();
        let mut seen = vec![0; (MEMORY * self.width).next_power_of_two()];
        let mut history: Vec<Vec<Link>> = Vec::new();
        let (mut best_rank, mut best_depth, mut best_place) = (root.rank, 0, 0);
        while best_rank > i32::MIN
            && history.len() < best_depth + PATIENCE
            && self.layers_left > 0
            && (self.keep_going)()
        {
            self.layers_left -= 1;
            self.expand(&layer, locked, &mut seen, &mut next.nodes);
            self.keep_best(&layer, &mut next);
            std::mem::swap(&mut layer, &mut next);
            history.push(layer.nodes.iter().map(|node| node.link).collect());
            for (place, node) in layer.nodes.iter().enumerate() {
                if node.rank < best_rank {
                    (best_rank, best_depth, best_place) = (node.rank, history.len(), place);
                }
            }
        }
        let mut line = vec![GAP; best_depth];
        for (tile, links) in line.iter_mut().zip(&history).rev() {
            let link = links[best_place];
            (*tile, best_place) = (link.tile, link.parent.into());
        }
        line
    }

    fn expand(
        &self,
        layer: &Layer,
        locked: &Each<bool>,
        seen: &mut [u32],
        children: &mut Vec<Node>,
    ) {
        children.clear();
        let boards = layer.boards.chunks(self.geometry.area().into());
        for (parent, (node, tiles)) in (0..).zip(layer.nodes.iter().zip(boards)) {
            for &from in &self.geometry.neighbours[node.gap] {
                let (tile, to) = (tiles[usize::from(from)], node.gap);
                if tile == node.link.tile || locked[from] {
                    continue;
                }
                let hash = node.hash ^ key(tile, from) ^ key(tile, to);
                let mark = (hash >> 32) as u32;
                if std::mem::replace(&mut seen[hash as usize & (seen.len() - 1)], mark) == mark {
                    continue;
                }
                let opinion = self.judge.after(node.opinion, tiles, Move { tile, from, to });
                children.push(Node {
                    rank: self.judge.rank(opinion, from),
                    opinion,
                    hash,
                    link: Link { parent, tile },
                    gap: from,
                });
            }
        }
    }

    /// Only the children that are kept get boards of their own.
    fn keep_best(&self, parents: &Layer, children: &mut Layer) {
        if self.geometry.area() > WIDE_BOARD {
            let (mut kept, most) = (Each::<usize>::new([]), self.width.div_ceil(SPREAD));
            children.nodes.sort_unstable_by_key(|node| node.rank);
            children.nodes.retain(|node| {
                kept[node.gap] += 1;
                kept[node.gap] <= most
            });
        }
        if children.nodes.len() > self.width {
            children.nodes.select_nth_unstable_by_key(self.width, |node| node.rank);
            children.nodes.truncate(self.width);
        }
        let area = usize::from(self.geometry.area());
        children.boards.resize(children.nodes.len() * area, GAP);
        for (node, tiles) in children.nodes.iter().zip(children.boards.chunks_mut(area)) {
            let parent = usize::from(node.link.parent);
            tiles.copy_from_slice(&parents.boards[parent * area..][..area]);
            tiles.swap(node.gap.into(), parents.nodes[parent].gap.into());
        }
    }
}

/// The Zobrist key of a tile on a cell.
fn key(tile: u16, cell: u16) -> u64 {
    const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
    let mixed = (u64::from(cell >> 8) << 24 | u64::from(tile) << 8 | u64::from(cell & 0xff))
        .wrapping_mul(ODD);
    let mixed = (mixed ^ mixed >> 32).wrapping_mul(ODD);
    mixed ^ mixed >> 32
}
