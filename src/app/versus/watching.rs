//! Past matches: the list of them, and watching one.

use super::{Screening, play};
use crate::app::{App, History, Screen, Worker};
use crate::art::Scene;
use crate::game::versus::Match;
use crate::images;
use crate::session::{Effect, Input};
use crate::store::matches;

const MATCHES_LISTED: u32 = 100;

pub fn open_history(app: &mut App) {
    app.read(
        |store, me| {
            Ok(History {
                tally: matches::tally(store, me)?,
                matches: matches::recent(store, me, MATCHES_LISTED)?,
            })
        },
        |app, history| visit(app, Screen::History(history)),
    );
}

pub fn watch_listed(app: &mut App, row: usize) {
    let Screen::History(history) = &app.navigation.screen else {
        return;
    };
    let Some(id) = history.matches.get(row).map(|summary| summary.id) else {
        return;
    };
    app.try_read(
        move |store, _| {
            let played = matches::load(store, id)?;
            played.verify()?;
            Ok(played)
        },
        |app, played| match played {
            Ok(played) => show(app, played, 0, true),
            Err(problem) => app.navigation.show_problem(problem),
        },
    );
}

/// The match whose podium is showing.
pub fn watch_latest(app: &mut App) {
    let played = app.bout().map(|bout| bout.played);
    if let Some(played) = played.filter(|it| it.is_decided()).cloned() {
        watch(app, played);
    }
}

/// Shows a match that has been verified.
pub(in crate::app) fn watch(app: &mut App, played: Match) {
    show(app, played, 0, false);
}

/// Rounds are counted from 0.
pub fn show_round(app: &mut App, round: usize) {
    if let Screen::Screening(shown) = &app.navigation.screen
        && round < shown.played.rounds.len()
        && round != shown.round
    {
        show(app, shown.played.clone(), round, shown.is_from_history);
    }
}

/// Tells whether there was a list to go back to.
pub(in crate::app) fn back_to_history(app: &mut App) -> bool {
    let is_from_history =
        matches!(&app.navigation.screen, Screen::Screening(it) if it.is_from_history);
    if is_from_history {
        open_history(app);
    }
    is_from_history
}

/// Six boards' sounds would be only noise, and a seek passes too many attacks to tell of.
pub(in crate::app) fn send(app: &mut App, input: Input) {
    let Screen::Screening(screening) = &mut app.navigation.screen else {
        return;
    };
    let is_seeking = matches!(input, Input::Control(_));
    for effect in screening.session.handle((app.host.now)(), input) {
        match effect {
            Effect::Animate(..) => play::show(app, effect),
            Effect::Notify(notice) if notice.is_attack() && !is_seeking => play::show(app, effect),
            _ => {}
        }
    }
}

fn show(app: &mut App, played: Match, round: usize, is_from_history: bool) {
    let course = played.rounds[round].course.clone();
    let mut screening = match Screening::new((app.host.now)(), played, round) {
        Ok(screening) => screening,
        Err(problem) => return app.navigation.show_problem(problem.into()),
    };
    let serial = app.next_serial();
    (screening.arena.serial, screening.is_from_history) = (serial, is_from_history);
    app.store.mark_seen(app.profile.id, course.code());
    visit(app, Screen::Screening(Box::new(screening)));
    if images::is_own(&course.look) {
        let album = app.album();
        let read = move || album.photo(&course.look).ok();
        app.workers.run(Worker::Albums, read, move |app, photo| {
            if let Screen::Screening(screening) = &mut app.navigation.screen
                && screening.arena.serial == serial
            {
                screening.arena.photo = photo.map(|it| Scene::Photo(it.into()));
            }
        });
    }
}

/// The host may have started a round while the store was being read.
fn visit(app: &mut App, screen: Screen) {
    if !(app.venue.as_ref()).is_some_and(|venue| venue.room.guest().is_running()) {
        app.navigation.go_to(screen);
    }
}
