//! What a mode deals, and by which rules it is played.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Allowance::{self, Count, Unlimited};
use super::rules::{Scoring, Timing};
use super::{Board, Gravity, Rules};
use crate::i18n::{Message, msg};
use crate::rules::{Cell, Size};

pub const COLUMNS: RangeInclusive<u8> = 2..=40;
pub const ROWS: RangeInclusive<u8> = 2..=24;
pub const KINDS: RangeInclusive<u8> = 1..=36;
pub const SECONDS: RangeInclusive<u32> = 1..=86_400;
pub const MOST_TOOLS: u8 = 99;
pub const RELAX_SIZES: [Size; 3] = [Size::new(14, 6), Size::new(18, 8), Size::new(24, 12)];

/// The marks in the rows of a shape.
pub(crate) const TILE: char = '#';
pub(crate) const HOLE: char = '.';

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
        Self::plain(Size::new(16, 9), 36, Timing::Bar, Scoring::Ticks, tools)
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
            Timing::Hourglass,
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
    ) -> Result<Self, Message> {
        let plan = Self::unchecked(size, kinds, gravity, seconds, tools);
        plan.check()?;
        Ok(plan)
    }

    pub(crate) fn unchecked(
        size: Size,
        kinds: u8,
        gravity: Gravity,
        seconds: Option<u32>,
        tools: [Allowance; 3],
    ) -> Self {
        let timing = seconds.map_or(Timing::Untimed, Timing::Seconds);
        Self::plain(size, kinds, timing, Scoring::Combos, tools).under(gravity)
    }

    fn leisurely(size: Size, kinds: u8, scoring: Scoring) -> Self {
        Self::plain(
            size,
            kinds,
            Timing::Untimed,
            scoring,
            [Unlimited, Count(0), Unlimited],
        )
    }

    fn plain(
        size: Size,
        kinds: u8,
        timing: Timing,
        scoring: Scoring,
        tools: [Allowance; 3],
    ) -> Self {
        let rules = Rules {
            gravity: Gravity::None,
            timing,
            scoring,
            tools,
            stars: None,
        };
        Self {
            size,
            kinds,
            rules,
            shape: None,
        }
    }

    pub(crate) fn under(mut self, gravity: Gravity) -> Self {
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

    /// Says why it cannot be dealt or played.
    pub(crate) fn check(&self) -> Result<(), Message> {
        self.check_limits()?;
        let is_row = |row: &String| {
            row.len() == usize::from(self.size.columns)
                && row.chars().all(|mark| mark == TILE || mark == HOLE)
        };
        if let Some(rows) = &self.shape
            && !(rows.len() == usize::from(self.size.rows) && rows.iter().all(is_row))
        {
            return Err(msg!("The shape does not fit the size of the board."));
        }
        let tiles = self.cells().len();
        if tiles % 2 == 1 {
            return Err(msg!(
                "The shape has an odd number of tiles ({}), so one would be left over. Add or remove one.",
                tiles
            ));
        }
        if usize::from(self.kinds) > tiles / 2 {
            return Err(msg!(
                "A board of {} tiles has room for at most {} kinds, not {}. Choose fewer kinds or a larger board.",
                tiles,
                tiles / 2,
                self.kinds
            ));
        }
        Ok(())
    }

    fn check_limits(&self) -> Result<(), Message> {
        let too_many = |tool: &Allowance| matches!(*tool, Count(count) if count > MOST_TOOLS);
        if !COLUMNS.contains(&self.size.columns) || !ROWS.contains(&self.size.rows) {
            Err(size_limits())
        } else if !KINDS.contains(&self.kinds) {
            Err(msg!(
                "A board must have from {} to {} kinds.",
                *KINDS.start(),
                *KINDS.end()
            ))
        } else if matches!(self.rules.timing, Timing::Seconds(limit) if !SECONDS.contains(&limit)) {
            Err(msg!(
                "A time limit must be from {} to {} seconds.",
                *SECONDS.start(),
                *SECONDS.end()
            ))
        } else if self.rules.tools.iter().any(too_many) {
            Err(msg!(
                "A game can have at most {} of each tool, or no limit.",
                MOST_TOOLS
            ))
        } else {
            Ok(())
        }
    }
}

pub(crate) fn size_limits() -> Message {
    msg!(
        "A board must have from {} to {} columns and from {} to {} rows.",
        *COLUMNS.start(),
        *COLUMNS.end(),
        *ROWS.start(),
        *ROWS.end()
    )
}

impl TryFrom<Unchecked> for Plan {
    type Error = Message;

    fn try_from(
        Unchecked {
            size,
            kinds,
            rules,
            shape,
        }: Unchecked,
    ) -> Result<Self, Message> {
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
