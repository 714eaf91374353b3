//! The statistics of a profile's games in one mode: counts, winning streaks and averages.

use super::averages::trimmed_mean;
use super::family::GameKind;
use super::mode::Mode;
use super::progress::{Best, Standing};
use crate::rules::Millis;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    /// With those that the solver finished, which are neither wins nor losses.
    pub games: u32,
    pub wins: u32,
    pub losses: u32,
    pub best: Best,
    /// Wins in a row, up to the last game.
    pub streak: u32,
    pub longest_streak: u32,
    pub total_ms: Millis,

    pub average_of_5: Option<Millis>,
    pub average_of_12: Option<Millis>,
}

/// As much of a result as the counts and averages need.
#[derive(Clone, Copy, Debug)]
pub struct Played {
    pub won: bool,
    pub ms: Millis,
    /// Whether it ranks among the clean games.
    pub is_clean: bool,
}

impl Statistics {
    /// All but `best`, from every game, oldest first.
    pub fn of(mode: Mode, games: &[Played]) -> Self {
        let can_be_lost = can_be_lost(mode);
        let decided = games.iter().filter(|game| game.won || can_be_lost);
        let clean = decided.clone().rev().filter(|game| game.is_clean);
        let times: Vec<_> = clean.take(12).map(|game| game.won.then_some(game.ms as f64)).collect();
        let mut figures = Self {
            games: games.len() as u32,
            total_ms: games.iter().fold(0, |sum, game| sum.saturating_add(game.ms)),
            average_of_5: times.get(..5).and_then(average),
            average_of_12: times.get(..12).and_then(average),
            ..Self::default()
        };
        for game in decided {
            figures.wins += u32::from(game.won);
            figures.losses += u32::from(!game.won);
            figures.streak = if game.won { figures.streak + 1 } else { 0 };
            figures.longest_streak = figures.longest_streak.max(figures.streak);
        }
        figures
    }
}

/// A sliding puzzle cannot: one that ends without a win was finished by the solver.
pub fn can_be_lost(mode: Mode) -> bool {
    mode.game() != GameKind::Slide
}

/// An unranked puzzle is too easy, or of any size, and its time would stand for good. A game by
/// the player's own rules still has a best, for the statistics.
pub fn may_be_best(mode: Mode, standing: Standing) -> bool {
    standing != Standing::Unranked || mode.game() != GameKind::Slide
}

fn average(times: &[Option<f64>]) -> Option<Millis> {
    trimmed_mean(times).map(|ms| ms.round() as Millis)
}
