//! Where the time and the moves of a sliding solve went.

use crate::game::Record;
use crate::rules::slide::{self, Board};
use crate::rules::{Cell, Size};

/// On a smaller board, halves fall apart by chance.
const LEAST_FOR_GRIDS: usize = 25;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Splitting {
    #[default]
    Rows,
    Columns,
    /// A fringe is the top row and the left column of what remains.
    Fringes,
    Grids,
}

/// Counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// Of a blindfolded solve, before its first move.
    Memorising,
    Row(u8),
    Column(u8),
    Fringe(u8),
    /// Sorting a part of this size into its halves.
    Division(u16, Size),
    /// Solving a part that is too small to divide.
    Grid(u16, Size),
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

impl Splitting {
    pub const ALL: [Self; 4] = [Self::Rows, Self::Columns, Self::Fringes, Self::Grids];

    /// The method that a solve used, as its beginning shows.
    pub fn of(record: &Record) -> Self {
        let has_choice = |game: &slide::Game| {
            let Size { columns, rows } = game.board().size();
            game.boards() == 1 && columns.max(rows) >= 4
        };
        let Some(mut game) = record.sliding_start().filter(has_choice) else {
            return Self::Rows;
        };
        let (size, mut is_whole) = (game.board().size(), true);
        let top_rows = Part::Row((size.rows - 2).clamp(1, 2));
        for (at, action) in record.sliding_actions() {
            game.apply(at, action).ok();
            let (board, grids) = (game.board(), game.grids());
            if grids.divisions > 0 && std::mem::take(&mut is_whole) {
                let home = grids.in_hand.cells().filter(|&cell| board.is_home(cell)).count();
                let is_unsolved = grids.solved == 0 && 2 * home < grids.in_hand.size.area();
                if size.area() >= LEAST_FOR_GRIDS && is_unsolved {
                    return Self::Grids;
                }
            }
            let is_done = |part: Part| part.is_done(board, 0);
            if is_done(top_rows) {
                break;
            } else if is_done(Part::Fringe(1)) {
                return Self::Fringes;
            } else if is_done(Part::Column(2)) {
                return Self::Columns;
            }
        }
        Self::Rows
    }
}

/// A part ends when it is first finished, with all those before it.
pub fn splits(record: &Record, splitting: Splitting) -> Vec<Split> {
    let Some(mut game) = record.sliding_start() else {
        return Vec::new();
    };
    let Size { columns, rows } = game.board().size();
    let lines =
        |count: u8, part: fn(u8) -> Part| (1..count - 1).map(part).chain([Part::Rest]).collect();
    let mut parts = Vec::into_iter(match splitting {
        _ if game.boards() > 1 => (1..=game.boards()).map(Part::Board).collect(),
        Splitting::Rows => lines(rows, Part::Row),
        Splitting::Columns => lines(columns, Part::Column),
        Splitting::Fringes => lines(rows.min(columns), Part::Fringe),
        Splitting::Grids => Vec::new(),
    });
    let is_by_grids = parts.len() == 0;
    let (mut splits, mut steps, mut done) = (Vec::<Split>::new(), record.sliding_actions(), 0);
    while let Some(part) =
        parts.next().or_else(|| (is_by_grids && !game.is_finished()).then(|| Part::in_hand(&game)))
    {
        let (mut ms, moves) = (game.ms(), game.moves());
        let is_done = |game: &slide::Game| match part {
            Part::Division(..) | Part::Grid(..) => Part::in_hand(game) != part,
            _ => part.is_done(game.board(), game.stage()),
        };
        while !game.is_finished() && !is_done(&game) {
            let Some((at, action)) = steps.next() else {
                return splits;
            };
            game.apply(at, action).ok();
            done += 1;
        }
        if let Some(memorising) = game.memorising().filter(|&it| it > ms) {
            splits.insert(
                0,
                Split { part: Part::Memorising, step: 0, ms: memorising as f64, moves: 0.0 },
            );
            ms = memorising;
        }
        let moves = game.moves().saturating_sub(moves).into();
        splits.push(Split { part, step: done, ms: (game.ms() - ms) as f64, moves });
        // A lesson may end with this part.
        if game.is_finished() && !game.board().is_solved() {
            break;
        }
    }
    splits
}

/// Of finished games of one mode: each part's, over the games that have it.
pub fn average_splits(records: &[Record], splitting: Splitting) -> Vec<Split> {
    let mut sums: Vec<(Split, f64)> = Vec::new();
    for split in records.iter().flat_map(|record| splits(record, splitting)) {
        match sums.iter_mut().find(|(sum, _)| sum.part == split.part) {
            Some((sum, count)) => {
                (sum.ms, sum.moves, *count) =
                    (sum.ms + split.ms, sum.moves + split.moves, *count + 1.0);
            }
            None => sums.push((split, 1.0)),
        }
    }
    let mean =
        |(sum, count): (Split, f64)| Split { ms: sum.ms / count, moves: sum.moves / count, ..sum };
    sums.into_iter().map(mean).collect()
}

impl Part {
    fn in_hand(game: &slide::Game) -> Self {
        let grids = game.grids();
        match grids.halves() {
            Some(_) => Self::Division(grids.divisions + 1, grids.in_hand.size),
            None => Self::Grid(grids.solved + 1, grids.in_hand.size),
        }
    }

    fn is_done(self, board: &Board, stage: usize) -> bool {
        let are_home = |within: &dyn Fn(&Cell) -> bool| {
            board.size().cells().filter(within).all(|cell| board.is_home(cell))
        };
        match self {
            Self::Row(row) => are_home(&|cell| cell.row <= row),
            Self::Column(column) => are_home(&|cell| cell.column <= column),
            Self::Fringe(depth) => are_home(&|cell| cell.row.min(cell.column) <= depth),
            Self::Board(number) => stage >= number,
            Self::Memorising | Self::Division(..) | Self::Grid(..) | Self::Rest => false,
        }
    }
}
