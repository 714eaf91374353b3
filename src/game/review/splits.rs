//! Where the time and the moves of a sliding solve went.

use crate::game::{Action, Game, Record};
use crate::rules::Cell;
use crate::rules::slide::Board;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Splitting {
    #[default]
    Rows,
    /// A fringe is the top row and the left column of what remains.
    Fringes,
}

/// Counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Row(u8),
    Fringe(u8),
    Rest,
    /// Of a relay or a marathon, which is split no further.
    Board(usize),
}

/// An average's time and moves are not whole.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Split {
    pub part: Part,
    /// The one that finished it.
    pub step: usize,
    pub ms: f64,
    pub moves: f64,
}

/// A part ends when it is first finished, with all those before it.
pub fn splits(record: &Record, splitting: Splitting) -> Vec<Split> {
    let Ok(Game::Slide(mut game)) = record.unplayed().replay() else {
        return Vec::new();
    };
    let size = game.board().size();
    let parts: Vec<Part> = match splitting {
        _ if game.boards() > 1 => (1..=game.boards()).map(Part::Board).collect(),
        Splitting::Rows => (1..size.rows - 1).map(Part::Row).chain([Part::Rest]).collect(),
        Splitting::Fringes => {
            (1..size.rows.min(size.columns) - 1).map(Part::Fringe).chain([Part::Rest]).collect()
        }
    };
    let (mut splits, mut steps) = (Vec::new(), record.steps.iter());
    for part in parts {
        let (ms, moves) = (game.ms(), game.moves());
        while !game.is_finished() && !part.is_done(game.board(), game.stage()) {
            let Some(step) = steps.next() else {
                return splits;
            };
            if let Action::Slide(action) = &step.action {
                game.apply(step.at, action).ok();
            }
        }
        splits.push(Split {
            part,
            step: record.steps.len() - steps.len(),
            ms: (game.ms() - ms) as f64,
            moves: game.moves().saturating_sub(moves).into(),
        });
        // A lesson may end with this part.
        if game.is_finished() && !game.board().is_solved() {
            break;
        }
    }
    splits
}

/// Of finished games of one mode.
pub fn average_splits(records: &[Record], splitting: Splitting) -> Vec<Split> {
    let each = records.iter().map(|record| splits(record, splitting));
    let sums = each.reduce(|mut sums, splits| {
        for (sum, split) in sums.iter_mut().zip(splits) {
            sum.ms += split.ms;
            sum.moves += split.moves;
        }
        sums
    });
    let count = records.len() as f64;
    let mean = |sum: Split| Split { ms: sum.ms / count, moves: sum.moves / count, ..sum };
    sums.into_iter().flatten().map(mean).collect()
}

impl Part {
    fn is_done(self, board: &Board, stage: usize) -> bool {
        let are_home = |within: &dyn Fn(&Cell) -> bool| {
            board.size().cells().filter(within).all(|cell| board.is_home(cell))
        };
        match self {
            Self::Row(row) => are_home(&|cell| cell.row <= row),
            Self::Fringe(depth) => are_home(&|cell| cell.row.min(cell.column) <= depth),
            Self::Rest => false,
            Self::Board(number) => stage >= number,
        }
    }
}
