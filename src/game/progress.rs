//! What a profile's results earn: bests, open levels and streaks.

use std::collections::BTreeSet;
use std::iter;

use chrono::NaiveDate;

use super::campaign::CAMPAIGN_LEVELS;
use super::{Axis, Code, Game, Measure, Mode, Outcome, Setup};
use crate::rules::{Millis, slide};

/// Of clean results. Time and moves are of wins only.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Best {
    pub score: Option<u32>,
    pub ms: Option<Millis>,
    pub moves: Option<u32>,
}

/// The most that a profile has reached in a mode. Repeats count here: a level that was lost and
/// restarted can still earn its stars.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reached {
    pub won: bool,
    pub stars: u8,
    pub score: Option<u32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LevelProgress {
    pub unlocked: bool,
    pub stars: u8,
    pub score: Option<u32>,
}

impl Best {
    pub fn is_beaten_by(self, mode: Mode, outcome: Outcome) -> bool {
        match mode.measure() {
            Measure::Time => outcome.won && self.ms.is_none_or(|ms| outcome.ms < ms),
            Measure::Moves => outcome.won && self.moves.is_none_or(|moves| outcome.moves < moves),
            Measure::Score => outcome.score > self.score.unwrap_or(0),
        }
    }
}

/// Every level of the campaign, in order.
pub fn levels(reached: &[(Mode, Reached)]) -> Vec<LevelProgress> {
    let progress = |mode| LevelProgress {
        unlocked: is_unlocked(mode, reached),
        stars: find(mode, reached).stars,
        score: find(mode, reached).score,
    };
    (1..=CAMPAIGN_LEVELS).map(Mode::campaign).map(progress).collect()
}

/// Days in a row, up to today, on which a daily deal was won. Today's deal may be still to play.
pub fn streak(wins: &[(Mode, NaiveDate)], today: NaiveDate) -> u32 {
    let wins: BTreeSet<_> = wins.iter().map(|win| win.1).collect();
    let earlier = iter::successors(today.pred_opt(), NaiveDate::pred_opt);
    let before = earlier.take_while(|day| wins.contains(day)).count();
    before as u32 + u32::from(wins.contains(&today))
}

pub(super) fn is_unlocked(mode: Mode, reached: &[(Mode, Reached)]) -> bool {
    let is_won = |level| find(mode.with(Axis::Level, level), reached).won;
    mode.level().is_none_or(|level| level == 1 || is_won(level - 1) || is_won(level))
}

fn find(mode: Mode, reached: &[(Mode, Reached)]) -> Reached {
    let found = reached.iter().find(|(other, _)| *other == mode);
    found.map(|&(_, reached)| reached).unwrap_or_default()
}

/// Whether one slide solves it, so that its clock would never run.
pub fn is_trivial(code: Code, setup: &Setup) -> bool {
    let Setup::Slide(board) = setup else {
        return false;
    };
    let solves = |tile| {
        let slide = super::Action::Slide(slide::Action::Slide(tile));
        Game::new(code, setup.clone())
            .is_ok_and(|mut game| game.apply(0, &slide).is_ok() && game.is_over())
    };
    // The last slide of any solution takes the gap to the last cell.
    let last = board.size().cell(board.size().area() - 1);
    board.tile(last).is_some_and(solves)
}
