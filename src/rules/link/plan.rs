//! What a mode deals, and by which rules it is played.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Allowance::{self, Count, Unlimited};
use super::rules::{Scoring, TimeLimit};
use super::{Board, Gravity, ItemSet, Rules};
use crate::rules::{Cell, Handicap, Size};

pub const COLUMNS: RangeInclusive<u8> = 2..=40;
pub const ROWS: RangeInclusive<u8> = 2..=24;
pub const KINDS: RangeInclusive<u8> = 1..=36;
pub const SECONDS: RangeInclusive<u32> = 1..=86_400;
pub const MOST_TOOLS: u8 = 99;
pub const RELAX_SIZES: [Size; 3] = [Size::new(14, 6), Size::new(18, 8), Size::new(24, 12)];

/// The seconds that Versus gives for a pair. A seat with a handicap has twice as many.
const VERSUS_BAR: u8 = 30;

/// The marks in the rows of a shape.
pub const TILE: char = '#';
pub const HOLE: char = '.';

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
    Insane,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Plan {
    pub size: Size,
    pub kinds: u8,
    pub rules: Rules,
    /// Without one, the whole board is filled.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) shape: Option<Vec<String>>,
}

/// Why a plan cannot be dealt or played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlanError {
    /// Outside [`COLUMNS`] or [`ROWS`].
    Size,
    /// Outside [`KINDS`].
    Kinds,
    /// Outside [`SECONDS`].
    Seconds,
    /// More than [`MOST_TOOLS`].
    Tools,
    ShapeDoesNotFit,
    OddTiles(usize),
    NoRoomForKinds {
        tiles: usize,
        kinds: u8,
    },
    NoTiles,
    /// On a board that is given outright, this tile's kind occurs an odd number of times.
    Unpaired(Cell),
}

#[derive(Deserialize)]
struct Unchecked {
    size: Size,
    kinds: u8,
    rules: Rules,
    shape: Option<Vec<String>>,
}

impl Difficulty {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Insane];

    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Insane => "insane",
        }
    }
}

impl Plan {
    pub fn classic() -> Self {
        let tools = [Count(7), Count(5), Count(4)];
        Self::plain(Size::new(16, 9), 36, TimeLimit::Bar, Scoring::Ticks, tools)
    }

    pub fn stages(difficulty: Difficulty) -> Self {
        let kinds = match difficulty {
            Difficulty::Easy => 4,
            Difficulty::Medium => 8,
            Difficulty::Hard => 12,
            Difficulty::Insane => 15,
        };
        let tools = [Count(0), Count(0), Count(1)];
        Self::plain(
            Size::new(8, 8),
            kinds,
            TimeLimit::Hourglass,
            Scoring::Pairs,
            tools,
        )
    }

    /// `size` is one of [`RELAX_SIZES`].
    pub fn relax(size: Size, falling: bool) -> Self {
        let kinds = (size.area() / 4).min(usize::from(*KINDS.end())) as u8;
        let gravity = if falling {
            Gravity::Down
        } else {
            Gravity::None
        };
        Self::leisurely(size, kinds, Scoring::None).under(gravity)
    }

    pub fn numbers() -> Self {
        Self::leisurely(Size::new(5, 6), 9, Scoring::Pairs)
    }

    /// It scores like the Campaign. `tools` are the hints, the bombs and the refreshes.
    pub fn custom(
        size: Size,
        kinds: u8,
        gravity: Gravity,
        seconds: Option<u32>,
        tools: [Allowance; 3],
    ) -> Result<Self, PlanError> {
        let plan = Self::unchecked(size, kinds, gravity, seconds, tools);
        plan.check()?;
        Ok(plan)
    }

    /// The same board and gravity, and so the same deals, by the rules of Versus.
    pub fn for_versus(mut self, items: Option<ItemSet>, handicap: Handicap) -> Self {
        let start = Count(items.is_some().into());
        self.rules = Rules {
            gravity: self.rules.gravity,
            timing: TimeLimit::Refill(VERSUS_BAR * if handicap.is_none() { 1 } else { 2 }),
            scoring: Scoring::Pace,
            tools: [start, Count(0), start],
            stars: None,
            items,
            handicap,
        };
        self
    }

    /// Relax's rules, on the outline of a board.
    pub(super) fn around(board: &Board, kinds: u8) -> Self {
        let size = board.size();
        let mark = |row, column| board.kind(Cell::new(row, column)).map_or(HOLE, |_| TILE);
        let row = |row| (1..=size.columns).map(|column| mark(row, column)).collect();
        Self {
            shape: Some((1..=size.rows).map(row).collect()),
            ..Self::leisurely(size, kinds, Scoring::None)
        }
    }

    pub(crate) fn unchecked(
        size: Size,
        kinds: u8,
        gravity: Gravity,
        seconds: Option<u32>,
        tools: [Allowance; 3],
    ) -> Self {
        let timing = seconds.map_or(TimeLimit::Untimed, TimeLimit::Seconds);
        Self::plain(size, kinds, timing, Scoring::Combos, tools).under(gravity)
    }

    fn leisurely(size: Size, kinds: u8, scoring: Scoring) -> Self {
        Self::plain(
            size,
            kinds,
            TimeLimit::Untimed,
            scoring,
            [Unlimited, Count(0), Unlimited],
        )
    }

    fn plain(
        size: Size,
        kinds: u8,
        timing: TimeLimit,
        scoring: Scoring,
        tools: [Allowance; 3],
    ) -> Self {
        let rules = Rules {
            gravity: Gravity::None,
            timing,
            scoring,
            tools,
            stars: None,
            items: None,
            handicap: Handicap::None,
        };
        Self {
            size,
            kinds,
            rules,
            shape: None,
        }
    }

    pub(super) fn under(mut self, gravity: Gravity) -> Self {
        self.rules.gravity = gravity;
        self
    }

    /// The cells that are dealt a tile, before gravity acts. A full board with an odd number of
    /// cells leaves its centre empty.
    pub fn cells(&self) -> Vec<Cell> {
        let area = self.size.area();
        let filled: Vec<bool> = match &self.shape {
            Some(rows) => rows.concat().chars().map(|mark| mark == TILE).collect(),
            None => (0..area).map(|index| 2 * index + 1 != area).collect(),
        };
        (self.size.cells().zip(filled))
            .filter_map(|(cell, filled)| filled.then_some(cell))
            .collect()
    }

    /// The opening board, with every tile of kind 1.
    pub(crate) fn outline(&self) -> Board {
        let mut board = Board::new(self.size, self.cells().into_iter().map(|cell| (cell, 1)));
        board.settle(self.rules.gravity);
        board
    }

    pub(crate) fn check(&self) -> Result<(), PlanError> {
        self.check_limits()?;
        let is_row = |row: &String| {
            row.len() == usize::from(self.size.columns)
                && row.chars().all(|mark| mark == TILE || mark == HOLE)
        };
        if let Some(rows) = &self.shape
            && !(rows.len() == usize::from(self.size.rows) && rows.iter().all(is_row))
        {
            return Err(PlanError::ShapeDoesNotFit);
        }
        let tiles = self.cells().len();
        if tiles % 2 == 1 {
            return Err(PlanError::OddTiles(tiles));
        }
        if usize::from(self.kinds) > tiles / 2 {
            return Err(PlanError::NoRoomForKinds {
                tiles,
                kinds: self.kinds,
            });
        }
        Ok(())
    }

    fn check_limits(&self) -> Result<(), PlanError> {
        let too_many = |tool: &Allowance| matches!(*tool, Count(count) if count > MOST_TOOLS);
        if !COLUMNS.contains(&self.size.columns) || !ROWS.contains(&self.size.rows) {
            Err(PlanError::Size)
        } else if !KINDS.contains(&self.kinds) {
            Err(PlanError::Kinds)
        } else if matches!(self.rules.timing, TimeLimit::Seconds(limit) if !SECONDS.contains(&limit))
        {
            Err(PlanError::Seconds)
        } else if self.rules.tools.iter().any(too_many) {
            Err(PlanError::Tools)
        } else {
            Ok(())
        }
    }
}

impl TryFrom<Unchecked> for Plan {
    type Error = PlanError;

    fn try_from(
        Unchecked {
            size,
            kinds,
            rules,
            shape,
        }: Unchecked,
    ) -> Result<Self, PlanError> {
        let plan = Self {
            size,
            kinds,
            rules,
            shape,
        };
        plan.check()?;
        Ok(plan)
    }
}
