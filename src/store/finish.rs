//! The end of a game, which turns its save into a result with a rank.

use super::access::Store;
use super::database::Survives;
use super::ids::{self, ResultId};
use super::leaderboard::{Filter, Ranking};
use super::results::{self, Finished};
use super::{progress, saves};
use crate::game::progress::Best;
use crate::game::{GameKind, Measure, Standing};
use crate::i18n::Message;

/// Where a game that has just ended stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placing {
    pub id: ResultId,
    /// Among the clean results or among the others.
    pub rank: Option<u64>,
    pub clean: bool,
    pub personal_best: bool,
    /// As it was before this game.
    pub best: Best,
}

/// Stores the result and removes its save, in one transaction.
pub(super) fn game(store: &mut Store, mut game: Finished) -> Result<Option<Placing>, Message> {
    // A scramble that one slide solves does not rank, though an old save of it may say so.
    if game.record.code.mode.game() == GameKind::Slide && game.record.steps.len() == 1 {
        game.standing = Standing::Unranked;
    }
    let (mode, outcome, standing) = (game.record.code.mode, game.outcome, game.standing);
    if standing == Standing::Void {
        return saves::discard(store, game.profile, game.record.code).map(|()| None);
    }
    // Failing to read this is no reason not to store the result.
    let best = progress::best(store, game.profile, mode);
    let id = ResultId(ids::stamp());
    store.note_game_ended();
    store.write(Survives::PowerCut, move |db| {
        saves::end(db, game.profile, game.record.code, id)?;
        results::insert(db, id, &game)
    })?;
    let clean = !outcome.assisted && standing != Standing::Repeat;
    // A game that was not won has a score to rank, but no time.
    let is_ranked =
        standing != Standing::Unranked && (outcome.won || mode.measure() == Measure::Score);
    let filter = Filter::new(mode, Ranking::Usual, clean);
    let rank = if is_ranked { Some(store.read(|db| filter.rank(db, id))?) } else { None };
    let beats_best = best.as_ref().is_ok_and(|best| best.is_beaten_by(mode, outcome));
    Ok(Some(Placing {
        id,
        rank,
        clean,
        personal_best: clean && rank.is_some() && beats_best,
        best: best.unwrap_or_default(),
    }))
}
