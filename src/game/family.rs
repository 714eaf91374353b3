//! The columns of the table of modes.

use std::fmt;
use std::hash::{Hash, Hasher};

use super::variant::{Axis, Variant};
use crate::i18n::Message;
use crate::rules::link::Plan;
use crate::rules::slide::Deal;

/// Modes that differ only along its axes. No column has a default, so a new row must give them all.
pub struct Family {
    /// The first word of its game codes, which are stored. It never changes.
    pub key: &'static str,
    pub name: fn() -> Message,
    /// What sets it apart from the other ways to play its game.
    pub help: fn() -> Message,
    /// In the order of a code's words.
    pub axes: &'static [Axis],
    /// How its codes are written, for a player whose code is not.
    pub code_advice: fn() -> Message,
    pub source: Source,
    pub ranks: Ranks,
    pub save_slot: SaveSlot,
    pub art: Art,
    pub features: &'static [Feature],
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
    /// A step of the child's journey, which may be of either game.
    Journey,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ranks {
    /// Each mode has a leaderboard, and its games are shared by code. A code must hold all of one.
    By(Measure),
    /// The measure serves only its statistics.
    Never(Measure),
}

/// Which unfinished game a new one replaces. A daily deal always has a slot to itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveSlot {
    PerMode,
    /// One for each name and set of rules. The levels with no name share one.
    PerLevel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature {
    /// The player may light up a kind, and ask if the board can still be cleared.
    Light,
    /// Tiles and combos give items, too often for a notice of each.
    Items,
    /// A match can be played on its codes.
    Matches,
    /// A win is praised without figures. In the simple look, a hand helps whoever is stuck.
    ForChildren,
    /// Several people play on one board, in a room.
    Shared,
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
    /// The step's tiles unless the options have a set of the family's own, or the chosen picture.
    Journey,
    /// Numbered sliding tiles, whatever the options say.
    Numbers,
}

#[derive(Clone, Copy, Debug)]
pub enum Card {
    Own {
        title: fn() -> Message,
        blurb: fn() -> Message,
        /// The set in its picture.
        tiles: &'static str,
        /// A place in the theme's row colours.
        wash: u8,
        opens: Opens,
    },
    /// It is offered behind this family's card, and has a place of its own in the tables.
    Beside(&'static Family),
    /// It has no card, and counts as a part of this family.
    SharedWith(&'static Family),
}

/// What a click on the card leads to.
#[derive(Clone, Copy, Debug)]
pub enum Opens {
    /// A dialog with the families beside it, their help, and a control for each axis.
    Choices,
    LevelMap,
    Gallery,
    LevelList,
    Lobby,
}

impl Family {
    pub fn is_ranked(&self) -> bool {
        matches!(self.ranks, Ranks::By(_))
    }

    pub fn has(&self, feature: Feature) -> bool {
        self.features.contains(&feature)
    }

    /// The family that stands for this one in the tables.
    pub fn listed_as(&'static self) -> &'static Self {
        match self.card {
            Card::Own { .. } | Card::Beside(_) => self,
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
