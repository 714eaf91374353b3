//! How hard the model of a player finds a level, and the clock and star scores that would suit it.

use super::layout::Layout;
use super::{Game, Plan, SECONDS, Status, model};
use crate::rules::Dice;

/// Larger boards get fewer games, so that an answer comes within about a second.
const TILES_PLAYED: usize = 6_000;
const GAMES: (usize, usize) = (3, 60);
/// The share of the model's games, in per cent, that the proposed clock is long enough for.
const IN_TIME: usize = 85;
/// Where the scores for two and for three stars lie among the wins, in per cent.
const STARS: [usize; 2] = [50, 85];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Appraisal {
    /// In per cent, by the level's own clock.
    pub won: u8,
    /// The median time of a win with no clock, if there was one.
    pub usual_seconds: Option<u32>,
    /// A time limit, with the scores for two and for three stars under it.
    pub proposal: Option<(u32, [u32; 2])>,
}

/// `None` once `keep_going` says no. The plan must have been proved.
pub fn appraise(plan: &Plan, keep_going: &dyn Fn() -> bool) -> Option<Appraisal> {
    let games = (TILES_PLAYED / plan.cells().len()).clamp(GAMES.0, GAMES.1);
    let wins = |seconds: u32| {
        let plan = plan.clone().timed(Some(seconds));
        let played = (0..games as u32).map(|seed| keep_going().then(|| model::play(&plan, seed)));
        let mut played: Vec<Game> = played.collect::<Option<_>>()?;
        played.retain(|game| game.status() == Status::Won);
        Some(played)
    };
    let unhurried = wins(*SECONDS.end())?;
    let seconds =
        |share| percentile(unhurried.iter().map(|it| it.ms().div_ceil(1000) as u32), share);
    let won = match plan.rules.seconds() {
        Some(limit) => wins(limit)?.len(),
        None => unhurried.len(),
    };
    let limit = seconds(IN_TIME).map(|it| it.next_multiple_of(10).min(*SECONDS.end()));
    let timely = limit.map_or(Some(Vec::new()), wins)?;
    Some(Appraisal {
        won: (100 * won / games) as u8,
        usual_seconds: seconds(50),
        proposal: limit.zip(star_scores(&timely)),
    })
}

/// How often picking any open pair clears a fixed board, in per cent.
pub fn luck(plan: &Plan, keep_going: &dyn Fn() -> bool) -> Option<u8> {
    let opening = Layout::new(plan.outline(), plan.rules.gravity);
    let games = (4 * TILES_PLAYED / opening.board().count()).clamp(GAMES.0, 1_000);
    let mut dice = Dice::new(0, 0);
    let mut clears = || {
        let mut layout = opening.clone();
        loop {
            let pairs = layout.board().pairs();
            if pairs.is_empty() || layout.board().is_burnt() {
                return Some(usize::from(layout.board().count() == 0));
            }
            layout.remove(layout.joined(pairs[dice.below(pairs.len())])?);
        }
    };
    let cleared: Option<usize> = (0..games).map(|_| keep_going().then(&mut clears)?).sum();
    Some((100 * cleared? / games) as u8)
}

/// `None` with no win.
pub fn star_scores(wins: &[Game]) -> Option<[u32; 2]> {
    let [two, three] = STARS.map(|share| percentile(wins.iter().map(Game::score), share));
    Some([two? / 10 * 10, three? / 10 * 10])
}

fn percentile(values: impl Iterator<Item = u32>, share: usize) -> Option<u32> {
    let mut values: Vec<u32> = values.collect();
    values.sort_unstable();
    values.get(values.len() * share / 100).copied()
}
