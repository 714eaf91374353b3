//! What a game counts for, and why. Whatever shows a result shows this answer.

use chrono::{NaiveDate, NaiveDateTime, Timelike};

use super::campaign::par;
use super::progress::{Reached, is_trivial, is_unlocked};
use super::{Action, Code, GameKind, Measure, Mode, Outcome, Record};
use crate::rules::{Millis, link};

/// On one link-match board. A pause hides it, but not from the player's memory.
const LINK_PAUSES: u32 = 3;
const TIME_FOR_A_TOOL: Millis = 10_000;
const NOON: u32 = 12;

/// What was known as a game began. Only a first try can change, and only into a repeat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    First,
    /// The profile has seen the deal.
    Repeat,
    Unranked,
    /// Of a locked level.
    Void,
}

/// All that matters to a game's ruling and is not in its record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Conditions {
    pub attempt: Attempt,
    /// On the board in hand, or on an earlier one that had too many. Leaving the game is one.
    pub pauses: u32,
    pub begun_on: Option<NaiveDate>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ruling {
    Clean,
    /// More often than its mode allows.
    Paused,
    Assisted,
    Repeat,
    /// By the player's own rules or board, or too easy.
    Unranked,
    /// A locked level, of which no result is stored.
    Void,
}

/// Which leaderboard a game is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Clean,
    Practice,
    Unranked,
}

/// For a game that is not over, what it would count for if it ended now.
pub fn ruling(record: &Record, outcome: Outcome, conditions: Conditions) -> Ruling {
    let mode = record.code.mode;
    match conditions.attempt {
        Attempt::Void => Ruling::Void,
        Attempt::Unranked => Ruling::Unranked,
        _ if !mode.family().is_ranked() || is_trivial(record.code, &record.setup) => {
            Ruling::Unranked
        }
        Attempt::Repeat => Ruling::Repeat,
        Attempt::First if outcome.assisted => Ruling::Assisted,
        Attempt::First if conditions.has_too_many_pauses(mode) => Ruling::Paused,
        Attempt::First => Ruling::Clean,
    }
}

/// `None` where time does not rank.
pub fn pauses_allowed(mode: Mode) -> Option<u32> {
    match mode.game() {
        _ if mode.measure() == Measure::Moves || mode.is_shared() => None,
        GameKind::Link => Some(LINK_PAUSES),
        GameKind::Slide => Some(0),
    }
}

/// What the Daily ranks wins by. Classic's score would let one hint outweigh minutes.
pub fn time_with_tools(record: &Record, ms: Millis) -> Millis {
    use link::Action::{Bomb, Hint, Refresh};
    let actions = record.steps.iter().map(|step| &step.action);
    let tools = actions.filter(|it| matches!(it, Action::Link(Hint(_) | Bomb(_) | Refresh(_))));
    ms.saturating_add(TIME_FOR_A_TOOL * tools.count() as Millis)
}

pub fn earns_medal(record: &Record, outcome: Outcome, ruling: Ruling) -> bool {
    let is_fair = ruling == Ruling::Clean && time_with_tools(record, outcome.ms) == outcome.ms;
    is_fair && outcome.won && record.code.mode.level().is_some_and(|it| outcome.ms <= par(it))
}

/// The day whose streak a win at this local time keeps going, if any.
pub fn streak_day(code: Code, conditions: Conditions, at: NaiveDateTime) -> Option<NaiveDate> {
    let day = code.daily_date()?;
    let is_carried_over = conditions.begun_on.is_some_and(|begun| begun <= day)
        && day.succ_opt() == Some(at.date())
        && at.hour() < NOON;
    (at.date() == day || is_carried_over).then_some(day)
}

impl Attempt {
    pub fn of(record: &Record, is_seen: bool, reached: &[(Mode, Reached)]) -> Self {
        if ruling(record, Outcome::default(), Self::First.into()) == Ruling::Unranked {
            Self::Unranked
        } else if !is_unlocked(record.code.mode, reached) {
            Self::Void
        } else if is_seen {
            Self::Repeat
        } else {
            Self::First
        }
    }
}

impl Conditions {
    /// Its deal has been seen elsewhere meanwhile.
    pub fn mark_seen(&mut self) {
        if self.attempt == Attempt::First {
            self.attempt = Attempt::Repeat;
        }
    }

    /// The next stage has pauses of its own.
    pub fn clear_board(&mut self, mode: Mode) {
        if !self.has_too_many_pauses(mode) {
            self.pauses = 0;
        }
    }

    fn has_too_many_pauses(self, mode: Mode) -> bool {
        pauses_allowed(mode).is_some_and(|allowed| self.pauses > allowed)
    }
}

impl From<Attempt> for Conditions {
    fn from(attempt: Attempt) -> Self {
        Self { attempt, pauses: 0, begun_on: None }
    }
}

impl Ruling {
    /// The player did it alone, at the first sight of the deal.
    pub const UNAIDED: [Self; 2] = [Self::Clean, Self::Paused];

    pub fn standing(self) -> Standing {
        match self {
            Self::Clean => Standing::Clean,
            Self::Paused | Self::Assisted | Self::Repeat => Standing::Practice,
            Self::Unranked | Self::Void => Standing::Unranked,
        }
    }

    pub fn is_unaided(self) -> bool {
        Self::UNAIDED.contains(&self)
    }

    /// An unranked puzzle is too easy, or of any size, and its time would stand for good. Link-match
    /// by the player's own rules still has a best, for the statistics.
    pub fn may_be_best(self, mode: Mode, outcome: Outcome) -> bool {
        let is_own_link = self == Self::Unranked && mode.game() == GameKind::Link;
        self == Self::Clean || is_own_link && !outcome.assisted
    }
}

impl Standing {
    /// As the commands print it.
    pub fn key(self) -> &'static str {
        match self {
            Self::Clean => "clean",
            Self::Practice => "practice",
            Self::Unranked => "unranked",
        }
    }
}
