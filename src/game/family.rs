//! The columns of the table of modes.

use std::fmt;
use std::hash::{Hash, Hasher};

use super::variant::{Axis, Variant};
use crate::i18n::Message;
use crate::rules::link::Plan;
use crate::rules::slide::Deal;

/// Modes that differ only along its axes. Each of them has a save and a leaderboard of its own.
pub struct Family {
    /// The first word of its game codes, which are stored. It never changes.
    pub key: &'static str,
    pub name: fn() -> Message,
    /// In the order of a code's words.
    pub axes: &'static [Axis],
    /// How its codes are written, for a player whose code is not.
    pub code_advice: fn() -> Message,
    pub source: Source,
    pub measure: Measure,
    pub art: Art,
    /// Whether the player may light up a kind, and ask if the board can still be cleared.
    pub has_light: bool,
    pub card: Card,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameKind {
    Link,
    Slide,
}

/// Where a game's rules and opening board come from.
#[derive(Clone, Copy, Debug)]
pub enum Source {
    /// Link-match by these rules, dealt from the seed.
    Dealt(fn(Variant) -> Plan),
    /// Link-match by the player's own rules, dealt from the seed.
    OwnRules,
    /// A sliding puzzle, scrambled from the seed.
    Scrambled(fn(Variant, u32) -> Deal),
    /// One of the lessons in the sliding puzzle.
    Lesson,
    /// A board that is given outright. The seed serves only its refreshes.
    Given(GameKind),
}

/// What makes one result better than another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Score,
    Time,
    Moves,
}

/// What its tiles show.
#[derive(Clone, Copy, Debug)]
pub enum Art {
    /// The tile set in the options.
    ChosenTiles,
    /// The set that comes with the variant, or with the player's rules.
    ThemedTiles(fn(Variant) -> &'static str),
    /// This set, even where the options ask for high contrast.
    FixedTiles(&'static str),
    /// The picture in the options.
    Picture,
    /// Numbered sliding tiles, whatever the options say.
    Numbers,
}

#[derive(Clone, Copy, Debug)]
pub enum Card {
    Own {
        blurb: fn() -> Message,
        /// The set in its picture.
        tiles: &'static str,
        /// A place in the theme's row colours.
        wash: u8,
        opens: Opens,
    },
    /// It has no card, and counts as a part of this family.
    SharedWith(&'static Family),
}

/// What a click on the card leads to.
#[derive(Clone, Copy, Debug)]
pub enum Opens {
    Game,
    /// A dialog with this introduction, and a control for each axis.
    Choices(fn() -> Message),
    LevelMap,
    Gallery,
    Workshop,
    Lobby,
}

impl Family {
    pub fn game(&self) -> GameKind {
        match self.source {
            Source::Dealt(_) | Source::OwnRules => GameKind::Link,
            Source::Scrambled(_) | Source::Lesson => GameKind::Slide,
            Source::Given(game) => game,
        }
    }

    /// Whether a code holds all of a game. Only such games can be shared by code, and ranked.
    pub fn is_ranked(&self) -> bool {
        matches!(self.source, Source::Dealt(_) | Source::Scrambled(_))
    }

    /// The family whose card on Home stands for this one.
    pub fn on_home(&'static self) -> &'static Self {
        match self.card {
            Card::Own { .. } => self,
            Card::SharedWith(other) => other,
        }
    }
}

impl PartialEq for Family {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl Eq for Family {}

impl Hash for Family {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key.hash(state);
    }
}

impl fmt::Debug for Family {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.key)
    }
}
