//! A model of a player, which tunes the campaign and drives the bots.
//!
//! Its search for a pair takes a random time whose mean grows with the tiles on the board for each
//! open pair. It takes any open pair, with no thought for what follows, and turns to a hint or a
//! bomb when a search drags on.

use super::{Action, Game, Tool};
use crate::rules::Dice;

/// These two put a pair on a fresh Classic board near the six seconds that Classic gives for it.
const SEARCH_MS_PER_TILE: f64 = 400.0;
const CLICKS_MS: f64 = 1_200.0;
/// After this long without a pair, the player asks for help.
const PATIENCE_MS: f64 = 10_000.0;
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
        return (0.0, Action::FreeRefresh(game.refreshed(seed).board));
    }
    let pair = pairs[dice.below(pairs.len())];
    let mean = SEARCH_MS_PER_TILE * game.board().count() as f64 / pairs.len() as f64;
    let search = -mean * dice.fraction().ln();
    if search > PATIENCE_MS && game.can_use(Tool::Hint) {
        (PATIENCE_MS, Action::Hint(pair))
    } else if search > PATIENCE_MS && game.can_use(Tool::Bomb) {
        (PATIENCE_MS, Action::Bomb(pair))
    } else {
        (search + CLICKS_MS, Action::Pair(pair))
    }
}
