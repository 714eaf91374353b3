//! A sliding position, with the marks on it, as the data of the board component.

use super::colours;
use crate::formats::settings::Colours;
use crate::gui::{rows, ui};
use crate::rules::Cell;
use crate::rules::slide::method::{self, Advice};
use crate::rules::slide::{Board, Grids, Tile};

#[derive(Default)]
pub struct Marks {
    /// It has an arrow toward the gap.
    pub next: Option<Tile>,
    pub ringed: Vec<Tile>,
    pub ticked: Vec<Tile>,
    pub flag: Option<Cell>,
    /// The cells that the gap should go through.
    pub route: Vec<Cell>,
    /// The words beside the board name tiles, so a picture has its numerals.
    pub is_numbered: bool,
}

impl Marks {
    /// What to do, but not how.
    pub fn aiming(advice: &Advice, board: &Board) -> Self {
        let (ringed, ticked) = (vec![advice.tile], method::settled(board));
        // A tile that steps aside for a moment is not going anywhere.
        let flag = Some(advice.target).filter(|&it| it != board.cell_of(advice.tile));
        Self { ringed, ticked, flag, is_numbered: true, ..Self::default() }
    }

    pub fn guiding(advice: &Advice, board: &Board) -> Self {
        Self {
            next: advice.first(board),
            route: advice.route.clone(),
            ..Self::aiming(advice, board)
        }
    }
}

/// Of numbered tiles. It keeps the lists of what is `shown`, so that tiles glide.
pub fn data(
    shown: ui::SlideBoardData,
    board: &Board,
    marks: &Marks,
    (scheme, grids): (Colours, &Grids),
    is_numbered: impl Fn(Tile) -> bool,
) -> ui::SlideBoardData {
    let (size, gap) = (board.size(), board.gap());
    let mut cells = vec![gap; size.area()];
    size.cells().zip(board.tiles()).for_each(|(cell, &tile)| cells[usize::from(tile)] = cell);
    let tiles = (1..).zip(&cells[1..]).map(|(number, cell): (Tile, _)| {
        let hinted = marks.next == Some(number);
        let toward = |gap: u8, own: u8| i32::from(hinted) * gap.cmp(&own) as i32;
        ui::SlideTile {
            number: number.into(),
            row: cell.row.into(),
            column: cell.column.into(),
            hinted,
            down: toward(gap.row, cell.row),
            right: toward(gap.column, cell.column),
            numbered: is_numbered(number),
            in_hand: marks.ringed.contains(&number),
            settled: marks.ticked.contains(&number),
        }
    });
    let flag = marks.flag.map(|it| ui::Spot { row: it.row.into(), column: it.column.into() });
    let route = [&gap].into_iter().chain(&marks.route).zip(&marks.route).map(crossing);
    ui::SlideBoardData {
        columns: size.columns.into(),
        rows: size.rows.into(),
        tiles: rows::updated(shown.tiles, tiles),
        solved: board.is_solved(),
        colours: rows::updated(shown.colours, colours::of(size, scheme, grids)),
        targets: rows::updated(shown.targets, flag),
        route: rows::updated(shown.route, route),
        ..ui::SlideBoardData::default()
    }
}

/// From the middle of one cell to that of the next.
fn crossing((from, to): (&Cell, &Cell)) -> ui::Segment {
    let middle = |cell: &Cell| (f32::from(cell.column) - 0.5, f32::from(cell.row) - 0.5);
    let ((x1, y1), (x2, y2)) = (middle(from), middle(to));
    ui::Segment { x1, y1, x2, y2, start: 0.0, end: 1.0 }
}
