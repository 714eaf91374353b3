//! How a player's results in one mode go over time, and the scale to draw that on.

use chrono::{Datelike, NaiveDate};

use super::{Measure, Mode, Outcome};

const MOST_POINTS: usize = 30;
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

/// The latest, from games that are oldest first. A game that was not won has only a score.
pub fn points(measure: Measure, games: &[(NaiveDate, Outcome)], span: Span) -> Vec<Point> {
    let games: Vec<_> =
        games.iter().filter(|(_, it)| it.won || measure == Measure::Score).collect();
    let value = |outcome: Outcome| match measure {
        Measure::Score => f64::from(outcome.score),
        Measure::Time => outcome.ms as f64,
        Measure::Moves => f64::from(outcome.moves),
    };
    let groups = games.chunk_by(|a, b| match span {
        Span::Game => false,
        Span::Day => a.0 == b.0,
        Span::Month => a.0.with_day(1) == b.0.with_day(1),
    });
    let latest = groups.rev().take(MOST_POINTS).map(|group| Point {
        date: group[0].0,
        value: group.iter().map(|game| value(game.1)).sum::<f64>() / group.len() as f64,
        games: group.len(),
        won: group.iter().any(|game| game.1.won),
    });
    let mut points: Vec<_> = latest.collect();
    points.reverse();
    points
}

impl Scale {
    /// The finest with round figures on its lines that holds every point.
    pub fn around(measure: Measure, points: &[Point]) -> Self {
        let values = || points.iter().map(|point| point.value);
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

    fn games() -> [(NaiveDate, Outcome); 4] {
        [(1, 31, true, 70), (2, 1, false, 5), (2, 1, true, 41), (2, 9, true, 26)].map(
            |(month, day, won, score)| {
                let outcome =
                    Outcome { won, score, ms: u64::from(score) * 1000, ..Outcome::default() };
                (NaiveDate::from_ymd_opt(2026, month, day).unwrap(), outcome)
            },
        )
    }

    #[test]
    fn days_and_months_are_averaged_and_a_loss_has_no_time() {
        let values = |measure, span| {
            Vec::from_iter(points(measure, &games(), span).iter().map(|it| it.value))
        };
        assert_eq!(values(Measure::Score, Span::Game), [70.0, 5.0, 41.0, 26.0]);
        assert_eq!(values(Measure::Score, Span::Day), [70.0, 23.0, 26.0]);
        assert_eq!(values(Measure::Score, Span::Month), [70.0, 24.0]);
        assert_eq!(values(Measure::Time, Span::Day), [70e3, 41e3, 26e3]);
    }

    #[test]
    fn a_scale_is_round_in_its_own_unit() {
        let scale = |measure| Scale::around(measure, &points(measure, &games(), Span::Game));
        assert_eq!(scale(Measure::Score), Scale { low: 0.0, step: 20.0 });
        assert_eq!(scale(Measure::Time), Scale { low: 15e3, step: 15e3 });
    }
}
