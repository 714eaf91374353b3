//! Which cells of the window differ from one frame to the next.

use std::hash::BuildHasher;

use foldhash::quality::FixedState;
use slint::PhysicalSize;

use super::scene::{Area, Mark};

/// In pixels, each way.
pub const CELL: i32 = 32;

/// For each cell, a hash of the marks on it in their order.
#[derive(Default, PartialEq)]
pub struct Cells {
    size: PhysicalSize,
    columns: usize,
    hashes: Vec<u64>,
}

impl Cells {
    pub fn of(marks: &[Mark], size: PhysicalSize) -> Self {
        let [columns, rows] = [size.width, size.height].map(|it| it.div_ceil(CELL as u32) as usize);
        let mut hashes = vec![0_u64; columns * rows];
        for mark in marks {
            let (hash, Area { min, max }) = (FixedState::default().hash_one(mark), mark.visible);
            let [left, right, top, bottom] =
                [min.x, max.x - 1, min.y, max.y - 1].map(|it| (it / CELL) as usize);
            for row in top..=bottom {
                for cell in &mut hashes[row * columns..][left..=right] {
                    *cell = (*cell ^ hash).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29);
                }
            }
        }
        Self { size, columns, hashes }
    }

    /// The runs of cells that differ, each in one row of cells, from the top left.
    pub fn changes_since(&self, before: &Self) -> Vec<Area> {
        let (width, height) = (self.size.width as i32, self.size.height as i32);
        let mut runs: Vec<Area> = Vec::new();
        for (place, hash) in self.hashes.iter().enumerate() {
            if before.size == self.size && before.hashes[place] == *hash {
                continue;
            }
            let [left, top] =
                [place % self.columns, place / self.columns].map(|it| it as i32 * CELL);
            let end = ((left + CELL).min(width), (top + CELL).min(height)).into();
            match runs.last_mut() {
                Some(run) if (run.max.x, run.min.y) == (left, top) => run.max = end,
                _ => runs.push(Area::new((left, top).into(), end)),
            }
        }
        runs
    }
}

/// Fewer rectangles for the display: runs that lie one on another become one.
pub fn stacked(runs: &[Area]) -> Vec<Area> {
    let mut stacks: Vec<Area> = Vec::new();
    for run in runs {
        let is_above = |it: &&mut Area| it.x_range() == run.x_range() && it.max.y == run.min.y;
        match stacks.iter_mut().rev().find(is_above) {
            Some(stack) => stack.max.y = run.max.y,
            None => stacks.push(*run),
        }
    }
    stacks
}
