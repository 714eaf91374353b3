//! Storing a game's result, and what is learnt by it.

use crate::app::{Context, Screen};
use crate::game::achievements::Achievement;
use crate::game::averages::Solve;
use crate::game::progress::Best;
use crate::game::{CHAPTER_LEVELS, GameKind, Ruling};
use crate::rules::link::{self, Status};
use crate::session::Session;
use crate::sound::Sound;
use crate::store::challenges::{self, Race, Score};
use crate::store::dailies::{self, DealResults};
use crate::store::{Placing, ProfileId, StoreHandle, lessons, progress, results, sessions, solves};

/// A sliding mode's session list: oldest first, each with its scramble's seed.
pub type Solves = Vec<(u32, Solve)>;

#[derive(Default)]
pub struct Stored {
    pub placing: Option<Placing>,
    /// With the result.
    pub best: Best,
    pub gained: Vec<Achievement>,
    /// The household's ranking, if it is a daily deal.
    pub day_ranking: DealResults,
    pub solves: Solves,
    /// The spans whose averages the result has made the best of all sessions.
    pub best_averages: Vec<usize>,
    /// The boards of the lesson that have been passed alone.
    pub passes: u32,
    pub has_run_out_twice: bool,
    /// With the friend whose challenge was raced.
    pub challenges: Option<Score>,
}

impl Stored {
    /// Whether the result has beaten an earlier best, and is not just the first.
    pub fn is_record(&self) -> bool {
        self.placing.is_some_and(|placing| placing.personal_best && placing.best != Best::default())
    }
}

/// Whether the player has just won the last stage, or the last level of a chapter.
pub fn is_finale(session: &Session) -> bool {
    let (player, level) = (session.first().person(), session.mode().level());
    let ends_chapter = level.is_some_and(|level| level % CHAPTER_LEVELS == 0);
    let is_last =
        |game: &link::Game| game.status() == Status::Won && (game.stage() > 0 || ends_chapter);
    player.is_some_and(|it| it.game().link().is_some_and(is_last) && it.ruling() != Ruling::Void)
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
    let (code, conditions, at) = (record.code, player.conditions, cx.now.wall);
    let (mode, pace) = (code.mode, record.pace());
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
    let finish = |store: &StoreHandle| store.finish(owner, record, outcome, conditions, at, placed);
    cx.keep_result(owner, finish, move |it| gained.send(it));
    if let Some(race) = challenge_race(session, seat) {
        cx.query(move |store, me| challenges::settle(store, me, race.clone())).then(
            move |screen, _, score| {
                stored(screen).into_iter().for_each(|it| it.challenges = score.clone().ok());
            },
        );
    }
    if mode.game() == GameKind::Slide {
        cx.query(move |store, me| {
            Ok((lessons::passes(store, me, mode)?, sessions::new_bests(store, me, code)?))
        })
        .then(move |screen, _, answer| {
            if let Some((stored, read)) = stored(screen).zip(answer.ok()) {
                (stored.passes, stored.best_averages) = read;
            }
        });
    }
    cx.query(move |store, me| {
        let ranking = code.daily_date().map(|_| dailies::ranking(store, code)).transpose()?;
        let solves = (mode.game() == GameKind::Slide).then(|| solves::list(store, me, mode));
        let twice = !outcome.won && results::has_run_out_twice(store, me, mode, pace)?;
        Ok((progress::best(store, me, mode, pace)?, ranking, solves.transpose()?, twice))
    })
    .then(move |screen, _, answer| {
        if let Some((stored, (best, ranking, solves, twice))) = stored(screen).zip(answer.ok()) {
            (stored.best, stored.has_run_out_twice) = (best, twice);
            (stored.day_ranking, stored.solves) =
                (ranking.unwrap_or_default(), solves.unwrap_or_default());
        }
    });
}

fn challenge_race(session: &Session, seat: usize) -> Option<Race> {
    let race = session.race_result(seat)?;
    let rival = session.seats()[race.rival].replay().filter(|it| it.is_challenge)?;
    let (code, friend) = (rival.record.code, rival.profile.clone());
    Some(Race { code, raced: rival.outcome, friend, order: race.order })
}
