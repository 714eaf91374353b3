//! The positions that undo and redo lead to.

use std::mem;

use super::Board;
use super::action::IllegalMove;
use super::layout::Layout;

/// What an undo brings back. Time and spent tools stay spent.
#[derive(Clone, Debug)]
pub struct Position {
    pub layout: Layout,
    pub score: u32,
    pub moves: u32,
}

/// The next to undo, and the next to redo, come last.
#[derive(Clone, Debug, Default)]
pub struct History {
    past: Vec<Position>,
    future: Vec<Position>,
}

impl History {
    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    /// The latest first.
    pub fn earlier_boards(&self) -> Vec<Board> {
        let board = |position: &Position| position.layout.board().clone();
        self.past.iter().rev().map(board).collect()
    }

    /// Keeps a position that a new move is about to change.
    pub fn leave(&mut self, now: &Position) {
        self.past.push(now.clone());
        self.future.clear();
    }

    pub fn undo(&mut self, now: &mut Position, steps: usize) -> Result<(), IllegalMove> {
        if !(1..=self.past.len()).contains(&steps) {
            return Err(IllegalMove::NothingToUndo);
        }
        for earlier in self.past.drain(self.past.len() - steps..).rev() {
            self.future.push(mem::replace(now, earlier));
        }
        Ok(())
    }

    pub fn redo(&mut self, now: &mut Position) -> Result<(), IllegalMove> {
        let later = self.future.pop().ok_or(IllegalMove::NothingToRedo)?;
        self.past.push(mem::replace(now, later));
        Ok(())
    }
}
