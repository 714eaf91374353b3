//! `cargo bench -- campaign [games]`: a model of a player plays every level, to tune the levels.
//!
//! The figures describe this model, not people.

use linkslide::internals::game::{CAMPAIGN_LEVELS, campaign};
use linkslide::internals::rules::link::{
    Action, Effort, Game, Setup, Status, Verdict, deal, model, solve,
};

use crate::measure::timed;

const TIMED_DEALS: u32 = 20;

pub fn run(args: &[String]) {
    let games = args.first().and_then(|count| count.parse().ok()).unwrap_or(2_000u32).max(1);
    println!(
        "{games} games a level. The winners' median and 85th percentile suggest the star scores."
    );
    println!("level  name                tiles  seconds   won  2 stars  3 stars  median   85%");
    for number in 1..=CAMPAIGN_LEVELS {
        let level = campaign(number);
        let played: Vec<Game> = (0..games).map(|seed| model::play(&level.plan, seed)).collect();
        let share = |stars| {
            let earned = played.iter().filter(|game| game.stars() >= stars).count();
            100.0 * earned as f64 / f64::from(games)
        };
        let won = played.iter().filter(|game| game.status() == Status::Won);
        let mut scores: Vec<u32> = won.map(Game::score).collect();
        scores.sort_unstable();
        let score = |percent| scores.get(scores.len() * percent / 100).unwrap_or(&0);
        println!(
            "{number:5}  {:18}  {:5}  {:7}  {:3.0}%  {:6.0}%  {:6.0}%  {:6}  {:4}",
            level.name,
            level.plan.cells().len(),
            played[0].time_full().unwrap_or(0) / 1_000,
            share(1),
            share(2),
            share(3),
            score(50),
            score(85),
        );
    }
    time_deals_and_hints();
}

/// A hint is searched at every fifth position of a game that takes the first pair it finds.
fn time_deals_and_hints() {
    let (mut deals, mut hints, mut undecided) = (Vec::new(), Vec::new(), 0);
    for number in 1..=CAMPAIGN_LEVELS {
        let plan = &campaign(number).plan;
        for seed in 0..TIMED_DEALS {
            let (dealt, ms) = timed(|| deal(plan, seed, 0));
            deals.push((ms, number));
            let setup = Setup { plan: plan.clone(), board: dealt.board };
            let mut game = Game::new(setup).expect("a deal can be played");
            while let Some(&pair) = game.board().pairs().first()
                && game.status() == Status::Playing
            {
                if game.moves().is_multiple_of(5) {
                    let (verdict, ms) =
                        timed(|| solve(game.board(), plan.rules.gravity, Effort::Hint));
                    hints.push((ms, number));
                    undecided += usize::from(verdict == Verdict::Unknown);
                }
                game.apply(0, &Action::Pair(pair)).expect("an open pair");
            }
        }
    }
    for (what, mut times) in [("deals", deals), ("hints", hints)] {
        times.sort_by(|a, b| a.0.total_cmp(&b.0));
        let (worst, level) = times[times.len() - 1];
        println!("{} {what}: worst {worst:.1} ms, on level {level}", times.len());
    }
    println!("{undecided} of the hints were undecided");
}
