//! What a profile's results earn: bests, open levels and streaks.

use std::collections::BTreeSet;
use std::iter;

use chrono::NaiveDate;

use super::campaign::{CAMPAIGN_LEVELS, CHAPTER_LEVELS};
use super::{Axis, Code, Game, Measure, Mode, Outcome, Setup};
use crate::rules::{Millis, slide};

/// How far past a level that was won the stars can open one.
const REACH: u8 = 3;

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
    pub stars_to_open: Option<u32>,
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
    let progress = |mode: Mode| LevelProgress {
        stars_to_open: mode.level().and_then(|level| stars_to_open(level, reached)),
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
    let Some(level) = mode.level() else {
        return true;
    };
    let is_won = |level| find(mode.with(Axis::Level, level), reached).won;
    level == 1
        || is_won(level - 1)
        || is_won(level)
        || stars_to_open(level, reached).is_some_and(|needed| stars(reached) >= needed)
}

fn stars(reached: &[(Mode, Reached)]) -> u32 {
    reached.iter().filter(|it| it.0.level().is_some()).map(|it| u32::from(it.1.stars)).sum()
}

/// The stars that open a level without a win on the one before, so that none is a wall. One star
/// a level is enough to pass by one of them. `None` for a level that is too far ahead.
fn stars_to_open(level: u8, reached: &[(Mode, Reached)]) -> Option<u32> {
    let before = u32::from(level - 1);
    let mut near = level.saturating_sub(REACH).max(1)..level;
    if near.any(|it| find(Mode::campaign(it), reached).won) {
        Some(before.saturating_sub(1))
    } else {
        (level % CHAPTER_LEVELS == 1).then_some(before * 3 / 2)
    }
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

#[cfg(test)]
mod tests {
    use super::*;

    fn open_after(won: u8, stars: u8) -> Vec<u8> {
        let win = |level| (Mode::campaign(level), Reached { won: true, stars, score: None });
        let reached: Vec<_> = (1..=won).map(win).collect();
        (won + 1..=CAMPAIGN_LEVELS)
            .filter(|&it| is_unlocked(Mode::campaign(it), &reached))
            .collect()
    }

    #[test]
    fn stars_open_the_next_few_levels_and_then_chapters() {
        assert_eq!(open_after(0, 0), [1]);
        assert_eq!(open_after(17, 1), [18, 19]);
        assert_eq!(open_after(9, 2), [10, 11, 12]);
        assert_eq!(open_after(9, 3), [10, 11, 12, 19]);
    }
}
