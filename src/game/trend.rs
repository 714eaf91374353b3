//! How a player's results in one mode go over time, and the scale to draw that on.

use chrono::{Datelike, NaiveDate};

use super::averages;
use super::figures::{History, Played};
use super::{Measure, Mode};

const MOST_POINTS: usize = 30;
/// The line through single games is the average of so many.
const AVERAGED: usize = 5;
/// The spaces between the lines of a scale.
pub const BANDS: u32 = 4;

/// What one point stands for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Span {
    #[default]
    Game,
    Day,
    Month,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub date: NaiveDate,
    /// The mean of its games.
    pub value: f64,
    pub games: usize,
    /// Whether any of them was.
    pub won: bool,
    /// Where the line passes it. A single game has the average of five that it ended, if any.
    pub line: Option<f64>,
}

/// The lowest line, and the distance between two.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scale {
    pub low: f64,
    pub step: f64,
}

/// Scores by the player's own rules cannot be compared, so those games go by time.
pub fn measure(mode: Mode) -> Measure {
    if mode.family().is_ranked() { mode.measure() } else { Measure::Time }
}

/// The latest, oldest first.
pub fn points(history: &History, span: Span) -> Vec<Point> {
    let measure = measure(history.mode);
    let with_value = |game| Some((game, Played::value(game, measure)?));
    let games: Vec<(&Played, f64)> = history.games.iter().filter_map(with_value).collect();
    let groups = games.chunk_by(|(a, _), (b, _)| match span {
        Span::Game => false,
        Span::Day => a.date == b.date,
        Span::Month => a.date.with_day(1) == b.date.with_day(1),
    });
    let (keys, costs) = history.averaged(measure);
    let average_after = |game: &Played| {
        let place = keys.iter().rposition(|&key| key == game.key())?;
        averages::latest(&costs[..=place], AVERAGED).value()
    };
    let latest = groups.rev().take(MOST_POINTS).map(|group| {
        let value = group.iter().map(|game| game.1).sum::<f64>() / group.len() as f64;
        Point {
            date: group[0].0.date,
            value,
            games: group.len(),
            won: group.iter().any(|game| game.0.outcome.won),
            line: if span == Span::Game { average_after(group[0].0) } else { Some(value) },
        }
    });
    let mut points: Vec<_> = latest.collect();
    points.reverse();
    points
}

impl Scale {
    /// The finest with round figures on its lines that holds every point.
    pub fn around(measure: Measure, points: &[Point]) -> Self {
        let values = || points.iter().flat_map(|point| point.line.into_iter().chain([point.value]));
        let (least, most) =
            (values().reduce(f64::min).unwrap_or(0.0), values().fold(0.0, f64::max));
        let round = |unit: f64| {
            (0..20).flat_map(move |power| [1.0, 2.0, 5.0].map(|it| it * unit * 10_f64.powi(power)))
        };
        let steps: Vec<f64> = match measure {
            Measure::Time => {
                [1e3, 2e3, 5e3, 10e3, 15e3, 30e3].into_iter().chain(round(60e3)).collect()
            }
            Measure::Score | Measure::Moves => round(1.0).collect(),
        };
        let mut scales =
            steps.into_iter().map(|step| Self { low: (least / step).floor() * step, step });
        scales.find(|scale| scale.share(most) <= 1.0).unwrap_or(Self { low: 0.0, step: most })
    }

    /// 0 on the lowest line, and 1 on the highest.
    pub fn share(self, value: f64) -> f64 {
        (value - self.low) / (self.step * f64::from(BANDS))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Outcome, Ruling};

    fn history(measure: Measure) -> History {
        let games = [(1, 31, true, 70), (2, 1, false, 5), (2, 1, true, 41), (2, 9, true, 26)];
        let games = games.map(|(month, day, won, score)| Played {
            date: NaiveDate::from_ymd_opt(2026, month, day).unwrap(),
            seed: score,
            outcome: Outcome { won, score, ms: u64::from(score) * 1000, ..Outcome::default() },
            ruling: Ruling::Clean,
        });
        let mode = if measure == Measure::Score { "classic" } else { "numbers" }.parse().unwrap();
        History { mode, games: games.into(), session: Vec::new(), best: Default::default() }
    }

    #[test]
    fn days_and_months_are_averaged_and_a_loss_has_no_time() {
        let values = |measure, span| {
            Vec::from_iter(points(&history(measure), span).iter().map(|it| it.value))
        };
        assert_eq!(values(Measure::Score, Span::Game), [70.0, 5.0, 41.0, 26.0]);
        assert_eq!(values(Measure::Score, Span::Day), [70.0, 23.0, 26.0]);
        assert_eq!(values(Measure::Score, Span::Month), [70.0, 24.0]);
        assert_eq!(values(Measure::Time, Span::Day), [70e3, 41e3, 26e3]);
    }

    #[test]
    fn a_scale_is_round_in_its_own_unit() {
        let scale = |measure| Scale::around(measure, &points(&history(measure), Span::Game));
        assert_eq!(scale(Measure::Score), Scale { low: 0.0, step: 20.0 });
        assert_eq!(scale(Measure::Time), Scale { low: 15e3, step: 15e3 });
    }
}
