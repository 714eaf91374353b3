//! The sums of all that a profile has stored, which achievements are read from.

use std::collections::{BTreeMap, HashSet};

use chrono::NaiveDate;

use super::Help;
use super::Mode;
use super::lessons::{COURSE, PASSES};
use super::progress::{Best, Reached};

#[derive(Clone, Debug, Default)]
pub struct Career {
    pub modes: Vec<ModeSums>,
    /// Each deal that was won in time for the streak.
    pub daily_wins: Vec<(Mode, NaiveDate)>,
    /// Those that were decided.
    pub matches: u32,
    pub match_wins: u32,
    pub matches_with_people: u32,
    /// The strength of the best bot that was beaten, or 0.
    pub bot_beaten: u32,
}

#[derive(Clone, Copy, Debug)]
pub struct ModeSums {
    pub mode: Mode,
    pub wins: u32,
    pub unaided_wins: u32,
    pub best: Best,
    pub reached: Reached,
}

impl Career {
    /// The modes whose codes begin with these words, as `relax` or `slide-4x4`.
    pub(super) fn of(&self, words: &str) -> impl Iterator<Item = &ModeSums> {
        let start = format!("{words}-");
        self.modes.iter().filter(move |sums| format!("{}-", sums.mode).starts_with(&start))
    }

    pub(super) fn wins(&self, words: &str) -> u32 {
        self.of(words).map(|sums| sums.wins).sum()
    }

    pub(super) fn unaided_wins(&self, words: &str) -> u32 {
        self.of(words).map(|sums| sums.unaided_wins).sum()
    }

    pub(super) fn wins_where(&self, counts: impl Fn(Mode) -> bool) -> u32 {
        self.modes.iter().filter(|sums| counts(sums.mode)).map(|sums| sums.wins).sum()
    }

    pub(super) fn modes_won(&self, words: &str) -> u32 {
        self.of(words).filter(|sums| sums.reached.won).count() as u32
    }

    /// Whoever won the eight lessons whose codes name no help keeps what that earned.
    pub(super) fn lessons_learned(&self) -> u32 {
        let with = |help| self.of("lesson").filter(move |sums| sums.mode.variant().help == help);
        match with(None).filter(|sums| sums.reached.won).count() {
            8.. => COURSE.len() as u32,
            _ => with(Some(Help::Alone)).filter(|sums| sums.wins >= PASSES).count() as u32,
        }
    }

    pub(super) fn families_won(&self) -> u32 {
        let won = self.modes.iter().filter(|sums| sums.reached.won);
        won.map(|sums| sums.mode.family().key).collect::<HashSet<_>>().len() as u32
    }

    pub(super) fn stars(&self) -> impl Iterator<Item = u32> {
        self.of("campaign").map(|sums| sums.reached.stars.into())
    }

    pub(super) fn score(&self, words: &str) -> u32 {
        self.of(words).filter_map(|sums| sums.reached.score).max().unwrap_or(0)
    }

    /// In one run. A stage is 32 pairs of 10 points each.
    pub(super) fn stages_cleared(&self, words: &str) -> u32 {
        self.score(words) / 320
    }

    pub(super) fn most_dailies_in_a_day(&self) -> u32 {
        self.wins_by_day().into_values().max().unwrap_or(0)
    }

    pub(super) fn longest_streak(&self) -> u32 {
        let days: Vec<_> = self.wins_by_day().into_keys().collect();
        let runs = days.chunk_by(|day, next| day.succ_opt() == Some(*next));
        runs.map(|run| run.len() as u32).max().unwrap_or(0)
    }

    fn wins_by_day(&self) -> BTreeMap<NaiveDate, u32> {
        let mut days = BTreeMap::new();
        for (_, date) in &self.daily_wins {
            *days.entry(*date).or_default() += 1;
        }
        days
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lessons_count_once_passed_alone_or_as_the_whole_course_of_stored_games() {
        let learned = |lessons: u8, help: &str, wins| {
            let sums = |number| ModeSums {
                mode: format!("lesson-{number}{help}").parse().unwrap(),
                wins,
                unaided_wins: 0,
                best: Best::default(),
                reached: Reached { won: true, ..Reached::default() },
            };
            Career { modes: (1..=lessons).map(sums).collect(), ..Career::default() }
                .lessons_learned()
        };
        assert_eq!(
            [learned(10, "-guided", 9), learned(10, "-alone", 2), learned(4, "-alone", 3)],
            [0, 0, 4]
        );
        assert_eq!([learned(7, "", 1), learned(8, "", 1)], [0, 10]);
    }
}
