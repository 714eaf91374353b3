//! Which pairs are likeliest to save the shortest fuse. The solver and the model try them first.

use super::{Board, Pair};
use crate::rules::Cell;

pub(super) struct Urgency {
    pub pairs_left: u16,
    fuse: Cell,
    /// The tiles of its kind, itself among them.
    twins: Vec<Cell>,
}

impl Urgency {
    pub const LAST_RANK: u8 = 2;

    /// `None` with no fuse on the board.
    pub fn of(board: &Board) -> Option<Self> {
        let (pairs_left, fuse) = board.shortest_fuse()?;
        let twins = board.tiles().filter(|&(_, kind)| board.kind(fuse) == Some(kind));
        let twins = twins.map(|(cell, _)| cell).collect();
        Some(Self { pairs_left, fuse, twins })
    }

    /// 0 if it takes the fuse, and 1 if it clears a way beside the fuse or a twin.
    pub fn rank(&self, Pair { from, to }: Pair) -> u8 {
        let is_near = |cell: Cell| {
            let is_beside =
                |it: &Cell| it.row.abs_diff(cell.row).max(it.column.abs_diff(cell.column)) == 1;
            !self.twins.contains(&cell) && self.twins.iter().any(is_beside)
        };
        match () {
            () if from == self.fuse || to == self.fuse => 0,
            () if is_near(from) || is_near(to) => 1,
            () => Self::LAST_RANK,
        }
    }
}

/// A pair to suggest where no winning one is known.
pub fn likeliest_pair(board: &Board) -> Option<Pair> {
    let urgency = Urgency::of(board);
    board.pairs().into_iter().min_by_key(|&pair| urgency.as_ref().map(|it| it.rank(pair)))
}
