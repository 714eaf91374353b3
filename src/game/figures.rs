//! The statistics of a profile's games in one mode: counts, winning streaks and averages.

use chrono::NaiveDate;

use super::averages::{self, Ending, Figure, Metric, Solve};
use super::judge::Ruling;
use super::progress::Best;
use super::{GameKind, Measure, Mode, Outcome};
use crate::rules::Millis;

#[derive(Clone, Debug, Default, PartialEq)]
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
    pub average_of_5: Figure,
    pub average_of_12: Figure,
}

/// All that a profile has played in one mode, oldest first.
#[derive(Clone, Debug)]
pub struct History {
    pub mode: Mode,
    pub games: Vec<Played>,
    /// Each solve with its scramble's seed.
    pub session: Vec<(u32, Solve)>,
    pub best: Best,
}

#[derive(Clone, Copy, Debug)]
pub struct Played {
    /// Local.
    pub date: NaiveDate,
    pub seed: u32,
    pub outcome: Outcome,
    pub ruling: Ruling,
}

/// What tells a game from the others of its mode: its seed and its time.
pub(super) type GameKey = (u32, Millis);

impl History {
    pub fn statistics(&self) -> Statistics {
        let (_, times) = self.averaged(Measure::Time);
        let outcomes = || self.games.iter().map(|game| game.outcome);
        let mut figures = Statistics {
            games: self.games.len() as u32,
            best: self.best,
            total_ms: outcomes().fold(0, |sum, game| sum.saturating_add(game.ms)),
            average_of_5: averages::latest(&times, 5),
            average_of_12: averages::latest(&times, 12),
            ..Statistics::default()
        };
        // A sliding puzzle that ends without a win was finished by the solver.
        for game in outcomes().filter(|game| game.won || self.mode.game() == GameKind::Link) {
            figures.wins += u32::from(game.won);
            figures.losses += u32::from(!game.won);
            figures.streak = if game.won { figures.streak + 1 } else { 0 };
            figures.longest_streak = figures.longest_streak.max(figures.streak);
        }
        figures
    }

    /// The games that averages are taken over, and their figures. Those are the session's solves,
    /// or in link-match the games that could set a best.
    pub(super) fn averaged(&self, measure: Measure) -> (Vec<GameKey>, Vec<Option<f64>>) {
        if self.mode.game() == GameKind::Slide {
            let metric = Metric::of(measure);
            let counted = self.session.iter().filter(|it| it.1.ending != Ending::Repeat);
            return counted.map(|&(seed, it)| ((seed, it.ms), it.value(metric))).unzip();
        }
        let counted = self.games.iter().filter(|it| it.ruling.may_be_best(self.mode, it.outcome));
        counted.map(|game| (game.key(), game.value(measure))).unzip()
    }
}

impl Played {
    pub(super) fn key(&self) -> GameKey {
        (self.seed, self.outcome.ms)
    }

    /// A game that was not won has only a score.
    pub(super) fn value(&self, measure: Measure) -> Option<f64> {
        let outcome = self.outcome;
        match measure {
            Measure::Score => Some(outcome.score.into()),
            Measure::Time => outcome.won.then_some(outcome.ms as f64),
            Measure::Moves => outcome.won.then_some(outcome.moves.into()),
        }
    }
}
