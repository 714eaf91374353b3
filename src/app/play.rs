//! Feeds the session on the table, and carries out its effects.

use super::table::Origin;
use super::{App, Cue, Screen, Table, Worker, achievements, look, versus, wording};
use crate::formats::settings::Panel;
use crate::formats::text;
use crate::game::averages::Solve;
use crate::game::{Code, GameKind, Mode, Replay, Standing};
use crate::i18n::{Message, msg};
use crate::room;
use crate::rules::Millis;
use crate::session::{Effect, Input, Intent, Seat, Session};
use crate::sound::Sound;
use crate::store::{StoreHandle, dailies, solves, statistics};

/// From the one person at this screen, or the first of two.
pub fn intend(app: &mut App, intent: Intent) {
    send(app, Input::Intent(0, intent));
    versus::play::intend(app, 0, intent);
}

/// By the pointer, which was aimed at this table and means nothing at a later one.
pub fn point(app: &mut App, serial: u64, intent: Intent) {
    if app.table.as_ref().is_some_and(|it| it.serial == serial) {
        intend(app, intent);
    }
}

pub fn toggle_pause(app: &mut App) {
    if app.table_on_screen().is_some() {
        send(app, Input::TogglePause);
    } else if let Some(venue) = app
        .venue
        .as_ref()
        .filter(|_| app.bout_on_screen().is_some())
    {
        versus::play::send(app, room::Input::Pause(!venue.room.is_paused()));
    }
}

pub fn lose_focus(app: &mut App) {
    intend(app, Intent::Peek(false));
    if app.options.settings.pause_when_away {
        send(app, Input::Away);
        versus::play::send(app, room::Input::Pause(true));
    }
}

/// To the game on the table, or to the match that is being watched.
pub fn send(app: &mut App, input: Input) {
    if let Screen::Screening(_) = app.navigation.screen {
        return versus::watching::send(app, input);
    }
    if let Some(table) = &app.table {
        send_to(app, table.serial, input);
    }
}

/// Whose game a record is.
pub fn name_on(replay: &Replay) -> Message {
    match replay.profile.as_str() {
        "" => msg!("Guest"),
        name => text::excerpt(name).into(),
    }
}

/// Tells the session what has changed around it.
pub(super) fn keep_up(app: &mut App) {
    look::refresh(app);
    let is_settled = app.is_shown && app.reads_owed == 0;
    let has_boards =
        app.table_on_screen().is_some_and(Table::is_loaded) || app.bout_on_screen().is_some();
    let on_screen = is_settled && has_boards;

    let is_coached = app
        .table
        .as_ref()
        .is_some_and(|it| it.panel(&app.options.settings) == Panel::Coach);
    send(app, Input::Prefer(app.options.preferences(is_coached)));
    send(app, Input::OnScreen(on_screen));
    want_tables(app);
}

fn want_tables(app: &mut App) {
    let game = app.table.as_ref().map(|table| table.session.mode().game());
    if let Some(release) = app.searches.want_tables(game == Some(GameKind::Slide)) {
        app.workers.run(Worker::Proofs, release, |_, ()| {});
    }
}

/// Shows a new match. The table before it must have been left, or be its origin.
pub(super) fn lay_table(
    app: &mut App,
    first: Seat,
    others: Vec<Seat>,
    played: Millis,
    origin: Origin,
) {
    let (session, effects) = Session::start((app.host.now)(), first, others, played);
    let serial = app.next_serial();
    let table = app
        .table
        .insert(Table::new(serial, session, app.profile.id, origin));
    if table.panels().contains(&Panel::Session) {
        let mode = table.session.mode();
        read_solves(app, mode);
    }
    app.navigation.go_to(Screen::Table);
    want_tables(app);
    effects
        .into_iter()
        .for_each(|it| carry_out(app, serial, it));
}

/// Nothing waits for it, so it stops no clock.
pub(super) fn read_solves(app: &mut App, mode: Mode) {
    let (me, post) = (app.profile.id, app.workers.post());
    if app.solves.owner.replace((me, mode)) != Some((me, mode)) {
        app.solves.list.clear();
    }
    app.store.query(
        move |store| solves::list(store, me, mode),
        move |list| {
            post.send(move |app: &mut App| {
                if app.solves.owner == Some((me, mode)) {
                    app.solves.list = list.unwrap_or_default();
                }
            });
        },
    );
}

/// An unfinished game stays in the store for later.
pub(super) fn leave_table(app: &mut App) {
    while let Origin::Result(behind) | Origin::Review(behind) = leave_top_table(app) {
        app.table = Some(*behind);
    }
}

/// Gives what was there before it.
pub(super) fn leave_top_table(app: &mut App) -> Origin {
    send(app, Input::Leave);
    app.table.take().map_or(Origin::None, |table| table.origin)
}

fn send_to(app: &mut App, serial: u64, input: Input) {
    let now = (app.host.now)();
    let effects = find(&mut app.table, serial).map(|table| table.session.handle(now, input));
    for effect in effects.into_iter().flatten() {
        carry_out(app, serial, effect);
    }
}

fn find(table: &mut Option<Table>, serial: u64) -> Option<&mut Table> {
    table.as_mut()?.find(serial)
}

fn carry_out(app: &mut App, serial: u64, effect: Effect) {
    let Some(table) = find(&mut app.table, serial) else {
        return;
    };
    let code = |seat: usize| table.session.seats()[seat].record().code;
    match effect {
        Effect::SaveStep(..) | Effect::SaveClock(..) | Effect::SaveResult(_)
            if table.is_trial() => {}
        Effect::SaveStep(seat, step) => app.store.step(table.owner, code(seat), step),
        Effect::SaveClock(seat, ms) => app.store.clock(table.owner, code(seat), ms),
        Effect::SaveResult(seat) => save_result(app, serial, seat),
        Effect::Share(..) => {}
        Effect::Sound(sound) => app.sound(sound),
        Effect::Animate(seat, animation) => app.notices.cue(Cue::Animate(seat, animation)),
        Effect::Notify(notice) => {
            let name = |seat: usize| {
                table.session.seats()[seat]
                    .replay()
                    .map_or(msg!("Guest"), name_on)
            };
            app.notices.cue(wording::notice(notice, code(0).mode, name));
        }
        Effect::Cancel(id) => app.searches.end((serial, id)),
        Effect::Search(id, search) => app.search(serial, id, search, move |app, answer| {
            send_to(app, serial, answer)
        }),
    }
}

fn save_result(app: &mut App, serial: u64, seat: usize) {
    let Some(table) = find(&mut app.table, serial) else {
        return;
    };
    let Some(player) = table.session.seats()[seat].person() else {
        return;
    };
    let (owner, record, outcome) = (table.owner, player.record(), player.game().outcome());
    let (mode, post) = (record.code.mode, app.workers.post());
    let placed = move |placing| {
        post.send(move |app: &mut App| {
            if let Some(table) = find(&mut app.table, serial) {
                table.placing = placing;
                if table.is_record() {
                    app.sound(Sound::Record);
                }
            }
        });
    };
    let (standing, at) = (player.standing, (app.host.now)().wall);
    let (code, was_paused) = (record.code, table.session.was_interrupted());
    let (record, is_finale) = (record.clone(), table.is_finale());
    let finish = |store: &StoreHandle| store.finish(owner, record, outcome, standing, at, placed);
    achievements::watch(app, owner, finish, move |app, gained| {
        if let Some(table) = find(&mut app.table, serial) {
            table.gained = gained;
        }
    });
    if is_finale {
        app.sound(Sound::Finale);
    }
    if code.daily_date().is_some() {
        read_day_ranking(app, serial, code);
    }
    let post = app.workers.post();
    let counted = move |figures: Result<_, _>| {
        post.send(move |app: &mut App| {
            if let Some(table) = find(&mut app.table, serial) {
                table.statistics = figures.ok();
            }
        });
    };
    (app.store).query(move |store| statistics::of(store, owner, mode), counted);
    if mode.game() == GameKind::Slide && standing != Standing::Unranked {
        (app.store).add_solve(owner, code, Solve::finished(outcome, standing, was_paused));
        read_solves(app, mode);
    }
}

fn read_day_ranking(app: &App, serial: u64, code: Code) {
    let post = app.workers.post();
    let ranked = move |ranking: Result<_, _>| {
        post.send(move |app: &mut App| {
            if let Some(table) = find(&mut app.table, serial) {
                table.day_ranking = ranking.unwrap_or_default();
            }
        });
    };
    app.store
        .query(move |store| dailies::ranking(store, code), ranked);
}
