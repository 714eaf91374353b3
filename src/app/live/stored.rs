//! Storing a game's result, and what is learnt by it.

use crate::app::{Context, Screen};
use crate::game::achievements::Achievement;
use crate::game::averages::Solve;
use crate::game::progress::Best;
use crate::game::{CHAPTER_LEVELS, GameKind, Standing};
use crate::rules::link::Status;
use crate::session::Session;
use crate::sound::Sound;
use crate::store::{Entry, Placing, ProfileId, Statistics, StoreHandle};
use crate::store::{dailies, solves, statistics};

/// A sliding mode's session list: oldest first, each with its scramble's seed.
pub type Solves = Vec<(u32, Solve)>;

#[derive(Default)]
pub struct Stored {
    pub placing: Option<Placing>,
    pub statistics: Option<Statistics>,
    pub gained: Vec<Achievement>,
    /// The household's ranking, if it is a daily deal.
    pub day_ranking: Vec<Entry>,
    pub solves: Solves,
}

impl Stored {
    /// Whether the result has beaten an earlier best, and is not just the first.
    pub fn is_record(&self) -> bool {
        self.placing.is_some_and(|placing| placing.personal_best && placing.best != Best::default())
    }
}

/// Whether the player has just won the last stage, or the last level of a chapter.
pub fn is_finale(session: &Session) -> bool {
    let player = session.first().person();
    let counts = player.filter(|player| player.standing != Standing::Void);
    let level = session.mode().level();
    let ends_chapter = level.is_some_and(|level| level % CHAPTER_LEVELS == 0);
    counts
        .and_then(|player| player.game().link())
        .is_some_and(|game| game.status() == Status::Won && (game.stage() > 0 || ends_chapter))
}

/// Nothing waits for it. What the store says goes where `stored` finds a place for it.
pub(super) fn save<S: Screen>(
    cx: &mut Context<S>,
    owner: ProfileId,
    session: &Session,
    seat: usize,
    stored: fn(&mut S) -> Option<&mut Stored>,
) {
    let Some(player) = session.seats()[seat].person() else {
        return;
    };
    let (record, outcome) = (player.record().clone(), player.game().outcome());
    let (code, standing, at) = (record.code, player.standing, cx.now.wall);
    let mode = code.mode;
    if is_finale(session) {
        cx.sound(Sound::Finale);
    }
    let placed = cx.callback(move |screen, cx, placing| {
        if let Some(stored) = stored(screen) {
            stored.placing = placing;
            if stored.is_record() {
                cx.sound(Sound::Record);
            }
        }
    });
    let gained = cx.callback(move |screen, _, gained| {
        if let Some(stored) = stored(screen) {
            stored.gained = gained;
        }
    });
    let placed = move |placing| placed.send(placing);
    let finish = |store: &StoreHandle| store.finish(owner, record, outcome, standing, at, placed);
    cx.keep_result(owner, finish, move |it| gained.send(it));
    let is_solve = mode.game() == GameKind::Slide && standing != Standing::Unranked;
    if is_solve {
        let solve = Solve::finished(outcome, standing, session.was_interrupted());
        cx.store.add_solve(owner, code, solve);
    }
    cx.query(move |store, me| {
        let ranking = code.daily_date().map(|_| dailies::ranking(store, code));
        let solves = is_solve.then(|| solves::list(store, me, mode));
        let figures = statistics::of(store, me, mode)?;
        Ok((figures, ranking.transpose()?, solves.transpose()?))
    })
    .then(move |screen, _, answer| {
        if let Some((stored, (figures, ranking, solves))) = stored(screen).zip(answer.ok()) {
            (stored.statistics, stored.day_ranking) = (Some(figures), ranking.unwrap_or_default());
            solves.into_iter().for_each(|list| stored.solves = list);
        }
    });
}
