//! One mode, and its name in game codes.

use std::fmt;
use std::str::FromStr;

use super::family::{Family, Feature, GameKind, Measure, Ranks, Source};
use super::help::Help;
use super::variant::{Axis, Variant};
use super::{journey, modes};
use crate::formats::text;
use crate::rules::Size;
use crate::rules::link::Plan;
use crate::rules::slide::Deal;

/// One set of rules, and so one leaderboard and one save. It is written as a game code without
/// the seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Mode {
    family: &'static Family,
    /// Blank off the family's axes, so that equal modes compare equal.
    variant: Variant,
}

/// Why a game code names no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeError {
    UnknownFamily,
    /// The words after the first do not fit the family, or its codes open no game.
    Unfit(&'static Family),
    Seed(Mode),
}

impl Mode {
    pub const CLASSIC: Self = Self::only(&modes::CLASSIC);
    pub const CUSTOM: Self = Self::only(&modes::CUSTOM);

    /// `value` gives the choice along each of the family's axes.
    pub fn new(family: &'static Family, value: impl Fn(Axis) -> u8) -> Self {
        let mut variant = Variant::BLANK;
        for &axis in family.axes {
            axis.set(&mut variant, value(axis));
        }
        Self { family, variant }
    }

    pub const fn slide(size: Size) -> Self {
        let mut mode = Self::only(&modes::SLIDE);
        mode.variant.size = size;
        mode
    }

    pub fn campaign(level: u8) -> Self {
        Self::new(&modes::CAMPAIGN, |_| level)
    }

    pub fn of_lesson(number: u8, help: Help) -> Self {
        Self::new(&modes::LESSON, |axis| if axis == Axis::Help { help as u8 + 1 } else { number })
    }

    pub fn of_step(number: u8) -> Self {
        Self::new(&modes::JOURNEY, |_| number)
    }

    pub fn of_puzzle(number: u8) -> Self {
        Self::new(&modes::PUZZLE, |_| number)
    }

    pub fn special(number: u8) -> Self {
        Self::new(&modes::SPECIAL, |_| number)
    }

    pub fn versus(map: u8) -> Self {
        Self::new(&modes::VERSUS, |_| map)
    }

    /// The mode of a board that is given outright.
    pub fn given(game: GameKind) -> Self {
        Self::only(match game {
            GameKind::Link => &modes::BOARD,
            GameKind::Slide => &modes::SCRAMBLE,
        })
    }

    const fn only(family: &'static Family) -> Self {
        Self { family, variant: Variant::BLANK }
    }

    pub fn family(self) -> &'static Family {
        self.family
    }

    pub fn variant(self) -> Variant {
        self.variant
    }

    pub fn game(self) -> GameKind {
        match self.family.source {
            Source::Dealt(_) | Source::OwnRules => GameKind::Link,
            Source::Scrambled(_) | Source::Lesson => GameKind::Slide,
            Source::Journey => journey::step(self.variant.level).game(),
            Source::Given(game) => game,
        }
    }

    /// The same mode but for one choice. An axis that the family lacks changes nothing.
    pub fn with(self, changed: Axis, value: u8) -> Self {
        Self::new(self.family, |axis| if axis == changed { value } else { axis.get(self.variant) })
    }

    /// Its level, if the family is a row of levels that open one after another.
    pub fn level(self) -> Option<u8> {
        self.family.axes.contains(&Axis::Level).then_some(self.variant.level)
    }

    /// What it deals, unless it is a sliding puzzle or each game brings its own.
    pub fn plan(self) -> Option<Plan> {
        match self.family.source {
            Source::Dealt(plan) => Some(plan(self.variant)),
            Source::Journey => journey::step(self.variant.level).plan(),
            Source::OwnRules | Source::Scrambled(_) | Source::Lesson | Source::Given(_) => None,
        }
    }

    /// What it deals, if it is a sliding puzzle whose games do not bring their own boards.
    pub fn scramble(self, seed: u32) -> Option<Deal> {
        match self.family.source {
            Source::Scrambled(deal) => Some(deal(self.variant, seed)),
            Source::Lesson if self.variant.help.is_some() => {
                Some(Deal::exercise(self.variant.level, seed))
            }
            Source::Lesson => Some(Deal::lesson(self.variant.level, seed)),
            Source::Journey => journey::step(self.variant.level).scramble(seed),
            Source::Dealt(_) | Source::OwnRules | Source::Given(_) => None,
        }
    }

    /// Counted from 1.
    pub fn lesson(self) -> Option<u8> {
        matches!(self.family.source, Source::Lesson).then_some(self.variant.level)
    }

    /// Of a lesson. One whose code names none is played with the coach.
    pub fn help(self) -> Option<Help> {
        self.lesson().map(|_| self.variant.help.unwrap_or(Help::Guided))
    }

    /// Counted from 1.
    pub fn puzzle(self) -> Option<u8> {
        self.family.axes.contains(&Axis::Puzzle).then_some(self.variant.level)
    }

    /// Of the child's journey, counted from 1.
    pub fn step(self) -> Option<u8> {
        matches!(self.family.source, Source::Journey).then_some(self.variant.level)
    }

    pub fn is_shared(self) -> bool {
        self.family.has(Feature::Shared)
    }

    /// Whether it is played as fast as the player can, and alone.
    pub fn tells_speed(self) -> bool {
        self.puzzle().or(self.lesson()).is_none()
            && self.measure() != Measure::Moves
            && !self.is_shared()
    }

    /// Whether its results rank apart for each pace.
    pub fn is_paced(self) -> bool {
        self.plan().is_some_and(|plan| plan.rules.is_timed())
    }

    pub fn has_score(self) -> bool {
        self.measure() == Measure::Score || self.plan().is_some_and(|plan| plan.rules.has_score())
    }

    pub fn measure(self) -> Measure {
        let (Ranks::By(measure) | Ranks::Never(measure)) = self.family.ranks;
        measure
    }

    /// The family that the first of a code's words names.
    pub(super) fn family_of(words: &[String]) -> Result<&'static Family, CodeError> {
        words.first().and_then(|first| modes::named(first)).ok_or(CodeError::UnknownFamily)
    }

    /// The mode that the words between a code's first word and its seed describe.
    pub(super) fn read(family: &'static Family, mut words: &[String]) -> Result<Self, CodeError> {
        let mut variant = Variant::BLANK;
        for axis in family.axes {
            axis.read(&mut words, &mut variant).ok_or(CodeError::Unfit(family))?;
        }
        if words.is_empty() { Ok(Self { family, variant }) } else { Err(CodeError::Unfit(family)) }
    }
}

impl fmt::Display for Mode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.family.key)?;
        let mut words = self.family.axes.iter().filter_map(|axis| axis.word(self.variant));
        words.try_for_each(|word| write!(f, "-{word}"))
    }
}

impl FromStr for Mode {
    type Err = CodeError;

    fn from_str(typed: &str) -> Result<Self, CodeError> {
        let words = words(typed);
        Self::read(Self::family_of(&words)?, &words[1..])
    }
}

/// The words of a code, however a keyboard or a chat program has dressed them. Never empty.
pub(super) fn words(typed: &str) -> Vec<String> {
    text::narrow(typed).to_lowercase().split('-').map(|word| word.trim().to_owned()).collect()
}
