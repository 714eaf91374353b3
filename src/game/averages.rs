//! A session of sliding solves, and its averages as speed solvers take them.

use serde::Serialize;

use super::{Measure, Outcome, Ruling};
use crate::rules::Millis;

/// A single solve, then ao5, ao12, ao50 and ao100.
pub const SPANS: [usize; 5] = [1, 5, 12, 50, 100];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solve {
    pub ending: Ending,
    pub ms: Millis,
    pub moves: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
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

    /// For a sliding mode that is measured so.
    pub fn of(measure: Measure) -> Self {
        if measure == Measure::Moves { Self::Moves } else { Self::Time }
    }

    /// With its sign turned, less is better in every metric. It also turns a cost back.
    fn cost(self, value: f64) -> f64 {
        if self == Self::Pace { -value } else { value }
    }
}

/// Moves a second.
pub fn pace(moves: f64, ms: f64) -> f64 {
    if ms > 0.0 { moves * 1000.0 / ms } else { 0.0 }
}

/// One for each of [`SPANS`], from solves that are given oldest first.
pub fn of(solves: &[Solve], metric: Metric) -> [Average; 5] {
    let counted = Counted::new(solves, metric);
    SPANS.map(|span| {
        let best = counted.best(span).map_or(Figure::TooFew, |(_, cost)| Figure::Value(cost));
        let [current, best] = [latest(&counted.costs, span), best]
            .map(|figure| figure.value().map_or(figure, |cost| Figure::Value(metric.cost(cost))));
        Average { current, best }
    })
}

/// Of the solves that were finished and count.
pub fn mean(solves: &[Solve], metric: Metric) -> Figure {
    let costs: Vec<f64> = Counted::new(solves, metric).costs.into_iter().flatten().collect();
    match costs.len() {
        0 => Figure::TooFew,
        count => Figure::Value(metric.cost(costs.iter().sum::<f64>() / count as f64)),
    }
}

/// The best average of any session, and the place of the first that has it.
pub fn best_ever(sessions: &[Vec<Solve>], metric: Metric, span: usize) -> Option<(usize, f64)> {
    let bests = sessions.iter().map(|solves| Counted::new(solves, metric).best(span));
    let bests = bests.enumerate().filter_map(|(place, best)| Some((place, best?.1)));
    bests.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(place, cost)| (place, metric.cost(cost)))
}

/// The spans from 5 on whose averages the very last solve has taken past an earlier best.
pub fn new_bests(sessions: &[Vec<Solve>], metric: Metric) -> Vec<usize> {
    let mut before = sessions.to_vec();
    before.last_mut().and_then(Vec::pop);
    let is_beaten = |&span: &usize| {
        let [was, is] = [&before[..], sessions].map(|it| best_ever(it, metric, span));
        was.is_some() && was != is
    };
    SPANS[1..].iter().copied().filter(is_beaten).collect()
}

/// The solves of the best or the latest average: each one's place, and whether it is left out.
pub fn members(solves: &[Solve], metric: Metric, span: usize, is_best: bool) -> Vec<(usize, bool)> {
    let counted = Counted::new(solves, metric);
    let first = if is_best {
        counted.best(span).map(|it| it.0)
    } else {
        counted.costs.len().checked_sub(span)
    };
    let mut ranked: Vec<usize> = first.into_iter().flat_map(|first| first..first + span).collect();
    ranked.sort_by(|&a, &b| {
        worst_if_dnf(counted.costs[a]).total_cmp(&worst_if_dnf(counted.costs[b]))
    });
    let kept = dropped(span)..span - dropped(span);
    let members =
        ranked.iter().enumerate().map(|(rank, &it)| (counted.places[it], !kept.contains(&rank)));
    let mut members: Vec<_> = members.collect();
    members.sort_unstable();
    members
}

/// The solves that averages are taken over.
struct Counted {
    places: Vec<usize>,
    /// `None` is a DNF.
    costs: Vec<Option<f64>>,
    is_paused: Vec<bool>,
}

impl Counted {
    fn new(solves: &[Solve], metric: Metric) -> Self {
        let counted = solves.iter().enumerate().filter(|it| it.1.ending != Ending::Repeat);
        let (places, costs, is_paused) = counted
            .map(|(place, it)| {
                (place, it.value(metric).map(|it| metric.cost(it)), it.ending == Ending::Paused)
            })
            .collect();
        Self { places, costs, is_paused }
    }

    /// Where the best average begins, and its cost. The window stays sorted as it slides.
    fn best(&self, span: usize) -> Option<(usize, f64)> {
        let (mut window, mut unpaused, mut best) = (Vec::new(), 0, None);
        for (last, &cost) in self.costs.iter().enumerate() {
            if let Some(gone) = last.checked_sub(span).map(|it| worst_if_dnf(self.costs[it])) {
                window.remove(window.partition_point(|&it| it < gone));
            }
            let cost = worst_if_dnf(cost);
            window.insert(window.partition_point(|&it| it < cost), cost);
            unpaused = if self.is_paused[last] { 0 } else { unpaused + 1 };
            if unpaused >= span
                && let Some(mean) = trimmed_mean(&window)
                && best.is_none_or(|(_, best)| mean < best)
            {
                best = Some((last + 1 - span, mean));
            }
        }
        best
    }
}

/// The average of the last `span` figures, of which `None` is a DNF.
pub(super) fn latest(costs: &[Option<f64>], span: usize) -> Figure {
    let Some(last) = costs.windows(span).last() else {
        return Figure::TooFew;
    };
    let mut sorted: Vec<f64> = last.iter().copied().map(worst_if_dnf).collect();
    sorted.sort_by(f64::total_cmp);
    trimmed_mean(&sorted).map_or(Figure::DidNotFinish, Figure::Value)
}

fn worst_if_dnf(cost: Option<f64>) -> f64 {
    cost.unwrap_or(f64::INFINITY)
}

/// At each end: a twentieth, rounded up.
fn dropped(span: usize) -> usize {
    if span < 3 { 0 } else { span.div_ceil(20) }
}

/// With more DNFs than are dropped, there is no average.
fn trimmed_mean(sorted: &[f64]) -> Option<f64> {
    let kept = &sorted[dropped(sorted.len())..sorted.len() - dropped(sorted.len())];
    Some(kept.iter().sum::<f64>() / kept.len() as f64).filter(|mean| mean.is_finite())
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
    fn an_average_knows_its_solves_and_when_it_is_the_best_ever() {
        let session = |times: &[Millis]| -> Vec<Solve> {
            let ending = |ms| [Abandoned, Repeat].get(ms as usize).copied().unwrap_or(Clean);
            times.iter().map(|&ms| Solve { ending: ending(ms), ms, moves: 9 }).collect()
        };
        let mut all = [session(&[50; 5]), session(&[90, 30, 1, 0, 20, 70, 60])];
        let expected = [(1, false), (3, true), (4, true), (5, false), (6, false)];
        assert_eq!(members(&all[1], Metric::Time, 5, true), expected);
        assert_eq!(mean(&all[1], Metric::Time), Value(54.0));
        assert_eq!(best_ever(&all, Metric::Time, 5), Some((0, 50.0)));
        assert!(new_bests(&all, Metric::Time).is_empty());
        all[1].extend(session(&[10, 40]));
        assert_eq!(new_bests(&all, Metric::Time), [5]);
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
