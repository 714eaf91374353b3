//! A draft as it is being drawn: its history, the brush and the cursor.

use crate::app::levels::Draft;
use crate::formats::level::Sketch;
use crate::rules::link::{EMPTY, Kind, Mark, Word};
use crate::rules::{Cell, Direction};

const MOST_UNDOS: usize = 500;
/// Each press on a fuse gives it the next of these lengths, and the last takes it off.
const FUSES: [u16; 10] = [2, 3, 4, 5, 6, 8, 10, 15, 20, 30];

pub struct Drawing {
    pub draft: Draft,
    pub brush: Brush,
    /// What a new tile of a fixed board shows.
    pub face: Kind,
    pub symmetry: Symmetry,
    /// Shown once the keyboard is used.
    pub cursor: Option<Cell>,
    past: Vec<Sketch>,
    future: Vec<Sketch>,
    stroke: Option<Stroke>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symmetry {
    None,
    LeftAndRight,
    FourWays,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    Tile,
    Mark(Mark),
    /// Leaves the tile, and takes its mark.
    Unmark,
    Eraser,
}

#[derive(Clone, Copy)]
struct Stroke {
    brush: Brush,
    last: Cell,
    /// Whether it has changed anything, and so has its step in the history.
    is_kept: bool,
}

impl Drawing {
    pub(super) fn new(draft: Draft) -> Self {
        Self {
            draft,
            brush: Brush::Tile,
            face: 1,
            symmetry: Symmetry::LeftAndRight,
            cursor: None,
            past: Vec::new(),
            future: Vec::new(),
            stroke: None,
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    /// One step of the history, if it changes anything.
    pub fn change(&mut self, change: impl FnOnce(&mut Sketch)) {
        let before = self.draft.sketch.clone();
        change(&mut self.draft.sketch);
        if self.draft.sketch != before {
            self.past.push(before);
            self.past.drain(..self.past.len().saturating_sub(MOST_UNDOS));
            self.future.clear();
        }
        self.stroke = None;
    }

    /// The name is no part of the history.
    pub fn step(&mut self, is_back: bool) {
        let (from, to) = if is_back {
            (&mut self.past, &mut self.future)
        } else {
            (&mut self.future, &mut self.past)
        };
        if let Some(sketch) = from.pop() {
            let name = self.draft.sketch.name.clone();
            to.push(std::mem::replace(&mut self.draft.sketch, Sketch { name, ..sketch }));
        }
        self.stroke = None;
    }

    /// The cursor first appears in the middle. With `paints`, it paints where it comes.
    pub fn move_cursor(&mut self, direction: Option<Direction>, paints: bool) {
        let size = self.draft.sketch.shape.size();
        let Some(from) = self.cursor.filter(|&cell| size.contains(cell)) else {
            return self.cursor = Some(Cell::new(size.rows.div_ceil(2), size.columns.div_ceil(2)));
        };
        let to = direction.and_then(|way| size.neighbour(from, way));
        let to = *self.cursor.insert(to.unwrap_or(from));
        if paints && (direction.is_none() || !self.has(to, self.brush)) {
            self.press(to, false);
        }
    }

    /// A stroke that starts on what the brush paints takes that away again.
    pub fn press(&mut self, cell: Cell, erases: bool) {
        let fuse = self.draft.sketch.shape.word(cell).mark.and_then(Mark::fuse);
        let brush = match self.brush {
            _ if erases => Brush::Eraser,
            Brush::Mark(Mark::Fuse(_)) => {
                let longer = FUSES.into_iter().find(|&pairs| Some(pairs) > fuse);
                longer.map_or(Brush::Unmark, |pairs| Brush::Mark(Mark::Fuse(pairs)))
            }
            brush if !self.has(cell, brush) => brush,
            Brush::Mark(mark) if mark != Mark::Stone => Brush::Unmark,
            _ => Brush::Eraser,
        };
        self.stroke = Some(Stroke { brush, last: cell, is_kept: false });
        self.drag(cell);
    }

    /// A quick pointer passes over cells, and those are painted too.
    pub fn drag(&mut self, to: Cell) {
        let Some(Stroke { brush, last, is_kept }) = self.stroke else {
            return;
        };
        let steps = last.row.abs_diff(to.row).max(last.column.abs_diff(to.column)).max(1);
        let between = |from: u8, to: u8, step: u8| {
            let share = f32::from(step) / f32::from(steps);
            (f32::from(from) + (f32::from(to) - f32::from(from)) * share).round() as u8
        };
        let line = (1..=steps).map(|it| {
            Cell::new(between(last.row, to.row, it), between(last.column, to.column, it))
        });
        let cells = line.flat_map(|cell| self.reflections(cell)).filter(|&it| !self.has(it, brush));
        let words: Vec<_> = cells.map(|cell| (cell, self.painted(cell, brush))).collect();
        let is_new = !words.is_empty();
        let paint = |sketch: &mut Sketch| {
            words.iter().for_each(|&(cell, word)| sketch.shape.paint(cell, word))
        };
        if is_kept {
            paint(&mut self.draft.sketch)
        } else {
            self.change(paint)
        }
        self.stroke = Some(Stroke { brush, last: to, is_kept: is_kept || is_new });
    }

    /// Keys, fuses and gifts have a place only on a fixed board, so their brushes fix it.
    pub fn take(&mut self, brush: Brush) {
        self.brush = brush;
        if matches!(brush, Brush::Mark(Mark::Key | Mark::Fuse(_) | Mark::Gift)) {
            self.change(Sketch::fix);
        }
    }

    pub fn set_fixed(&mut self, is_fixed: bool) {
        self.brush = Brush::Tile;
        self.change(|sketch| if is_fixed { sketch.fix() } else { sketch.shape.loosen() });
    }

    fn has(&self, cell: Cell, brush: Brush) -> bool {
        self.painted(cell, brush) == self.draft.sketch.shape.word(cell)
    }

    /// On a fixed board a face keeps the tile's mark, as a mark keeps its face.
    fn painted(&self, cell: Cell, brush: Brush) -> Word {
        let shape = &self.draft.sketch.shape;
        let old = shape.word(cell);
        let kind = if old.kind == EMPTY { self.face } else { old.kind };
        shape.holding(match brush {
            Brush::Tile if shape.is_fixed() && old.kind != EMPTY => Word { kind: self.face, ..old },
            Brush::Tile => Word::plain(self.face),
            Brush::Mark(Mark::Stone) => Word::STONE,
            Brush::Mark(mark) => Word { kind, mark: Some(mark) },
            Brush::Unmark => Word::plain(kind),
            Brush::Eraser => Word::default(),
        })
    }

    /// With the cell itself, and none off the board.
    fn reflections(&self, cell: Cell) -> Vec<Cell> {
        let size = self.draft.sketch.shape.size();
        if !size.contains(cell) {
            return Vec::new();
        }
        let (row, column) = (size.rows + 1 - cell.row, size.columns + 1 - cell.column);
        let all = [cell, Cell { column, ..cell }, Cell { row, ..cell }, Cell { row, column }];
        all[..1 << self.symmetry as usize].to_vec()
    }
}
