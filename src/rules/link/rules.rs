//! The values that make one mode differ from another, and their arithmetic.

use serde::{Deserialize, Serialize};

use super::{Goal, Gravity, ItemSet, Tool};
use crate::rules::{Handicap, Millis};

const BAR_TICK: Millis = 100;
const BAR_FULL: Millis = 1_200 * BAR_TICK;
const BAR_REFUND: Millis = 60 * BAR_TICK;
const TICKS_FOR_A_POINT: Millis = 20;
/// For each hint, bomb and refresh.
const UNUSED_TOOL_POINTS: [u32; 3] = [120, 200, 250];

const STAGES: u8 = 20;
const HOURGLASS_TICKS: Millis = 56;
const COUNTED_TICKS: Millis = 5;

/// The seconds for a board of a run, on each round of the gravities.
const RUN_SECONDS: [Millis; 10] = [360, 290, 230, 185, 150, 120, 95, 75, 60, 50];
const RUN_BOARDS: u8 = (RUN_SECONDS.len() * Gravity::ALL.len()) as u8;

const PAIR_POINTS: u32 = 10;
const SECOND_POINTS: u32 = 5;
/// For each pair of a board that is cleared at one pair a second.
const PACE_POINTS: Millis = 100;
/// The time for a pair, below which no hand can go.
const QUICKEST_PAIR: Millis = 100;

/// In JSON, `"unlimited"` or a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Allowance {
    Unlimited,
    #[serde(untagged)]
    Count(u8),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rules {
    pub gravity: Gravity,
    pub(super) timing: TimeLimit,
    pub(super) scoring: Scoring,
    /// In the order of [`Tool`], and given anew at each stage but a run's.
    pub(super) tools: [Allowance; 3],
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) stars: Option<[u32; 2]>,
    #[serde(default, skip_serializing_if = "Goal::is_clear")]
    pub goal: Goal,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub items: Option<ItemSet>,
    #[serde(default, skip_serializing_if = "Handicap::is_none")]
    pub(super) handicap: Handicap,
    /// A board with no pair and no refresh left is lost. Otherwise the player may undo, or with
    /// a clock gets a refresh for free.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_strict: bool,
    /// Undo and redo do not make the game an assisted one. A rewind, which the solver aims, does.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) is_undo_free: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum TimeLimit {
    Untimed,
    Seconds(u32),
    /// Each pair gives some time back.
    Bar,
    /// Turned over for each of the stages, and quicker each time.
    Hourglass,
    /// This many seconds, anew after each pair.
    Refill(u8),
    /// For each board of a run, and shorter each time that the gravities have gone round.
    Run,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Scoring {
    None,
    /// The same for every pair.
    Pairs,
    /// By the ticks left, with a bonus for them and for unused tools.
    Ticks,
    /// More for quick pairs, with a bonus for the seconds left.
    Combos,
    /// More for quick pairs, with a bonus that grows with the pace of the whole game.
    Pace,
}

/// What a part of a win's bonus is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bonus {
    TimeLeft,
    Unused(Tool, u8),
    Pace,
}

impl Allowance {
    /// Adds one to a count that is below `most`.
    pub(super) fn gain(&mut self, most: u8) {
        if let Self::Count(count) = self
            && *count < most
        {
            *count += 1;
        }
    }
}

impl Rules {
    /// With no gravity, stars, items or handicap, and the goal of a clear board.
    pub(super) fn plain(timing: TimeLimit, scoring: Scoring, tools: [Allowance; 3]) -> Self {
        Self {
            gravity: Gravity::None,
            timing,
            scoring,
            tools,
            stars: None,
            goal: Goal::Clear,
            items: None,
            handicap: Handicap::None,
            is_strict: false,
            is_undo_free: false,
        }
    }

    pub fn is_timed(&self) -> bool {
        self.timing != TimeLimit::Untimed
    }

    /// The limit of a plain clock, such as a level has.
    pub fn seconds(&self) -> Option<u32> {
        match self.timing {
            TimeLimit::Seconds(seconds) => Some(seconds),
            _ => None,
        }
    }

    pub fn stages(&self) -> u8 {
        match self.timing {
            TimeLimit::Hourglass => STAGES,
            TimeLimit::Run => RUN_BOARDS,
            _ => 1,
        }
    }

    pub fn has_hourglass(&self) -> bool {
        self.timing == TimeLimit::Hourglass
    }

    /// Its refreshes are its lives. They and its hints carry over from board to board.
    pub fn is_run(&self) -> bool {
        self.timing == TimeLimit::Run
    }

    /// `stage` is counted from 0.
    pub fn gravity_at(&self, stage: u8) -> Gravity {
        let in_turn = Gravity::ALL[usize::from(stage) % Gravity::ALL.len()];
        if self.is_run() { in_turn } else { self.gravity }
    }

    pub fn has_undo(&self) -> bool {
        !self.is_timed()
    }

    pub fn has_score(&self) -> bool {
        self.scoring != Scoring::None
    }

    /// What a game, or a stage, starts with.
    pub fn allowance(&self, tool: Tool) -> Allowance {
        self.tools[tool as usize]
    }

    pub fn allowances(&self) -> [Allowance; 3] {
        self.tools
    }

    /// In hundredths of a pair: how much the handicap clears for each pair that the player joins.
    pub(super) fn help(&self) -> u16 {
        match self.handicap {
            Handicap::None => 0,
            Handicap::Small => 50,
            Handicap::Medium => 100,
            Handicap::Large => 200,
            Handicap::Even(hundredths) => hundredths,
        }
    }

    pub fn has_attacks(&self) -> bool {
        self.items.is_some_and(|set| set != ItemSet::Tools)
    }

    /// The scores for two and for three stars.
    pub fn star_scores(&self) -> Option<[u32; 2]> {
        self.stars
    }
}

impl TimeLimit {
    pub fn full(self, stage: u8) -> Option<Millis> {
        match self {
            Self::Untimed => None,
            Self::Seconds(seconds) => Some(Millis::from(seconds) * 1_000),
            Self::Refill(seconds) => Some(Millis::from(seconds) * 1_000),
            Self::Bar => Some(BAR_FULL),
            Self::Hourglass => Some(HOURGLASS_TICKS * hourglass_tick(stage)),
            Self::Run => Some(RUN_SECONDS.get(usize::from(stage) / Gravity::ALL.len())? * 1_000),
        }
    }

    pub fn left_after_pair(self, left: Millis, stretch: Millis) -> Millis {
        match self {
            Self::Bar => (left + BAR_REFUND * stretch).min(BAR_FULL * stretch),
            Self::Refill(_) => self.full(0).map_or(left, |full| full * stretch),
            _ => left,
        }
    }

    /// What the score takes to be left where no clock runs: a bar stays full, and seconds add nothing.
    pub fn left_if_untimed(self) -> Millis {
        if self == Self::Bar { BAR_FULL } else { 0 }
    }

    pub fn countdown(self, stage: u8, left: Millis) -> Option<u8> {
        let ticks = left.div_ceil(hourglass_tick(stage));
        (self == Self::Hourglass && (1..=COUNTED_TICKS).contains(&ticks)).then_some(ticks as u8)
    }
}

fn hourglass_tick(stage: u8) -> Millis {
    match Millis::from(stage) {
        stage @ 0..=5 => 1_500 - 100 * stage,
        stage @ 6..=8 => 1_000 - 50 * (stage - 5),
        stage => 850 - 20 * (stage - 8),
    }
}

impl Scoring {
    pub fn pair(self, left: Millis, combo: u8) -> u32 {
        match self {
            Self::None => 0,
            Self::Pairs => PAIR_POINTS,
            Self::Ticks => tick_points(left),
            Self::Combos | Self::Pace => PAIR_POINTS * u32::from(combo),
        }
    }

    /// For a board of this many pairs, cleared in `ms`.
    pub fn bonus(
        self,
        left: Millis,
        tools: [Allowance; 3],
        pairs: u32,
        ms: Millis,
    ) -> Vec<(Bonus, u32)> {
        let unused = |tool: Tool| {
            let Allowance::Count(count @ 1..) = tools[tool as usize] else { return None };
            Some((Bonus::Unused(tool, count), u32::from(count) * UNUSED_TOOL_POINTS[tool as usize]))
        };
        match self {
            Self::None | Self::Pairs => Vec::new(),
            Self::Ticks => {
                let unused = [Tool::Hint, Tool::Bomb, Tool::Refresh].into_iter().filter_map(unused);
                [(Bonus::TimeLeft, tick_points(left))].into_iter().chain(unused).collect()
            }
            Self::Combos => vec![(Bonus::TimeLeft, SECOND_POINTS * (left / 1_000) as u32)],
            Self::Pace => {
                let pairs = Millis::from(pairs.max(1));
                let points = PACE_POINTS * pairs * pairs * 1_000 / ms.max(pairs * QUICKEST_PAIR);
                vec![(Bonus::Pace, points as u32)]
            }
        }
    }
}

fn tick_points(left: Millis) -> u32 {
    (left.div_ceil(BAR_TICK) / TICKS_FOR_A_POINT) as u32
}
