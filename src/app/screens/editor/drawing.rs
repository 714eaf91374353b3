//! A draft as it is being drawn: its history, the brush and the cursor.

use crate::app::levels::Draft;
use crate::formats::level::Sketch;
use crate::rules::link::{HOLE, TILE, word_of};
use crate::rules::{Cell, Direction};

const MOST_UNDOS: usize = 500;

pub struct Drawing {
    pub draft: Draft,
    /// The sign that it paints.
    pub brush: char,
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

#[derive(Clone, Copy)]
struct Stroke {
    sign: char,
    last: Cell,
    /// Whether it has changed anything, and so has its step in the history.
    is_kept: bool,
}

impl Drawing {
    pub(super) fn new(draft: Draft) -> Self {
        Self {
            draft,
            brush: TILE,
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
        if paints && (direction.is_none() || self.draft.sketch.shape.sign(to) != self.brush) {
            self.press(to, false);
        }
    }

    /// A stroke that starts on what the brush paints takes that away again.
    pub fn press(&mut self, cell: Cell, erases: bool) {
        let is_there = self.draft.sketch.shape.sign(cell) == self.brush;
        let sign = match self.brush {
            _ if erases => HOLE,
            brush if is_there && word_of(brush).is_marked_tile() => TILE,
            _ if is_there => HOLE,
            brush => brush,
        };
        self.stroke = Some(Stroke { sign, last: cell, is_kept: false });
        self.drag(cell);
    }

    /// A quick pointer passes over cells, and those are painted too.
    pub fn drag(&mut self, to: Cell) {
        let Some(Stroke { sign, last, is_kept }) = self.stroke else {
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
        let cells: Vec<Cell> = line.flat_map(|cell| self.reflections(cell)).collect();
        let is_new = cells.iter().any(|&cell| self.draft.sketch.shape.sign(cell) != sign);
        let paint =
            |sketch: &mut Sketch| cells.iter().for_each(|&cell| sketch.shape.paint(cell, sign));
        if is_kept {
            paint(&mut self.draft.sketch)
        } else {
            self.change(paint)
        }
        self.stroke = Some(Stroke { sign, last: to, is_kept: is_kept || is_new });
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
