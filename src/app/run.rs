//! The app's life: opening, acting on a deed, knowing when to wake, and shutting down.

use std::collections::VecDeque;
use std::time::Duration;

use chrono::{Local, Timelike};

use super::navigation::Navigation;
use super::notices::{Notices, Topic};
use super::options::Options;
use super::searches::Searches;
use super::versus::{self, joining};
use super::{
    App, Dialog, Home, Host, Launch, Occasion, Play, Screen, Worker, Workers, backups, daily,
    login, pages, play, replays, start,
};
use crate::formats::tables;
use crate::i18n::msg;
use crate::room;
use crate::rules::Millis;
use crate::session::Input;
use crate::store::{Health, Store, StoreHandle, moving};

/// How long quitting waits for the settings to be written, or for a backup to clear up.
const LAST_WRITES: Duration = Duration::from_millis(800);

/// Reads all that the first screen needs. It waits for the disk, since no window is up yet.
pub fn open(launch: Launch, host: Host, early: Option<Store>) -> App {
    let workers = Workers::new(host.wake.clone());
    let post = workers.post();
    let (store, health) = StoreHandle::start(launch.folders.clone(), early, move |trouble| {
        post.send(move |app: &mut App| app.notices.warn(Topic::Saving, trouble));
    });
    // It may change the settings, so it comes before they are read.
    let finished = store.ask(moving::finish_interrupted);
    let (options, problems) = Options::load(launch.folders.settings(), launch.language);
    let mut notices = Notices::default();
    notices.warn(Topic::Settings, problems);
    match finished {
        Ok(Some(added)) => notices.say(added.account(msg!("The backup is imported."))),
        other => notices.warn(Topic::Database, other.err()),
    }
    match health {
        Health::Sound => {}
        Health::NotSaving(notice) => notices.warn(Topic::Saving, Some(notice)),
        Health::Refused(notice) | Health::Damaged { notice, .. } => {
            notices.warn(Topic::Database, Some(notice));
        }
    }
    let mut app = App {
        options,
        profile: login::guest(),
        stays: false,
        postponed: None,
        navigation: Navigation::new(Screen::Home(Home::default())),
        table: None,
        venue: None,
        editor: None,
        refusal: None,
        user_images: Default::default(),
        imports: Default::default(),
        solves: Default::default(),
        notices,
        now: (host.now)(),
        is_shown: false,
        has_quit: false,
        is_asking_to_quit: false,
        is_choosing_file: false,
        last_serial: 0,
        deferred: VecDeque::new(),
        reads_owed: 0,
        searches: Searches::new(tables::solver(Some(launch.folders.cache()))),
        folders: launch.folders,
        host,
        store,
        workers,
    };
    login::recall_profile(&mut app, |app, locked| {
        if locked.is_some() || !matches!(launch.play, Some(Play::Room(_))) {
            pages::go_home(app);
        }
        match locked {
            Some(profile) => {
                app.postponed = launch.play;
                login::ask_for_password(app, profile);
            }
            None => launch.play.into_iter().for_each(|play| go_to(app, play)),
        }
    });
    wait_for_reads(&mut app);
    backups::offer_if_owed(&mut app);
    wait_for_reads(&mut app);
    tidy(&mut app);
    app
}

/// Nothing waits for this. What fails is tried again at the next start.
fn tidy(app: &mut App) {
    let (store, now) = (app.store.clone(), app.now.wall);
    let tidy = move || {
        store.ask(|store| moving::finish_takeover(store))?;
        store.erase_due(now)
    };
    app.workers.run(Worker::Imports, tidy, |app, done| {
        if !app.notices.warns_of(Topic::Saving) {
            app.notices.say_if_failed(done);
        }
    });
}

fn go_to(app: &mut App, play: Play) {
    match play {
        Play::Code(code) => start::open_code(app, code, Occasion::Launched),
        Play::Level(level) => start::play_level(app, level, Occasion::Launched),
        Play::Given(given) => replays::open_given(app, given),
        Play::Daily(date) => daily::open_at(app, Some(date)),
        Play::Room(invitation) => joining::accept(app, invitation),
    }
}

/// Does a deed of the player's, after all that came before it.
pub fn act(app: &mut App, deed: impl FnOnce(&mut App) + 'static) {
    app.deferred.push_back(Box::new(deed));
    catch_up(app);
}

/// Brings the game up to the present, and takes in the workers' answers.
pub fn catch_up(app: &mut App) {
    app.now = (app.host.now)();
    play::send(app, Input::Tick);
    versus::play::send(app, room::Input::Tick);
    loop {
        play::keep_up(app);
        versus::play::keep_up(app);
        joining::keep_up(app);
        if let Some(reply) = app.workers.next_reply() {
            reply(app);
        } else if app.reads_owed == 0
            && app.navigation.top().is_none()
            && let Some(play) = app.postponed.take()
        {
            go_to(app, play);
        } else if app.reads_owed == 0
            && let Some(deed) = app.deferred.pop_front()
        {
            deed(app);
        } else {
            return;
        }
    }
}

/// How soon the window should call [`catch_up`] without being asked to, if at all.
pub fn next_wake(app: &App) -> Option<Millis> {
    const DAY: Millis = 86_400_000;
    let session = app.table.as_ref().and_then(|it| it.session.next_wake());
    let room = app.venue.as_ref().and_then(|it| it.room.next_wake());
    let watched = app.bout().filter(|it| it.session.viewer().is_some());
    let watched = watched.and_then(|it| it.session.next_wake());
    let countdown = match app.navigation.top() {
        Some(Dialog::Form(form)) => form.wait(app.now.steady).map(|ms| (ms - 1) % 1000 + 1),
        _ => None,
    };
    // A timer may not count the time of a sleep, so the date is looked at every minute.
    let midnight = matches!(app.navigation.screen, Screen::Daily(_)).then(|| {
        let time = app.now.wall.with_timezone(&Local);
        (DAY - Millis::from(time.num_seconds_from_midnight()) * 1000).min(60_000)
    });
    [session, room, watched, countdown, midnight]
        .into_iter()
        .flatten()
        .min()
}

/// Stops all long work, and waits until what the player did is on the disk.
pub fn shut_down(app: &mut App) {
    app.postponed = None;
    app.imports.cancel();
    app.navigation.close(|_| true);
    play::leave_table(app);
    versus::play::quit(app);
    app.navigation.go_to(Screen::Home(Home::default()));
    app.searches.want_tables(false);
    app.workers.wait_for(Worker::Files, LAST_WRITES);
    app.workers.wait_for(Worker::Imports, LAST_WRITES);
    app.store.close();
}

/// Waits for the store and the workers, short of a proof, which may take seconds.
#[cfg(feature = "internals")]
pub fn wait_for_workers(app: &App) {
    app.store.ask(|_| Ok(())).ok();
    for worker in [
        Worker::Hints,
        Worker::Files,
        Worker::Albums,
        Worker::Imports,
        Worker::FileDialog,
        Worker::Lookups,
    ] {
        app.workers.wait_for(worker, Duration::from_secs(120));
    }
}

#[cfg(feature = "internals")]
pub fn store(app: &App) -> StoreHandle {
    app.store.clone()
}

fn wait_for_reads(app: &mut App) {
    while app.reads_owed > 0
        && let Some(reply) = app.workers.wait_for_reply()
    {
        reply(app);
    }
}
