//! A board in play: its tiles keep their identity as they fall.

use super::board::EMPTY;
use super::gravity::Lane;
use super::{Board, Gravity, Kind, Pair};
use crate::rules::Cell;

/// A tile's place in [`Layout::tiles`].
pub(super) type Id = u16;

/// What each changed cell held before, oldest change first.
pub(super) type Trail = Vec<(Cell, Option<Id>)>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    /// Where it last stood, if it is gone.
    pub cell: Cell,
    pub kind: Kind,
    pub present: bool,
}

/// Always at rest under its gravity.
#[derive(Clone, Debug)]
pub(super) struct Layout {
    board: Board,
    gravity: Gravity,
    tiles: Vec<Tile>,
    ids: Vec<Option<Id>>,
}

impl Layout {
    pub fn new(mut board: Board, gravity: Gravity) -> Self {
        board.settle(gravity);
        let size = board.size();
        let tile = |(cell, kind)| Tile {
            cell,
            kind,
            present: true,
        };
        let tiles: Vec<Tile> = board.tiles().map(tile).collect();
        let mut ids = vec![None; size.area()];
        for (tile, id) in tiles.iter().zip(0..) {
            ids[size.index(tile.cell)] = Some(id);
        }
        Self {
            board,
            gravity,
            tiles,
            ids,
        }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// Where two tiles stand.
    pub fn pair(&self, ids: [Id; 2]) -> Pair {
        let [from, to] = ids.map(|id| self.tiles[usize::from(id)].cell);
        Pair { from, to }
    }

    /// Whether a path joins two different tiles, whatever their kinds.
    #[inline]
    pub fn connects(&self, a: Id, b: Id) -> bool {
        let cell = |id| self.tiles[usize::from(id)].cell;
        self.board.sight().connects(cell(a), cell(b))
    }

    /// The two tiles of a pair, if they can be joined.
    pub fn joined(&self, pair: Pair) -> Option<[Id; 2]> {
        if !self.board.joins(pair) {
            return None;
        }
        Some([self.id_at(pair.from)?, self.id_at(pair.to)?])
    }

    /// Takes two tiles off the board, and lets the others fall.
    pub fn remove(&mut self, ids: [Id; 2]) {
        self.remove_for_now(ids, &mut Trail::new());
    }

    /// Like `remove`, but adds to `trail` what [`Self::restore`] needs.
    pub fn remove_for_now(&mut self, ids: [Id; 2], trail: &mut Trail) {
        let mut gaps = ids.map(|id| {
            let tile = &mut self.tiles[usize::from(id)];
            tile.present = false;
            tile.cell
        });
        for gap in gaps {
            self.change(gap, None, trail);
        }
        // Only the lanes with a gap need packing, which moves each gap to the top of its pile.
        for pass in self.gravity.passes() {
            let [first, second] = gaps.map(|gap| pass.lane(self.board.size(), gap));
            let height = self.pack(first, trail);
            let other_height = if first == second {
                height + 1
            } else {
                self.pack(second, trail)
            };
            gaps = [first.cell(height), second.cell(other_height)];
        }
    }

    /// Takes back every change that was made since the trail had that length.
    pub fn restore(&mut self, trail: &mut Trail, length: usize) {
        for (cell, id) in trail.drain(length..).rev() {
            self.put(cell, id);
        }
    }

    /// Moves the tiles to their kinds' cells on a board that has the same faces and outline.
    pub fn rearrange(&mut self, board: &Board) {
        let mut places = board.cells_by_kind();
        for index in (0..self.tiles.len()).rev() {
            let Tile { kind, present, .. } = self.tiles[index];
            if present && let Some(cell) = places.get_mut(&kind).and_then(Vec::pop) {
                self.put(cell, Some(index as Id));
            }
        }
    }

    /// Whether the cell is empty, and a tile would be at rest in it.
    pub fn can_hold(&self, cell: Cell) -> bool {
        let is_next_in = |lane: Lane| {
            let mut cells = (0..lane.length()).map(|height| lane.cell(height));
            cells.find(|&cell| self.id_at(cell).is_none()) == Some(cell)
        };
        let mut passes = self.gravity.passes().iter();
        self.id_at(cell).is_none()
            && passes.all(|pass| is_next_in(pass.lane(self.board.size(), cell)))
    }

    /// A new tile, in a cell that can hold it.
    pub fn add(&mut self, cell: Cell, kind: Kind) {
        let (id, present) = (self.tiles.len() as Id, true);
        self.tiles.push(Tile {
            cell,
            kind,
            present,
        });
        self.put(cell, Some(id));
    }

    /// Gives the height of the pile.
    fn pack(&mut self, lane: Lane, trail: &mut Trail) -> u8 {
        let (mut pile, mut old_top) = (0, 0);
        for height in 0..lane.length() {
            if let Some(id) = self.id_at(lane.cell(height)) {
                if height != pile {
                    self.change(lane.cell(pile), Some(id), trail);
                }
                pile += 1;
                old_top = height + 1;
            }
        }
        for height in pile..old_top {
            self.change(lane.cell(height), None, trail);
        }
        pile
    }

    fn id_at(&self, cell: Cell) -> Option<Id> {
        self.ids[self.board.size().index(cell)]
    }

    fn change(&mut self, cell: Cell, id: Option<Id>, trail: &mut Trail) {
        trail.push((cell, self.id_at(cell)));
        self.put(cell, id);
    }

    fn put(&mut self, cell: Cell, id: Option<Id>) {
        self.ids[self.board.size().index(cell)] = id;
        let kind = id.map_or(EMPTY, |id| {
            let tile = &mut self.tiles[usize::from(id)];
            (tile.cell, tile.present) = (cell, true);
            tile.kind
        });
        self.board.set(cell, kind);
    }
}
