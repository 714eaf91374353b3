//! A board in play: its tiles keep their identity as they fall.

use super::gravity::Lane;
use super::{Board, Gravity, Kind, Mark, Pair, Word};
use crate::rules::Cell;

/// A tile's place in [`Layout::tiles`].
pub(super) type Id = u16;

/// Oldest change first.
pub(super) type Trail = Vec<Change>;

/// What a cell held before, or what mark a tile had.
pub(super) enum Change {
    Cell(Cell, Option<Id>),
    Mark(Id, Option<Mark>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    /// Where it last stood, if it is gone.
    pub cell: Cell,
    pub kind: Kind,
    pub mark: Option<Mark>,
    pub present: bool,
}

/// Always at rest under its gravity.
#[derive(Clone, Debug)]
pub(super) struct Layout {
    board: Board,
    gravity: Gravity,
    tiles: Vec<Tile>,
    ids: Vec<Option<Id>>,
    /// The tiles that had a fuse at the start.
    fused: Vec<Id>,
    has_stones: bool,
}

impl Tile {
    pub(super) fn word(&self) -> Word {
        Word { kind: self.kind, mark: self.mark }
    }
}

impl Layout {
    pub fn new(mut board: Board, gravity: Gravity) -> Self {
        board.settle(gravity);
        let size = board.size();
        let tile = |(cell, kind)| Tile { cell, kind, mark: board.mark(cell), present: true };
        let tiles: Vec<Tile> = board.tiles().map(tile).collect();
        let (mut ids, mut fused) = (vec![None; size.area()], Vec::new());
        for (tile, id) in tiles.iter().zip(0..) {
            ids[size.index(tile.cell)] = Some(id);
            fused.extend(tile.mark.and_then(Mark::fuse).map(|_| id));
        }
        let has_stones = board.stones().next().is_some();
        Self { board, gravity, tiles, ids, fused, has_stones }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    pub fn mark(&self, id: Id) -> Option<Mark> {
        self.tiles[usize::from(id)].mark
    }

    /// Where two tiles stand.
    pub fn pair(&self, ids: [Id; 2]) -> Pair {
        let [from, to] = ids.map(|id| self.tiles[usize::from(id)].cell);
        Pair { from, to }
    }

    /// Whether two different tiles can be picked and have a path, whatever their kinds.
    #[inline]
    pub fn connects(&self, a: Id, b: Id) -> bool {
        let (a, b, board) = (&self.tiles[usize::from(a)], &self.tiles[usize::from(b)], &self.board);
        (!board.has_marks() || board.frees(a.mark) && board.frees(b.mark))
            && board.sight().connects(a.cell, b.cell)
    }

    /// The two tiles of a pair, if they can be joined.
    pub fn joined(&self, pair: Pair) -> Option<[Id; 2]> {
        self.ids_at(pair).filter(|_| self.board.joins(pair))
    }

    pub fn ids_at(&self, pair: Pair) -> Option<[Id; 2]> {
        let id = |cell| self.board.kind(cell).and_then(|_| self.id_at(cell));
        Some([id(pair.from)?, id(pair.to)?])
    }

    /// Takes two tiles off the board, thaws their neighbours, burns the fuses, and lets all fall.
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
            trail.push(Change::Cell(gap, self.id_at(gap)));
            self.put(gap, None);
        }
        if self.board.has_marks() {
            gaps.into_iter().for_each(|gap| self.thaw_around(gap, trail));
            self.burn(-1, trail);
        }
        let (size, settles_whole) = (self.board.size(), self.settles_whole());
        let follow = &mut |cell, from: Option<Cell>| {
            let id = from.and_then(|from| self.ids[size.index(from)]);
            let old = std::mem::replace(&mut self.ids[size.index(cell)], id);
            trail.push(Change::Cell(cell, old));
            if let Some(id) = id {
                self.tiles[usize::from(id)].cell = cell;
            }
        };
        if settles_whole {
            return self.board.settle_with(self.gravity, follow);
        }
        // Only the lanes with a gap need packing, which moves each gap to the top of its pile.
        for pass in self.gravity.passes() {
            let [first, second] = gaps.map(|gap| pass.lane(size, gap));
            let height = self.board.pack(first, follow);
            let other_height =
                if first == second { height + 1 } else { self.board.pack(second, follow) };
            if !self.has_stones {
                gaps = [first.cell(height), second.cell(other_height)];
            }
        }
    }

    /// Takes back every change that was made since the trail had that length.
    pub fn restore(&mut self, trail: &mut Trail, length: usize) {
        for change in trail.drain(length..).rev() {
            match change {
                Change::Cell(cell, id) => self.put(cell, id),
                Change::Mark(id, mark) => self.put_mark(id, mark),
            }
        }
    }

    /// The same tiles on another board, which is at rest and has the same stones. `None` unless
    /// each has kept its kind and its mark, or has lost its ice or lock, or has a longer fuse.
    pub fn rearranged(&self, board: &Board) -> Option<Self> {
        let mut places = board.cells_by_kind();
        let mut next = self.clone();
        self.board.tiles().for_each(|(cell, _)| next.put(cell, None));
        let mut waiting: Vec<Id> = (0..self.tiles.len() as Id).rev().collect();
        waiting.retain(|&id| self.tiles[usize::from(id)].present);
        for is_exact in [true, false] {
            waiting.retain(|&id| {
                let Tile { kind, mark, .. } = self.tiles[usize::from(id)];
                let cells = places.entry(kind).or_default();
                let fits = |&place: &usize| match (mark, board.mark(cells[place])) {
                    (old, new) if is_exact => old == new,
                    (Some(Mark::Fuse(old)), Some(Mark::Fuse(new))) => new > old,
                    (old, new) => matches!(old, Some(Mark::Ice | Mark::Lock)) && new.is_none(),
                };
                let fitting = (0..cells.len()).rev().filter(fits);
                let Some(place) = fitting.min_by_key(|&place| board.mark(cells[place])) else {
                    return true;
                };
                let cell = cells.remove(place);
                next.tiles[usize::from(id)].mark = board.mark(cell);
                next.put(cell, Some(id));
                false
            });
        }
        (waiting.is_empty() && next.board == *board).then_some(next)
    }

    /// What a move costs beyond the cells that it changes, in a solver's units.
    pub fn work_of_settling(&self) -> usize {
        if self.settles_whole() { 4 * self.ids.len() } else { 0 }
    }

    /// Among stones, a gap may lead to moves in any lane.
    fn settles_whole(&self) -> bool {
        self.has_stones && self.gravity.passes().len() > 1
    }

    /// Whether the cell is empty, and a tile would be at rest in it.
    pub fn can_hold(&self, cell: Cell) -> bool {
        let is_taken = |cell| self.board.word(cell).blocks();
        let rests_in = |lane: Lane| {
            let height = (0..lane.length()).find(|&height| lane.cell(height) == cell);
            let below = height.and_then(|height| height.checked_sub(1));
            below.is_none_or(|below| is_taken(lane.cell(below)))
        };
        let mut passes = self.gravity.passes().iter();
        !is_taken(cell) && passes.all(|pass| rests_in(pass.lane(self.board.size(), cell)))
    }

    /// Two new tiles, in cells that can hold them. Every fuse grows by one, for the extra pair.
    pub fn add(&mut self, cells: [Cell; 2], kind: Kind) {
        for cell in cells {
            let id = self.tiles.len() as Id;
            self.tiles.push(Tile { cell, kind, mark: None, present: true });
            self.put(cell, Some(id));
        }
        self.burn(1, &mut Trail::new());
    }

    fn thaw_around(&mut self, gap: Cell, trail: &mut Trail) {
        for cell in self.board.size().neighbours(gap) {
            if let Some(id) = self.id_at(cell).filter(|&id| self.mark(id) == Some(Mark::Ice)) {
                self.change_mark(id, None, trail);
            }
        }
    }

    fn burn(&mut self, by: i16, trail: &mut Trail) {
        for place in 0..self.fused.len() {
            let id = self.fused[place];
            if let Tile { present: true, mark: Some(Mark::Fuse(pairs)), .. } =
                self.tiles[usize::from(id)]
            {
                self.change_mark(id, Some(Mark::Fuse(pairs.saturating_add_signed(by))), trail);
            }
        }
    }

    fn id_at(&self, cell: Cell) -> Option<Id> {
        self.ids[self.board.size().index(cell)]
    }

    fn change_mark(&mut self, id: Id, mark: Option<Mark>, trail: &mut Trail) {
        trail.push(Change::Mark(id, self.mark(id)));
        self.put_mark(id, mark);
    }

    fn put_mark(&mut self, id: Id, mark: Option<Mark>) {
        let tile = &mut self.tiles[usize::from(id)];
        tile.mark = mark;
        self.board.set(tile.cell, tile.word());
    }

    fn put(&mut self, cell: Cell, id: Option<Id>) {
        self.ids[self.board.size().index(cell)] = id;
        let word = id.map_or(Word::default(), |id| {
            let tile = &mut self.tiles[usize::from(id)];
            (tile.cell, tile.present) = (cell, true);
            tile.word()
        });
        self.board.set(cell, word);
    }
}
