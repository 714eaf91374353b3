//! What tells the modes of one family apart: a difficulty, a level, a map or a size.

use std::ops::RangeInclusive;

use super::campaign::CAMPAIGN_LEVELS;
use super::help::Help;
use super::journey::STEPS;
use super::maps::MAPS;
use super::puzzles::PUZZLES;
use super::specials::SPECIALS;
use crate::rules::link::{Difficulty, RELAX_SIZES};
use crate::rules::slide::MARATHONS;
use crate::rules::{Size, slide};

/// A family reads only the fields that its axes set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Variant {
    pub difficulty: Difficulty,
    /// Of the campaign, or the number of a map, a puzzle, a lesson or a step.
    pub level: u8,
    pub size: Size,
    pub falling: bool,
    /// Of a marathon.
    pub boards: u8,
    /// Of a lesson. Some stored games have none.
    pub help: Option<Help>,
}

/// One choice that a family offers. Its value is a small number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Difficulty,
    Level,
    Map,
    /// One of [`RELAX_SIZES`].
    BoardSize,
    Falling,
    /// Of a sliding puzzle. A code writes it in one word with the rows, which must follow it.
    Columns,
    Rows,
    /// Of a relay's last board.
    Side,
    /// One of [`MARATHONS`].
    Boards,
    Lesson,
    /// One of [`Help::ALL`], counted from 1.
    Help,
    /// Of the child's journey.
    Step,
    /// One of the boards of the third daily.
    Special,
    Puzzle,
}

impl Variant {
    pub const BLANK: Self = Self {
        difficulty: Difficulty::Easy,
        level: 0,
        size: Size::new(0, 0),
        falling: false,
        boards: 0,
        help: None,
    };
}

impl Axis {
    pub fn range(self) -> RangeInclusive<u8> {
        match self {
            Self::Difficulty => 0..=Difficulty::ALL.len() as u8 - 1,
            Self::Level => 1..=CAMPAIGN_LEVELS,
            Self::Map => 1..=MAPS,
            Self::Special => 1..=SPECIALS,
            Self::Puzzle => 1..=PUZZLES,
            Self::BoardSize => 0..=RELAX_SIZES.len() as u8 - 1,
            Self::Falling => 0..=1,
            Self::Columns | Self::Rows => slide::SIDES,
            Self::Side => 3..=*slide::SIDES.end(),
            Self::Boards => 0..=MARATHONS.len() as u8 - 1,
            Self::Lesson => 1..=slide::LESSONS,
            Self::Help => 0..=Help::ALL.len() as u8,
            Self::Step => 1..=STEPS,
        }
    }

    pub fn get(self, variant: Variant) -> u8 {
        match self {
            Self::Difficulty => variant.difficulty as u8,
            Self::Level | Self::Map | Self::Special | Self::Puzzle | Self::Lesson | Self::Step => {
                variant.level
            }
            Self::Boards => place_in(&MARATHONS, variant.boards).unwrap_or(0),
            Self::BoardSize => place_in(&RELAX_SIZES, variant.size).unwrap_or(0),
            Self::Help => variant.help.map_or(0, |help| help as u8 + 1),
            Self::Falling => variant.falling.into(),
            Self::Columns | Self::Side => variant.size.columns,
            Self::Rows => variant.size.rows,
        }
    }

    /// A value outside the range becomes the nearest within.
    pub fn set(self, variant: &mut Variant, value: u8) {
        let value = value.clamp(*self.range().start(), *self.range().end());
        match self {
            Self::Difficulty => variant.difficulty = Difficulty::ALL[usize::from(value)],
            Self::Level | Self::Map | Self::Special | Self::Puzzle | Self::Lesson | Self::Step => {
                variant.level = value
            }
            Self::Side => variant.size = Size::new(value, value),
            Self::Boards => variant.boards = MARATHONS[usize::from(value)],
            Self::BoardSize => variant.size = RELAX_SIZES[usize::from(value)],
            Self::Help => variant.help = value.checked_sub(1).map(|it| Help::ALL[usize::from(it)]),
            Self::Falling => variant.falling = value == 1,
            Self::Columns => variant.size.columns = value,
            Self::Rows => variant.size.rows = value,
        }
    }

    /// Its word in a game code, if it has one.
    pub(super) fn word(self, variant: Variant) -> Option<String> {
        match self {
            Self::Difficulty => Some(variant.difficulty.name().to_owned()),
            Self::Level | Self::Map | Self::Special | Self::Puzzle | Self::Step => {
                Some(format!("{:02}", variant.level))
            }
            Self::BoardSize | Self::Columns | Self::Side => Some(variant.size.to_string()),
            Self::Boards => Some(variant.boards.to_string()),
            Self::Lesson => Some(variant.level.to_string()),
            Self::Falling => variant.falling.then(|| "down".to_owned()),
            Self::Help => variant.help.map(|help| help.name().to_owned()),
            Self::Rows => None,
        }
    }

    /// Takes its word from the front of a code's words. `None` if that is wrong or missing.
    pub(super) fn read(self, words: &mut &[String], variant: &mut Variant) -> Option<()> {
        let value = match self {
            Self::Difficulty => {
                let word = words.split_off_first()?;
                Difficulty::ALL.iter().position(|one| one.name() == word)? as u8
            }
            Self::Level | Self::Map | Self::Special | Self::Puzzle | Self::Lesson | Self::Step => {
                number(words.split_off_first()?)?
            }
            Self::Side => size(words.split_off_first()?).filter(|it| it.columns == it.rows)?.rows,
            Self::Boards => place_in(&MARATHONS, number(words.split_off_first()?)?)?,
            Self::BoardSize => place_in(&RELAX_SIZES, size(words.split_off_first()?)?)?,
            Self::Falling if words.first().is_none_or(|word| word != "down") => 0,
            Self::Falling => words.split_off_first().map(|_| 1)?,
            Self::Help => match words.split_off_first() {
                Some(word) => Help::ALL.iter().position(|one| one.name() == word)? as u8 + 1,
                None => 0,
            },
            Self::Columns => {
                variant.size = size(words.split_off_first()?)?;
                variant.size.columns
            }
            Self::Rows => variant.size.rows,
        };
        self.range().contains(&value).then(|| self.set(variant, value))
    }
}

pub(super) fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

fn number(word: &str) -> Option<u8> {
    word.parse().ok().filter(|_| is_number(word))
}

fn size(word: &str) -> Option<Size> {
    let (columns, rows) = word.split_once(['x', '×'])?;
    Some(Size::new(number(columns.trim())?, number(rows.trim())?))
}

fn place_in<T: PartialEq>(offered: &[T], choice: T) -> Option<u8> {
    Some(offered.iter().position(|it| *it == choice)? as u8)
}
