//! Reviewing a finished game, and playing on from one of its positions.

use std::cell::Cell;
use std::sync::{Arc, Weak};
use std::time::{Duration, Instant};

use super::table::Origin;
use super::workers::Post;
use super::{App, Reviewing, Screen, Table, Worker, play, replays};
use crate::game::review::{Audience, Review, Splitting, average_splits, splits};
use crate::game::{Code, GameKind, Replay, Standing};
use crate::i18n::msg;
use crate::session::{Control, Input, Seat};
use crate::store::{results, solves};

const SPLITTINGS: [Splitting; 2] = [Splitting::Rows, Splitting::Fringes];
/// How many of the latest clean wins make the player's average.
const AVERAGED: u32 = 50;
const NEWS_INTERVAL: Duration = Duration::from_millis(100);

/// Tells the table with this serial what the search has found.
struct Reporter {
    serial: u64,
    post: Post<App>,
    interest: Weak<()>,
    due: Cell<Instant>,
}

impl Reporter {
    fn tell(&self, change: impl FnOnce(&mut Reviewing) + Send + 'static) {
        let serial = self.serial;
        self.post.send(move |app| {
            let table = app.table.as_mut().and_then(|table| table.find(serial));
            table.and_then(|table| table.reviewing.as_mut()).map(change);
        });
    }
}

impl Audience<Review> for Reporter {
    fn is_waiting(&self) -> bool {
        self.interest.strong_count() > 0
    }

    fn learn(&self, so_far: &dyn Fn() -> Review) {
        if self.due.get() <= Instant::now() {
            let review = so_far();
            self.tell(|reviewing| reviewing.review = Some(review));
            self.due.set(Instant::now() + NEWS_INTERVAL);
        }
    }
}

/// Of what is being watched, the selected row of the leaderboard, or the result on the table.
pub fn open(app: &mut App) {
    let is_watched = app
        .table_on_screen()
        .is_some_and(|table| table.player().is_none());
    match &app.navigation.screen {
        Screen::Screening(screening) => {
            let mut entrants = screening.played.lineup.entrants.iter();
            let own = entrants.position(|entrant| entrant.name == app.profile.name);
            of_seat(app, own.unwrap_or(0));
        }
        _ if is_watched => begin(app),
        _ => replays::with_replay(app, watch),
    }
}

/// Of one player in the round that is being watched or reviewed.
pub fn of_seat(app: &mut App, seat: usize) {
    if !app.can_roam() {
        return app.notices.say(msg!("Leave the match or the room first."));
    }
    if app.table_on_screen().and_then(Table::screening).is_some() {
        replays::close_viewer(app);
    }
    let Screen::Screening(screening) = &app.navigation.screen else {
        return;
    };
    let seat = seat.min(screening.played.lineup.entrants.len() - 1);
    let replay = screening.played.replay(screening.round, seat);
    let recording = match replay.and_then(Seat::for_recording) {
        Ok(recording) => recording,
        Err(problem) => return app.navigation.show_problem(problem.into()),
    };
    play::send(app, Input::OnScreen(false));
    if let Screen::Screening(screening) =
        std::mem::replace(&mut app.navigation.screen, Screen::Table)
    {
        play::lay_table(
            app,
            recording,
            Vec::new(),
            0,
            Origin::Match(screening, seat),
        );
        begin(app);
    }
}

/// Of a solve in the session list, counted from 0. It would stop a clock that runs.
pub fn of_solve(app: &mut App, place: usize) {
    let table = app
        .table_on_screen()
        .filter(|it| !it.session.first().game().takes_time());
    let Some((table, &(seed, solve))) = table.zip(app.solves.list.get(place)) else {
        return;
    };
    let code = Code {
        mode: table.session.mode(),
        seed,
    };
    replays::with_stored(
        app,
        move |store, me| solves::result(store, me, code, solve),
        watch,
    );
}

pub fn split_by(app: &mut App, place: usize) {
    if let Some(reviewing) = app.table.as_mut().and_then(|it| it.reviewing.as_mut()) {
        reviewing.splitting = SPLITTINGS[place.min(1)];
    }
}

/// The review waits behind the trial.
pub fn try_from_here(app: &mut App) {
    let table = app.table_on_screen().filter(|it| it.reviewing.is_some());
    let Some(seat) = table
        .map(|it| it.session.first())
        .filter(|it| !it.game().is_over())
    else {
        return;
    };
    let (steps, player) = (seat.steps_done(), seat.record().up_to(seat.steps_done()));
    let Ok(player) = Seat::for_person(player, Standing::Unranked) else {
        return;
    };
    play::send(app, Input::Control(Control::GoToStep(steps)));
    play::send(app, Input::OnScreen(false));
    if let Some(review) = app.table.take() {
        play::lay_table(app, player, Vec::new(), 0, Origin::Review(Box::new(review)));
        app.notices
            .say(msg!("This try is not ranked. Esc goes back to the review."));
    }
}

fn watch(app: &mut App, replay: Replay) {
    replays::watch(app, replay);
    begin(app);
}

fn begin(app: &mut App) {
    let is_due = |table: &&mut Table| table.player().is_none() && table.reviewing.is_none();
    let Some(table) = app.table.as_mut().filter(is_due) else {
        return;
    };
    let (record, steps) = (
        table.session.first().record().clone(),
        table.session.first().steps_done(),
    );
    let (serial, mode, me) = (table.serial, record.code.mode, app.profile.id);
    let interest = Arc::downgrade(&table.reviewing.insert(Reviewing::default()).interest);
    let reporter = || Reporter {
        serial,
        post: app.workers.post(),
        interest: interest.clone(),
        due: Cell::new(Instant::now()),
    };
    let (of_averages, reporter, solver) = (reporter(), reporter(), app.searches.solver());
    if mode.game() == GameKind::Slide {
        app.store.query(
            move |store| results::latest_records(store, me, mode, AVERAGED),
            move |records| {
                let records = records.unwrap_or_default();
                let averages = SPLITTINGS.map(|it| average_splits(&records, it));
                of_averages.tell(|reviewing| reviewing.averages = averages);
            },
        );
    }
    let search = move || {
        let splits = SPLITTINGS.map(|splitting| splits(&record, splitting));
        reporter.tell(|reviewing| reviewing.splits = splits);
        let review = Review::of(&record, &solver, &reporter).ok();
        reporter.tell(|reviewing| (reviewing.review, reviewing.is_complete) = (review, true));
    };
    app.workers.run(Worker::Reviews, search, |_, ()| {});
    play::send(app, Input::Control(Control::GoToStep(steps)));
}
