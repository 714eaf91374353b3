//! `cargo bench -- campaign [games]`: a model of a player plays every level, to tune the levels.
//!
//! The figures describe this model, not people.

use linkslide::internals::game::progress::{Reached, levels};
use linkslide::internals::game::{CAMPAIGN_LEVELS, Mode, campaign, par};
use linkslide::internals::rules::link::{
    Action, Effort, Game, Pace, Setup, Status, Verdict, deal, model, solve,
};

use crate::measure::timed;

const TIMED_DEALS: u32 = 20;
const MOST_TRIES: usize = 5;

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
    journeys(games);
    time_deals_and_hints();
}

/// Each player takes the first open level that is not won, and tries none more than five times.
fn journeys(players: u32) {
    println!(
        "slowness  pace       opened all 90  games, median  levels passed by, median  medals, median"
    );
    let rows = [
        (0.5, Pace::Standard),
        (1.0, Pace::Standard),
        (2.0, Pace::Standard),
        (2.0, Pace::Easygoing),
        (3.0, Pace::Untimed),
    ];
    for (slower, pace) in rows {
        let all: Vec<_> = (0..players).map(|player| journey(player, pace, slower)).collect();
        let opened = all.iter().filter(|it| it.0).count();
        let [games, passed, medals] = [0, 1, 2].map(|column| {
            let mut counts: Vec<_> = all.iter().map(|it| it.1[column]).collect();
            counts.sort_unstable();
            counts[counts.len() / 2]
        });
        println!(
            "{slower:8}  {:9}  {opened:6} of {players}  {games:13}  {passed:24}  {medals:14}",
            pace.key()
        );
    }
}

/// Whether all levels were opened, and the games, the levels that were given up, and the medals.
fn journey(player: u32, pace: Pace, slower: f64) -> (bool, [usize; 3]) {
    let (mut reached, mut tried) = (Vec::new(), Vec::new());
    let [mut games, mut passed, mut medals] = [0; 3];
    loop {
        let open = levels(&reached);
        let is_next = |level: &u8| open[usize::from(level - 1)].unlocked && !tried.contains(level);
        let Some(level) = (1..=CAMPAIGN_LEVELS).find(is_next) else {
            return (open.iter().all(|it| it.unlocked), [games, passed, medals]);
        };
        tried.push(level);
        let mut tries = (0..MOST_TRIES).map(|_| {
            games += 1;
            model::play_at(&campaign(level).plan, player * 1_000 + games as u32, pace, slower)
        });
        let Some(win) = tries.find(|game| game.status() == Status::Won) else {
            passed += 1;
            continue;
        };
        medals += usize::from(win.tools_used() == 0 && win.ms() <= par(level));
        reached
            .push((Mode::campaign(level), Reached { won: true, stars: win.stars(), score: None }));
    }
}

/// A hint is searched at every fifth position of a game that takes the first pair it finds.
fn time_deals_and_hints() {
    let (mut deals, mut hints, mut undecided) = (Vec::new(), Vec::new(), 0);
    for number in 1..=CAMPAIGN_LEVELS {
        let plan = &campaign(number).plan;
        for seed in 0..TIMED_DEALS {
            let (dealt, ms) = timed(|| deal(plan, seed, 0));
            deals.push((ms, number));
            let setup = Setup::new(plan.clone(), dealt.board);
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
