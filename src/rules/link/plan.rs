//! What a mode deals, and by which rules it is played.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::Allowance::{self, Count, Unlimited};
use super::rules::{Scoring, TimeLimit};
use super::{Board, EMPTY, Goal, Gravity, ItemSet, Mark, Rules, Scatter, Tool, Word};
use crate::rules::{Cell, Handicap, Size};

pub const COLUMNS: RangeInclusive<u8> = 2..=40;
pub const ROWS: RangeInclusive<u8> = 2..=24;
pub const KINDS: RangeInclusive<u8> = 1..=36;
pub const SECONDS: RangeInclusive<u32> = 1..=86_400;
pub const MOST_TOOLS: u8 = 99;
pub const RELAX_SIZES: [Size; 6] = [
    Size::new(14, 6),
    Size::new(16, 9),
    Size::new(18, 8),
    Size::new(24, 12),
    Size::new(26, 14),
    Size::new(30, 16),
];

/// The seconds that Versus gives for a pair. A seat with a handicap has twice as many.
const VERSUS_BAR: u8 = 30;

/// The signs in the rows of a shape.
pub const TILE: char = '#';
pub const HOLE: char = '.';
pub const SIGNS: [(char, Mark); 4] =
    [('S', Mark::Stone), ('I', Mark::Ice), ('L', Mark::Lock), ('V', Mark::Veil)];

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
    #[serde(skip_serializing_if = "Scatter::is_empty")]
    pub scatter: Scatter,
    /// The board itself, where its maker has fixed every tile. Nothing is then left to deal.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fixed: Option<Box<Board>>,
    /// The seed chooses which face each kind of the fixed board wears.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(super) varies_faces: bool,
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
    /// Each scattered mark needs a tile that has none, and locks need two for their keys.
    NoRoomForMarks {
        wanted: usize,
        plain: usize,
    },
    /// The board has nothing that the goal asks to be rid of.
    NoGoal(Goal),
    /// Its marks stranded the dealer at every try.
    NoDeal,
    /// No order of pairs clears its fixed board.
    Unclearable,
}

#[derive(Deserialize)]
pub(super) struct Unchecked {
    size: Size,
    kinds: u8,
    rules: Rules,
    shape: Option<Vec<String>>,
    #[serde(default)]
    scatter: Scatter,
    fixed: Option<Box<Board>>,
    #[serde(default)]
    varies_faces: bool,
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
        Self::full(Size::new(16, 9), 36, Rules::plain(TimeLimit::Bar, Scoring::Ticks, tools))
    }

    pub fn stages(difficulty: Difficulty) -> Self {
        let kinds = match difficulty {
            Difficulty::Easy => 4,
            Difficulty::Medium => 8,
            Difficulty::Hard => 12,
            Difficulty::Insane => 15,
        };
        let tools = [Count(0), Count(0), Count(1)];
        let rules = Rules::plain(TimeLimit::Hourglass, Scoring::Pairs, tools);
        Self::full(Size::new(8, 8), kinds, rules)
    }

    pub fn run() -> Self {
        let tools = [Count(5), Count(0), Count(3)];
        let rules = Rules::plain(TimeLimit::Run, Scoring::Combos, tools);
        Self::full(Size::new(16, 9), 36, Rules { is_strict: true, ..rules })
    }

    /// The same board with no refresh, so that a dead end loses it.
    pub fn strict(mut self) -> Self {
        (self.rules.tools[Tool::Refresh as usize], self.rules.is_strict) = (Count(0), true);
        self
    }

    /// The same fixed board with no score, and with any of a set's faces.
    pub fn for_puzzle(mut self) -> Self {
        (self.rules.scoring, self.kinds, self.varies_faces) = (Scoring::None, *KINDS.end(), true);
        self.rules.is_undo_free = true;
        self
    }

    /// The same rules on a board that is not dealt.
    pub(crate) fn fixed_to(self, board: Board) -> Self {
        let kinds = board.tiles().map(|(_, kind)| kind).max().unwrap_or(1);
        let plan = Self::full(board.size(), kinds.try_into().unwrap_or(u8::MAX), self.rules);
        Self { fixed: Some(Box::new(board)), ..plan }
    }

    /// `size` is one of [`RELAX_SIZES`].
    pub fn relax(size: Size, falling: bool) -> Self {
        let kinds = (size.area() / 4).min(usize::from(*KINDS.end())) as u8;
        let gravity = if falling { Gravity::Down } else { Gravity::None };
        Self::unscored(size, kinds).under(gravity)
    }

    /// With no clock, and free hints and refreshes.
    pub fn unscored(size: Size, kinds: u8) -> Self {
        Self::leisurely(size, kinds, Scoring::None)
    }

    /// Its tools are counted, so that none makes it practice for everyone.
    pub fn together(size: Size) -> Self {
        let mut plan = Self::relax(size, false);
        plan.rules.tools = [Count(5), Count(0), Count(MOST_TOOLS)];
        plan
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
        let timing = TimeLimit::Refill(VERSUS_BAR * if handicap.is_none() { 1 } else { 2 });
        let plain = Rules::plain(timing, Scoring::Pace, [start, Count(0), start]);
        self.rules = Rules { gravity: self.rules.gravity, items, handicap, ..plain };
        self
    }

    /// Relax's rules, on the outline of a board.
    pub(super) fn around(board: &Board, kinds: u8) -> Self {
        let size = board.size();
        let mark = |row, column| match board.word(Cell::new(row, column)) {
            Word::STONE => SIGNS[0].0,
            Word { kind: EMPTY, .. } => HOLE,
            _ => TILE,
        };
        let row = |row| (1..=size.columns).map(|column| mark(row, column)).collect();
        let shape = Some((1..=size.rows).map(row).collect());
        Self { shape, ..Self::unscored(size, kinds) }
    }

    pub(crate) fn unchecked(
        size: Size,
        kinds: u8,
        gravity: Gravity,
        seconds: Option<u32>,
        tools: [Allowance; 3],
    ) -> Self {
        let rules = Rules::plain(TimeLimit::Untimed, Scoring::Combos, tools);
        Self::full(size, kinds, rules).under(gravity).timed(seconds)
    }

    fn leisurely(size: Size, kinds: u8, scoring: Scoring) -> Self {
        let tools = [Unlimited, Count(0), Unlimited];
        Self::full(size, kinds, Rules::plain(TimeLimit::Untimed, scoring, tools))
    }

    /// With a tile in every cell, and no marks.
    fn full(size: Size, kinds: u8, rules: Rules) -> Self {
        Self {
            size,
            kinds,
            rules,
            shape: None,
            scatter: Scatter::default(),
            fixed: None,
            varies_faces: false,
        }
    }

    pub(super) fn under(mut self, gravity: Gravity) -> Self {
        self.rules.gravity = gravity;
        self
    }

    /// The cells that are dealt a tile, before gravity acts.
    pub fn cells(&self) -> Vec<Cell> {
        self.words().filter(|(_, word)| word.kind != EMPTY).map(|(cell, _)| cell).collect()
    }

    /// Each cell as it is drawn, before gravity acts. A full board with an odd number of cells
    /// leaves its centre empty.
    pub fn words(&self) -> impl Iterator<Item = (Cell, Word)> {
        let dealt = self.size.cells().zip(self.signs().into_iter().map(word_of));
        dealt.map(|(cell, word)| (cell, self.fixed.as_ref().map_or(word, |it| it.word(cell))))
    }

    /// The signs of the shape, in reading order.
    pub fn signs(&self) -> Vec<char> {
        let area = self.size.area();
        match &self.shape {
            Some(rows) => rows.concat().chars().collect(),
            None => (0..area).map(|at| if 2 * at + 1 == area { HOLE } else { TILE }).collect(),
        }
    }

    /// The marks that its deals have. One fuse stands for all lengths, and a lock for its keys too.
    pub fn marks(&self) -> Vec<Mark> {
        let scattered = [Mark::Ice, Mark::Lock, Mark::Fuse(1), Mark::Veil, Mark::Gift];
        let scattered = scattered.into_iter().zip(self.scatter.counts()).filter(|it| it.1 > 0);
        let drawn = self.words().filter_map(|(_, word)| word.mark).map(|mark| match mark {
            Mark::Fuse(_) => Mark::Fuse(1),
            Mark::Key => Mark::Lock,
            other => other,
        });
        let mut marks: Vec<Mark> = scattered.map(|it| it.0).chain(drawn).collect();
        marks.sort_unstable();
        marks.dedup();
        marks
    }

    pub fn has_marks(&self) -> bool {
        !self.marks().is_empty()
    }

    /// The opening board, with only the marks that are drawn. Unless it is fixed, every tile is of kind 1.
    pub(crate) fn outline(&self) -> Board {
        let mut board = Board::of_words(self.size, self.words());
        board.settle(self.rules.gravity);
        board
    }

    /// The same, with another time limit.
    pub(crate) fn timed(mut self, seconds: Option<u32>) -> Self {
        self.rules.timing = seconds.map_or(TimeLimit::Untimed, TimeLimit::Seconds);
        self
    }

    /// All that can be told without dealing it.
    pub(crate) fn check(&self) -> Result<(), PlanError> {
        self.check_limits()?;
        if let Some(board) = &self.fixed {
            return self.check_fixed(board);
        }
        let is_row = |row: &String| {
            row.len() == usize::from(self.size.columns)
                && row.chars().all(|sign| sign == HOLE || word_of(sign).blocks())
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
            return Err(PlanError::NoRoomForKinds { tiles, kinds: self.kinds });
        }
        self.check_marks()
    }

    fn check_fixed(&self, board: &Board) -> Result<(), PlanError> {
        match board.unpaired().first() {
            _ if board.size() != self.size => Err(PlanError::ShapeDoesNotFit),
            _ if board.count() == 0 => Err(PlanError::NoTiles),
            _ if board.tiles().any(|it| it.1 > self.kinds.into()) => Err(PlanError::Kinds),
            Some(&cell) => Err(PlanError::Unpaired(cell)),
            None => self.check_goal(),
        }
    }

    fn check_marks(&self) -> Result<(), PlanError> {
        let scattered: usize = self.scatter.counts().map(usize::from).iter().sum();
        let wanted = scattered + 2 * usize::from(self.marks().contains(&Mark::Lock));
        let plain = self.words().filter(|it| it.1 == Word::plain(1)).count();
        if wanted > plain {
            return Err(PlanError::NoRoomForMarks { wanted, plain });
        }
        self.check_goal()
    }

    fn check_goal(&self) -> Result<(), PlanError> {
        let is_there = match self.rules.goal {
            Goal::Clear => true,
            Goal::Ice => self.marks().contains(&Mark::Ice),
            Goal::Gifts => self.marks().contains(&Mark::Gift),
            Goal::Kind => self.words().any(|(_, word)| word.kind == 1),
        };
        is_there.then_some(()).ok_or(PlanError::NoGoal(self.rules.goal))
    }

    fn check_limits(&self) -> Result<(), PlanError> {
        let too_many = |tool: &Allowance| matches!(*tool, Count(count) if count > MOST_TOOLS);
        if !COLUMNS.contains(&self.size.columns) || !ROWS.contains(&self.size.rows) {
            Err(PlanError::Size)
        } else if !KINDS.contains(&self.kinds) {
            Err(PlanError::Kinds)
        } else if self.rules.seconds().is_some_and(|limit| !SECONDS.contains(&limit)) {
            Err(PlanError::Seconds)
        } else if self.rules.tools.iter().any(too_many) {
            Err(PlanError::Tools)
        } else {
            Ok(())
        }
    }
}

impl Unchecked {
    pub(super) fn into_plan(self) -> Plan {
        let Self { size, kinds, rules, shape, scatter, fixed, varies_faces } = self;
        Plan { size, kinds, rules, shape, scatter, fixed, varies_faces }
    }
}

/// What a sign of a shape stands for, with every tile of kind 1.
pub fn word_of(sign: char) -> Word {
    match SIGNS.iter().find(|it| it.0 == sign) {
        Some((_, Mark::Stone)) => Word::STONE,
        Some(&(_, mark)) => Word { kind: 1, mark: Some(mark) },
        None => Word::plain((sign == TILE).into()),
    }
}
