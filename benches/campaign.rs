//! `cargo bench -- campaign [games]`: a model of a player plays every level, to tune the levels.
//!
//! The figures describe this model, not people.

use linkslide::internals::game::{CAMPAIGN_LEVELS, campaign};
use linkslide::internals::rules::link::{Action, Game, Plan, Setup, Status, deal, model};
use linkslide::internals::rules::{Dice, Millis};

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
    let slowness = model::slowness(&mut dice);
    let board = deal(plan, seed, 0).board;
    let mut game = Game::new(Setup {
        plan: plan.clone(),
        board,
    })
    .unwrap();
    while let Some(deadline) = game.deadline() {
        let (ms, action) = model::next_move(&game, seed, &mut dice);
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
