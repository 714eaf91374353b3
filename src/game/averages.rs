//! A session of sliding solves, and its averages as speed solvers take them.

use super::{Outcome, Ruling};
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
    /// `None` for a game that belongs in no session.
    pub fn finished(outcome: Outcome, ruling: Ruling) -> Option<Self> {
        let ending = match ruling {
            Ruling::Clean => Ending::Clean,
            Ruling::Paused => Ending::Paused,
            Ruling::Assisted => Ending::Assisted,
            Ruling::Repeat => Ending::Repeat,
            Ruling::Unranked | Ruling::Void => return None,
        };
        Some(Self { ending, ms: outcome.ms, moves: outcome.moves })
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

impl Figure {
    pub fn value(self) -> Option<f64> {
        match self {
            Self::Value(value) => Some(value),
            Self::TooFew | Self::DidNotFinish => None,
        }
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
    SPANS.map(|span| {
        let windows = costs.windows(span).zip(paused.windows(span));
        let unpaused = windows.filter(|(_, paused)| !paused.contains(&true));
        let best = unpaused.filter_map(|(costs, _)| trimmed_mean(costs)).reduce(f64::min);
        let [current, best] = [latest(&costs, span), best.map_or(Figure::TooFew, Figure::Value)]
            .map(|figure| figure.value().map_or(figure, |cost| Figure::Value(sign * cost)));
        Average { current, best }
    })
}

/// The average of the last `span` figures, of which `None` is a DNF.
pub(super) fn latest(costs: &[Option<f64>], span: usize) -> Figure {
    let average = costs.windows(span).last().map(trimmed_mean);
    average.map_or(Figure::TooFew, |cost| cost.map_or(Figure::DidNotFinish, Figure::Value))
}

/// The mean without the best and the worst twentieth, rounded up. A DNF is the worst, and with
/// more of those than are dropped there is no average.
fn trimmed_mean(costs: &[Option<f64>]) -> Option<f64> {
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

    /// The speed solvers' rule as it is written: strike out the worst and the best, one at a time.
    fn by_the_book(times: &[Option<Millis>]) -> Figure {
        let struck = [(1, 0), (5, 1), (12, 1), (50, 3), (100, 5)];
        let mut left = times.to_vec();
        for _ in 0..struck.iter().find(|it| it.0 == times.len()).unwrap().1 {
            let time = |place: &usize| left[*place].unwrap_or(Millis::MAX);
            let (worst, best) =
                ((0..left.len()).max_by_key(time), (0..left.len()).min_by_key(time));
            let mut places = 0..;
            left.retain(|_| ![worst, best].contains(&places.next()));
        }
        let sum: Option<Millis> = left.iter().copied().sum();
        sum.map_or(DidNotFinish, |sum| Value(sum as f64 / left.len() as f64))
    }

    #[test]
    fn averages_equal_the_written_rule_on_random_lists_with_dnfs() {
        let mut seen = [0; 2];
        for seed in 0..150 {
            let mut dice = crate::rules::Dice::new(seed, 0);
            let odds = [4, 12, 40][seed as usize % 3];
            let solves: Vec<_> = (0..dice.below(130))
                .map(|_| {
                    let odd =
                        [Abandoned, Ending::Assisted, Repeat, Paused].get(dice.below(4 * odds));
                    (odd.copied().unwrap_or(Clean), 1 + dice.below(40) as Millis * 77)
                })
                .collect();
            let counted: Vec<_> = solves.iter().filter(|it| it.0 != Repeat).collect();
            let of_window = |window: &[&(Ending, Millis)]| {
                let time = |it: &&(Ending, Millis)| matches!(it.0, Clean | Paused).then_some(it.1);
                by_the_book(&window.iter().map(time).collect::<Vec<_>>())
            };
            for span in SPANS {
                let current = counted.windows(span).last().map_or(TooFew, of_window);
                let unpaused =
                    counted.windows(span).filter(|it| it.iter().all(|it| it.0 != Paused));
                let best = unpaused.filter_map(|it| of_window(it).value()).reduce(f64::min);
                let expected = (current, best.map_or(TooFew, Value));
                assert_eq!(average(&solves, Metric::Time, span), expected, "seed {seed}");
                seen[0] += usize::from(span > 1 && current == DidNotFinish);
                seen[1] += usize::from(span == 100 && current.value().is_some());
            }
        }
        assert!(seen.iter().all(|&count| count > 5), "{seen:?}");
    }

    #[test]
    fn an_average_of_a_hundred_drops_five_at_each_end() {
        let solves: Vec<_> =
            (0..100).map(|place| (if place < 5 { Abandoned } else { Clean }, place)).collect();
        assert_eq!(average(&solves, Metric::Time, 100).0, Value(54.5));
    }
}
