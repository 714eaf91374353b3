//! The tree of moves, cut off by the tables. It is grown for many positions at a time, so that the
//! processor has few branches to guess, and waits for many table entries at once.

use super::geometry::{cell_of, home};
use super::links::{Link, edges};
use super::orders::Orders;
use super::partition::{PATTERNS, Tables};
use super::patterns::{Part, Pattern};
use super::repeats::{REFUSED, STATE_BYTES, State, WAYS};
use super::zones::CELLS;
use crate::rules::slide::Board;
use crate::rules::slide::board::GAP;

/// The most positions whose children are made together.
pub const BATCH: usize = 128;

/// The two views of a board.
const PLAIN: usize = 0;
const MIRRORED: usize = 1;

/// A move from a batch is numbered by its parent and its way.
const MOVES: usize = BATCH * WAYS;
const WORD: usize = u64::BITS as usize;

/// A bit for each move. A list would be slower: where an item goes would depend on the look-up
/// before it, and many virtual machines then hold up every later read.
type Moves = [u64; MOVES / WORD];

#[derive(Clone, Copy)]
pub struct Node {
    parts: [[Part; PATTERNS]; 2],
    /// Four bits for each cell: two for its tile's pattern in each view. The gap has 0.
    owners: u64,
    bounds: [u8; 2],
    state: State,
    /// Its index among the nodes that it was made from.
    pub parent: u16,
    pub gap: u8,
}

impl Node {
    /// It is 0 only at the goal, and has the parity of the truth.
    pub fn at_least(&self) -> u32 {
        self.bounds[PLAIN].max(self.bounds[MIRRORED]).into()
    }

    /// The lower it is, the likelier a solution is to lead through here.
    pub fn rank(&self) -> u8 {
        self.bounds[PLAIN] + self.bounds[MIRRORED]
    }
}

/// A tile's way into the gap.
#[derive(Clone, Copy, Default)]
struct Slide {
    from: u8,
    /// Of its cell in a node's owners.
    shift: u8,
    /// In each view.
    edges: [u8; 2],
}

/// What a move does to one view. The part and the bound are first those before it.
#[derive(Clone, Copy, Default)]
#[repr(align(16))]
struct Change {
    link: Link,
    part: Part,
    pattern: u8,
    bound: u8,
}

/// Room to work in, kept from one batch to the next.
pub struct Scratch([[Change; MOVES]; 2]);

impl Default for Scratch {
    fn default() -> Self {
        Self([[Change::default(); MOVES]; 2])
    }
}

pub struct Tree<'a> {
    patterns: [Pattern<'a>; PATTERNS],
    orders: &'a Orders,
    automaton: &'a [[u8; STATE_BYTES]],
    /// By the gap's cell.
    slides: [[Slide; WAYS]; CELLS],
    side: u16,
}

impl<'a> Tree<'a> {
    pub fn new(tables: &'a Tables) -> Self {
        let (geometry, side) = (&tables.layout.geometry, u16::from(tables.layout.partition.side));
        let edge = |one: u16, other: u16| {
            let cells = [one.min(other), one.max(other)];
            edges(geometry).take_while(|&edge| edge != cells).count() as u8
        };
        let mut slides = [[Slide::default(); WAYS]; CELLS];
        for (to, slides) in (0..).zip(&mut slides) {
            for (slide, &from) in slides.iter_mut().zip(&geometry.neighbours[to]) {
                let edges = [edge(from, to), edge(mirror(from, side), mirror(to, side))];
                *slide = Slide { from: from as u8, shift: 4 * from as u8, edges };
            }
        }
        Self {
            patterns: std::array::from_fn(|number| Pattern::new(tables, number)),
            orders: &tables.layout.orders,
            automaton: tables.layout.automaton(&tables.bytes),
            slides,
            side,
        }
    }

    /// The board must be solvable.
    pub fn root(&self, board: &Board) -> Node {
        let (tiles, gap, side) = (board.tiles(), cell_of(board, GAP), self.side);
        let image = |tile| match tile {
            GAP => GAP,
            tile => mirror(home(tile), side) + 1,
        };
        let mirrored = (0..side * side).map(|cell| image(tiles[usize::from(mirror(cell, side))]));
        let views = [(tiles, gap), (&mirrored.collect::<Vec<_>>(), mirror(gap, side))];
        let starts = views.map(|(tiles, gap)| self.patterns.map(|it| it.start(tiles, gap)));
        let owner = |tile| self.patterns.iter().position(|it| it.has(tile)).unwrap_or(0) as u64;
        let owners = tiles.iter().map(|&tile| owner(tile) | owner(image(tile)) << 2);
        Node {
            parts: starts.map(|view| view.map(|(part, _)| part)),
            owners: owners.rfold(0, |all, owners| all << 4 | owners),
            bounds: starts.map(|view| view.iter().map(|(_, moves)| moves).sum()),
            state: gap,
            parent: 0,
            gap: gap as u8,
        }
    }

    /// Makes, in order, the children that may be solved in `left` more moves. Gives how many it
    /// looked at.
    pub fn expand(
        &self,
        parents: &[Node],
        left: u32,
        children: &mut Vec<Node>,
        scratch: &mut Scratch,
    ) -> u64 {
        let ([plain, mirrored], mut seen) = (&mut scratch.0, 0);
        children.clear();
        for (batch, first) in parents.chunks(BATCH).zip((0..).step_by(BATCH)) {
            let mut moves = Moves::default();
            for (word, parents) in moves.iter_mut().zip(batch.chunks(WORD / WAYS)) {
                *word = parents.iter().rfold(0, |word, parent| word << WAYS | self.ways(parent));
                seen += u64::from(word.count_ones());
            }
            self.sift::<PLAIN>(batch, left, &mut moves, plain);
            self.sift::<MIRRORED>(batch, left, &mut moves, mirrored);
            each(&moves, |number| {
                let (parent, way) = (&batch[number / WAYS], number % WAYS);
                let slide = self.slide(parent, way);
                let moved = parent.owners >> slide.shift & 0xf;
                let changes = [&plain[number], &mirrored[number]];
                let index = children.len();
                children.push(Node {
                    parts: parent.parts,
                    owners: parent.owners ^ moved << slide.shift ^ moved << (4 * parent.gap),
                    bounds: [changes[PLAIN].bound, changes[MIRRORED].bound],
                    state: self.state_after(parent, way),
                    parent: (first + number / WAYS) as u16,
                    gap: slide.from,
                });
                for (parts, change) in children[index].parts.iter_mut().zip(changes) {
                    parts[usize::from(change.pattern)] = change.part;
                }
            });
        }
        seen
    }

    /// Keeps the moves after which this view's bound is within `left`. Each large table has a short
    /// loop of its own, so that its look-ups overlap.
    #[inline(never)]
    fn sift<const VIEW: usize>(
        &self,
        batch: &[Node],
        left: u32,
        moves: &mut Moves,
        changes: &mut [Change; MOVES],
    ) {
        each(moves, |number| {
            let parent = &batch[number / WAYS];
            let slide = self.slide(parent, number % WAYS);
            let pattern = (parent.owners >> slide.shift >> (2 * VIEW)) as usize % 4;
            let part = parent.parts[VIEW][pattern];
            changes[number] = Change {
                link: self.patterns[pattern].link(part, slide.edges[VIEW]),
                part,
                pattern: pattern as u8,
                bound: parent.bounds[VIEW],
            };
        });
        for (word, changes) in moves.iter_mut().zip(changes.as_chunks_mut::<WORD>().0) {
            let mut kept = 0;
            each(&[*word], |bit| {
                let change = &mut changes[bit];
                let pattern = &self.patterns[usize::from(change.pattern)];
                let (part, is_nearer) = pattern.after(change.part, change.link, self.orders);
                (change.part, change.bound) = (part, change.bound + 1 - 2 * u8::from(is_nearer));
                kept |= u64::from(u32::from(change.bound) <= left) << bit;
            });
            *word = kept;
        }
    }

    fn slide(&self, node: &Node, way: usize) -> &Slide {
        &self.slides[usize::from(node.gap) % CELLS][way]
    }

    /// A bit for each way that the automaton allows.
    fn ways(&self, node: &Node) -> u64 {
        let is_open = |way| u64::from(self.state_after(node, way) != REFUSED);
        is_open(0) | is_open(1) << 1 | is_open(2) << 2 | is_open(3) << 3
    }

    fn state_after(&self, node: &Node, way: usize) -> State {
        let states = &self.automaton[usize::from(node.state)];
        State::from_le_bytes([states[2 * way], states[2 * way + 1]])
    }
}

fn mirror(cell: u16, side: u16) -> u16 {
    cell % side * side + cell / side
}

/// Calls `visit` with the number of each bit that is set.
#[inline(always)]
fn each<const WORDS: usize>(words: &[u64; WORDS], mut visit: impl FnMut(usize)) {
    for (index, mut word) in words.iter().copied().enumerate() {
        while word != 0 {
            visit(index * WORD + word.trailing_zeros() as usize);
            word &= word - 1;
        }
    }
}
