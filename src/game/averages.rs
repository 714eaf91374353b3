//! A session of sliding solves, and its averages as speed solvers take them.

use super::{Outcome, Standing};
use crate::rules::Millis;

/// A single solve, then ao5, ao12, ao50 and ao100.
pub const SPANS: [usize; 5] = [1, 5, 12, 50, 100];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solve {
    pub ending: Ending,
    pub ms: Millis,
    pub moves: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Clean,
    /// It counts, but no average that holds it is a record.
    Paused,
    /// This and `Abandoned` count as "did not finish" (DNF).
    Assisted,
    Abandoned,
    /// Of a scramble that was seen before. It is listed, and counts for nothing.
    Repeat,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Metric {
    #[default]
    Time,
    Moves,
    /// Moves a second, of which more is better.
    Pace,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Figure {
    #[default]
    TooFew,
    DidNotFinish,
    Value(f64),
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Average {
    pub current: Figure,
    pub best: Figure,
}

impl Solve {
    pub fn finished(outcome: Outcome, standing: Standing, was_paused: bool) -> Self {
        let ending = match standing {
            Standing::Repeat => Ending::Repeat,
            _ if outcome.assisted => Ending::Assisted,
            _ if was_paused => Ending::Paused,
            _ => Ending::Clean,
        };
        Self { ending, ms: outcome.ms, moves: outcome.moves }
    }

    /// `None` for a DNF.
    pub fn value(self, metric: Metric) -> Option<f64> {
        let is_finished = !matches!(self.ending, Ending::Assisted | Ending::Abandoned);
        is_finished.then(|| match metric {
            Metric::Time => self.ms as f64,
            Metric::Moves => self.moves.into(),
            Metric::Pace => pace(self.moves.into(), self.ms as f64),
        })
    }
}

impl Metric {
    pub const ALL: [Self; 3] = [Self::Time, Self::Moves, Self::Pace];
}

/// Moves a second.
pub fn pace(moves: f64, ms: f64) -> f64 {
    if ms > 0.0 { moves * 1000.0 / ms } else { 0.0 }
}

/// One for each of [`SPANS`], from solves that are given oldest first.
pub fn of(solves: &[Solve], metric: Metric) -> [Average; 5] {
    // With its sign turned, less is better in every metric.
    let sign = if metric == Metric::Pace { -1.0 } else { 1.0 };
    let counted = || solves.iter().filter(|solve| solve.ending != Ending::Repeat);
    let costs: Vec<_> = counted().map(|solve| Some(sign * solve.value(metric)?)).collect();
    let paused: Vec<_> = counted().map(|solve| solve.ending == Ending::Paused).collect();
    let value = |cost| Figure::Value(sign * cost);
    SPANS.map(|span| {
        let latest = costs.windows(span).last().map(trimmed_mean);
        let windows = costs.windows(span).zip(paused.windows(span));
        let unpaused = windows.filter(|(_, paused)| !paused.contains(&true));
        let best = unpaused.filter_map(|(costs, _)| trimmed_mean(costs)).reduce(f64::min);
        Average {
            current: latest.map_or(Figure::TooFew, |cost| cost.map_or(Figure::DidNotFinish, value)),
            best: best.map_or(Figure::TooFew, value),
        }
    })
}

/// The mean without the best and the worst twentieth, rounded up. A DNF is the worst, and with
/// more of those than are dropped there is no average.
pub(super) fn trimmed_mean(costs: &[Option<f64>]) -> Option<f64> {
    let dropped = if costs.len() < 3 { 0 } else { costs.len().div_ceil(20) };
    let mut finished: Vec<f64> = costs.iter().flatten().copied().collect();
    finished.sort_by(f64::total_cmp);
    let counted = finished.get(dropped..costs.len() - dropped)?;
    Some(counted.iter().sum::<f64>() / counted.len() as f64)
}

#[cfg(test)]
mod tests {
    use super::*;
    use Ending::{Abandoned, Clean, Paused, Repeat};
    use Figure::{DidNotFinish, TooFew, Value};

    fn average(solves: &[(Ending, Millis)], metric: Metric, span: usize) -> (Figure, Figure) {
        let solve = |&(ending, ms)| Solve { ending, ms, moves: 12 };
        let averages = of(&solves.iter().map(solve).collect::<Vec<_>>(), metric);
        let found = averages[SPANS.iter().position(|&it| it == span).unwrap()];
        (found.current, found.best)
    }

    #[test]
    fn one_dnf_of_five_is_dropped_and_two_leave_no_average() {
        let mut solves = vec![(Clean, 1000), (Clean, 2000), (Abandoned, 1), (Clean, 3000)];
        assert_eq!(average(&solves, Metric::Time, 5), (TooFew, TooFew));
        solves.extend([(Repeat, 5), (Clean, 4000)]);
        assert_eq!(average(&solves, Metric::Time, 5), (Value(3000.0), Value(3000.0)));
        assert_eq!(average(&solves, Metric::Pace, 1), (Value(3.0), Value(12.0)));
        assert_eq!(average(&solves, Metric::Pace, 5).0, Value(13.0 / 3.0));
        solves.push((Abandoned, 1));
        assert_eq!(average(&solves, Metric::Time, 5), (DidNotFinish, Value(3000.0)));
    }

    #[test]
    fn a_paused_solve_counts_but_makes_no_record() {
        let solves = [[(Clean, 900); 5].as_slice(), &[(Paused, 300); 2]].concat();
        assert_eq!(average(&solves, Metric::Time, 1), (Value(300.0), Value(900.0)));
        assert_eq!(average(&solves, Metric::Time, 5), (Value(700.0), Value(900.0)));
    }

    #[test]
    fn an_average_of_a_hundred_drops_five_at_each_end() {
        let solves: Vec<_> =
            (0..100).map(|place| (if place < 5 { Abandoned } else { Clean }, place)).collect();
        assert_eq!(average(&solves, Metric::Time, 100).0, Value(54.5));
    }
}
