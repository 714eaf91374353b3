//! A model of a player, which tunes the campaign and drives the bots.
//!
//! Its search for a pair takes a random time whose mean grows with the tiles on the board for each
//! open pair. It takes any open pair, with no thought for what follows, and turns to a hint or a
//! bomb when a search drags on. It works toward a short fuse, and half the time toward the goal.

use super::urgency::Urgency;
use super::{Action, Board, Game, Goal, Mark, Pace, Pair, Plan, Setup, Status, Tool, deal};
use crate::rules::{Cell, Dice, Millis};

/// These two put a pair on a fresh Classic board near the six seconds that Classic gives for it.
const SEARCH_MS_PER_TILE: f64 = 400.0;
const CLICKS_MS: f64 = 1_200.0;
/// After this long without a pair, the player asks for help.
const PATIENCE_MS: f64 = 10_000.0;
/// To turn veiled tiles over, until the right one is found.
const VEIL_MS: f64 = 2_500.0;
/// A fuse gets all its attention from this many pairs on.
const SHORT_FUSE: u16 = 8;
const SLOWNESS: (f64, f64) = (0.7, 1.3);

/// Each game has a player of its own, whose times are multiplied by this.
pub fn slowness(dice: &mut Dice) -> f64 {
    SLOWNESS.0 + (SLOWNESS.1 - SLOWNESS.0) * dice.fraction()
}

/// What the player does next, and after how many milliseconds.
pub fn next_move(game: &Game, seed: u32, dice: &mut Dice) -> (f64, Action) {
    if let Some(pair) = game.hint() {
        return (CLICKS_MS, Action::Pair(pair));
    }
    let pairs = game.board().pairs();
    if pairs.is_empty() {
        return (0.0, game.forced_refresh()(game.refreshed(seed).board));
    }
    let urgency = Urgency::of(game.board()).filter(|it| it.pairs_left <= SHORT_FUSE);
    let rank = |&pair: &Pair| match &urgency {
        Some(urgency) => urgency.rank(pair),
        None => u8::from(!serves_goal(game, pair)),
    };
    let has_aim = urgency.is_some() || !game.plan().rules.goal.is_clear() && dice.below(2) == 0;
    let best = pairs.iter().map(rank).min().filter(|_| has_aim);
    let choices: Vec<_> =
        pairs.iter().filter(|it| best.is_none_or(|best| rank(it) == best)).collect();
    let pair = *choices[dice.below(choices.len())];
    if urgency.is_some_and(|it| it.pairs_left == 1 && best != Some(0))
        && game.can_use(Tool::Refresh)
    {
        return (PATIENCE_MS, Action::Refresh(game.refreshed(seed).board));
    }
    let is_veiled = |cell: &Cell| game.board().mark(*cell) == Some(Mark::Veil);
    let veils = [pair.from, pair.to].into_iter().filter(is_veiled).count();
    let mean = search_ms(game.board(), pairs.len());
    let search = -mean * dice.fraction().ln() + VEIL_MS * veils as f64;
    if search > PATIENCE_MS && game.can_use(Tool::Hint) {
        (PATIENCE_MS, Action::Hint(pair))
    } else if search > PATIENCE_MS && game.can_use(Tool::Bomb) {
        (PATIENCE_MS, Action::Bomb(pair))
    } else {
        (search + CLICKS_MS, Action::Pair(pair))
    }
}

/// The mean time for a pair on a plain board, with no tool.
pub fn usual_ms(board: &Board) -> f64 {
    search_ms(board, board.pairs().len().max(1)) + CLICKS_MS
}

fn search_ms(board: &Board, open_pairs: usize) -> f64 {
    SEARCH_MS_PER_TILE * board.count() as f64 / open_pairs as f64
}

/// A whole game, by a player of the seed's own.
pub fn play(plan: &Plan, seed: u32) -> Game {
    play_at(plan, seed, Pace::Standard, 1.0)
}

/// By one who takes `slower` times as long. The plan must be a timed one.
pub fn play_at(plan: &Plan, seed: u32, pace: Pace, slower: f64) -> Game {
    let mut dice = Dice::new(seed.into(), u64::MAX);
    let slowness = slower * slowness(&mut dice);
    let mut setup = Setup::new(plan.clone(), deal(plan, seed, 0).board);
    setup.set_pace(pace);
    let mut game = Game::new(setup).expect("a deal opens a game");
    while game.status() == Status::Playing {
        let (ms, action) = next_move(&game, seed, &mut dice);
        let at = game.ms() + (ms * slowness) as Millis;
        let is_late = game.deadline().is_some_and(|deadline| at >= deadline);
        let action = if is_late { Action::TimeUp } else { action };
        game.apply(at, &action).expect("the model keeps the rules");
    }
    game
}

fn serves_goal(game: &Game, pair: Pair) -> bool {
    let (board, goal) = (game.board(), game.plan().rules.goal);
    let counts = |cell| goal.counts(board.word(cell).kind, board.mark(cell));
    let beside = |cell| board.size().neighbours(cell);
    match goal {
        Goal::Ice => [pair.from, pair.to].into_iter().flat_map(beside).any(counts),
        _ => counts(pair.from) || counts(pair.to),
    }
}
