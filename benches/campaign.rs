//! `cargo bench -- campaign [games]`: a model of a player plays every level, to tune the levels.
//!
//! The figures describe this model, not people. Its search for a pair takes a random time whose
//! mean grows with the tiles on the board for each open pair. It takes any open pair, with no
//! thought for what follows, and turns to a hint or a bomb when a search drags on.

use linkslide::internals::game::{CAMPAIGN_LEVELS, campaign};
use linkslide::internals::rules::link::{Action, Game, Plan, Setup, Status, Tool, deal};
use linkslide::internals::rules::{Dice, Millis};

/// These two put a pair on a fresh Classic board near the six seconds that Classic gives for it.
const SEARCH_MS_PER_TILE: f64 = 400.0;
const CLICKS_MS: f64 = 1_200.0;
/// After this long without a pair, the player asks for help.
const PATIENCE_MS: f64 = 10_000.0;
/// Each game has a player of its own, whose times are multiplied by a number in this range.
const SLOWNESS: (f64, f64) = (0.7, 1.3);

pub fn run(args: &[String]) {
    let games = args
        .first()
        .and_then(|count| count.parse().ok())
        .unwrap_or(2_000u32)
        .max(1);
    println!(
        "{games} games a level. The winners' median and 85th percentile suggest the star scores."
    );
    println!("level  name            tiles  seconds   won  2 stars  3 stars  median   85%");
    for number in 1..=CAMPAIGN_LEVELS {
        let level = campaign(number);
        let played: Vec<Game> = (0..games).map(|seed| play(&level.plan, seed)).collect();
        let share = |stars| {
            let earned = played.iter().filter(|game| game.stars() >= stars).count();
            100.0 * earned as f64 / f64::from(games)
        };
        let won = played.iter().filter(|game| game.status() == Status::Won);
        let mut scores: Vec<u32> = won.map(Game::score).collect();
        scores.sort_unstable();
        let score = |percent| scores.get(scores.len() * percent / 100).unwrap_or(&0);
        println!(
            "{number:5}  {:14}  {:5}  {:7}  {:3.0}%  {:6.0}%  {:6.0}%  {:6}  {:4}",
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
}

fn play(plan: &Plan, seed: u32) -> Game {
    let mut dice = Dice::new(seed.into(), u64::MAX);
    let slowness = SLOWNESS.0 + (SLOWNESS.1 - SLOWNESS.0) * fraction(&mut dice);
    let board = deal(plan, seed, 0).board;
    let mut game = Game::new(Setup {
        plan: plan.clone(),
        board,
    })
    .unwrap();
    while let Some(deadline) = game.deadline() {
        let (ms, action) = next_move(&game, seed, &mut dice);
        let at = game.ms() + (ms * slowness) as Millis;
        game.apply(
            at,
            if at < deadline {
                &action
            } else {
                &Action::TimeUp
            },
        )
        .unwrap();
    }
    game
}

/// What the player does next, and after how many milliseconds.
fn next_move(game: &Game, seed: u32, dice: &mut Dice) -> (f64, Action) {
    if let Some(pair) = game.hint() {
        return (CLICKS_MS, Action::Pair(pair));
    }
    let pairs = game.board().pairs();
    if pairs.is_empty() {
        return (0.0, Action::FreeRefresh(game.refreshed(seed).board));
    }
    let pair = pairs[dice.below(pairs.len())];
    let mean = SEARCH_MS_PER_TILE * game.board().count() as f64 / pairs.len() as f64;
    let search = -mean * fraction(dice).ln();
    if search > PATIENCE_MS && game.can_use(Tool::Hint) {
        (PATIENCE_MS, Action::Hint(pair))
    } else if search > PATIENCE_MS && game.can_use(Tool::Bomb) {
        (PATIENCE_MS, Action::Bomb(pair))
    } else {
        (search + CLICKS_MS, Action::Pair(pair))
    }
}

/// Uniform, above 0 and up to 1.
fn fraction(dice: &mut Dice) -> f64 {
    const STEPS: usize = 1 << 24;
    (dice.below(STEPS) + 1) as f64 / STEPS as f64
}
