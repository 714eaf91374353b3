//! The 13 ways in which tiles fall, each described as the lanes along which they pack.

use serde::{Deserialize, Serialize};

use crate::rules::{Cell, Size};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Gravity {
    #[default]
    None,
    Down,
    Up,
    Left,
    Right,
    SplitVertical,
    SplitHorizontal,
    GatherVertical,
    GatherHorizontal,
    ShearVertical,
    ShearHorizontal,
    Outward,
    Inward,
}

/// One packing of all the columns, or of all the rows.
#[derive(Clone, Copy)]
pub(super) struct Pass(Orientation, Pull);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Orientation {
    Vertical,
    Horizontal,
}

/// The start of a line is its top or its left end.
#[derive(Clone, Copy)]
enum Pull {
    ToStart,
    ToEnd,
    Split,
    Gather,
    Shear,
}

/// A column, a row or half of one, whose tiles pack toward its floor.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Lane {
    orientation: Orientation,
    line: u8,
    floor: u8,
    ceiling: u8,
}

impl Gravity {
    pub const ALL: [Self; 13] = [
        Self::None,
        Self::Down,
        Self::Up,
        Self::Left,
        Self::Right,
        Self::SplitVertical,
        Self::SplitHorizontal,
        Self::GatherVertical,
        Self::GatherHorizontal,
        Self::ShearVertical,
        Self::ShearHorizontal,
        Self::Outward,
        Self::Inward,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Down => "down",
            Self::Up => "up",
            Self::Left => "left",
            Self::Right => "right",
            Self::SplitVertical => "split-vertical",
            Self::SplitHorizontal => "split-horizontal",
            Self::GatherVertical => "gather-vertical",
            Self::GatherHorizontal => "gather-horizontal",
            Self::ShearVertical => "shear-vertical",
            Self::ShearHorizontal => "shear-horizontal",
            Self::Outward => "outward",
            Self::Inward => "inward",
        }
    }

    pub(super) fn passes(self) -> &'static [Pass] {
        use Orientation::{Horizontal, Vertical};
        use Pull::{Gather, Shear, Split, ToEnd, ToStart};
        match self {
            Self::None => &[],
            Self::Down => &[Pass(Vertical, ToEnd)],
            Self::Up => &[Pass(Vertical, ToStart)],
            Self::Left => &[Pass(Horizontal, ToStart)],
            Self::Right => &[Pass(Horizontal, ToEnd)],
            Self::SplitVertical => &[Pass(Vertical, Split)],
            Self::SplitHorizontal => &[Pass(Horizontal, Split)],
            Self::GatherVertical => &[Pass(Vertical, Gather)],
            Self::GatherHorizontal => &[Pass(Horizontal, Gather)],
            Self::ShearVertical => &[Pass(Vertical, Shear)],
            Self::ShearHorizontal => &[Pass(Horizontal, Shear)],
            Self::Outward => &[Pass(Horizontal, Split), Pass(Vertical, Split)],
            Self::Inward => &[Pass(Horizontal, Gather), Pass(Vertical, Gather)],
        }
    }
}

impl Pass {
    pub fn lanes(self, size: Size) -> impl Iterator<Item = Lane> {
        let floors = size.cells().map(move |cell| (self.lane(size, cell), cell));
        floors.filter_map(|(lane, cell)| (lane.cell(0) == cell).then_some(lane))
    }

    /// The lane that holds a cell.
    pub fn lane(self, size: Size, cell: Cell) -> Lane {
        let Self(orientation, pull) = self;
        let (line, lines, place, end) = match orientation {
            Orientation::Vertical => (cell.column, size.columns, cell.row, size.rows),
            Orientation::Horizontal => (cell.row, size.rows, cell.column, size.columns),
        };
        // The middle of an odd count belongs to the first half.
        let middle = end.div_ceil(2);
        let (floor, ceiling) = match pull {
            Pull::ToStart => (1, end),
            Pull::ToEnd => (end, 1),
            Pull::Split if place <= middle => (1, middle),
            Pull::Split => (end, middle + 1),
            Pull::Gather if place <= middle => (middle, 1),
            Pull::Gather => (middle + 1, end),
            // The left half goes down, but the top half goes left.
            Pull::Shear
                if (line <= lines.div_ceil(2)) == (orientation == Orientation::Vertical) =>
            {
                (end, 1)
            }
            Pull::Shear => (1, end),
        };
        Lane { orientation, line, floor, ceiling }
    }
}

impl Lane {
    pub fn length(self) -> u8 {
        self.floor.abs_diff(self.ceiling) + 1
    }

    /// The floor is at height 0.
    pub fn cell(self, height: u8) -> Cell {
        let place =
            if self.floor < self.ceiling { self.floor + height } else { self.floor - height };
        match self.orientation {
            Orientation::Vertical => Cell::new(place, self.line),
            Orientation::Horizontal => Cell::new(self.line, place),
        }
    }
}
