//! From the file's name to the last word of an export or an import.

use std::cell::Cell;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use chrono::{DateTime, Utc};

use super::state::{Ask, Job, Transfer};
use crate::app::passwords::{self, Wrong};
use crate::app::{App, Dialog, Worker, login, pages};
use crate::formats::text;
use crate::i18n::{Message, msg};
use crate::store::moving::{Arrival, Lock, Question, Replace, Snapshot, Travellers};
use crate::store::{Added, ProfileId, Store, StoreHandle, password, profiles};

/// Of this profile, or else of all that have no password or are given it.
pub(in crate::app) fn export(
    app: &mut App,
    only: Option<ProfileId>,
    (path, replace): (PathBuf, Replace),
    quits_after: bool,
) {
    app.read(
        |store, _| profiles::list(store),
        move |app, mut profiles| {
            profiles.retain(|it| only.is_none() && it.locked && it.id != app.profile.id);
            let travellers = only.map_or(Travellers::AllBut(Vec::new()), Travellers::Only);
            let mut transfer = Transfer::new(false);
            transfer.asks = profiles.into_iter().map(Ask::Unlock).collect();
            transfer.job = Some(Job::Export(travellers, path, replace));
            transfer.quits_after = quits_after;
            app.navigation.open(Dialog::Transfer(transfer));
            go_on(app);
        },
    );
}

pub(in crate::app) fn import(app: &mut App, path: PathBuf) {
    // The backup may have got further in the game that is on the table.
    pages::put_game_away(app);
    app.navigation.open(Dialog::Transfer(Transfer::new(true)));
    let folders = app.folders.clone();
    let unpack = move |store: &StoreHandle, progress: &dyn Fn(u64, u64) -> bool| {
        let arrival = Arrival::unpack(&path, &folders, progress)?;
        store.ask(|store| Ok((arrival.questions(store)?, arrival)))
    };
    work(app, unpack, |app, (questions, arrival)| {
        if let Some(transfer) = current(app) {
            transfer.asks = questions.into_iter().map(Ask::Import).collect();
            transfer.job = Some(Job::Import(Box::new(arrival)));
        }
        go_on(app);
    });
}

/// To the question on screen. A yes comes with the passwords that it needs.
pub fn answer(app: &mut App, is_yes: bool, typed: [String; 2]) {
    let now = app.now.wall;
    let Some(transfer) = current(app).filter(|it| !it.is_busy) else {
        return;
    };
    let Some(ask) = transfer.asks.front().cloned() else {
        return cancel(app);
    };
    let Some(job) = transfer.job.take() else {
        return;
    };
    (transfer.is_busy, transfer.problem) = (true, None);
    let check = move |store: &StoreHandle, _: &dyn Fn(u64, u64) -> bool| {
        if let Some(problem) = is_yes.then(|| problem(store, &ask, &typed, now)).flatten() {
            return Ok((job, Some(problem)));
        }
        store.ask(move |store| Ok((decide(store, job, &ask, is_yes)?, None)))
    };
    work(app, check, |app, (job, problem)| {
        if let Some(transfer) = current(app) {
            if problem.is_none() {
                transfer.asks.pop_front();
            }
            (transfer.job, transfer.problem, transfer.is_busy) = (Some(job), problem, false);
        }
        go_on(app);
    });
}

pub fn cancel(app: &mut App) {
    let Some(transfer) = current(app).filter(|it| !it.is_past_cancelling) else {
        return;
    };
    // What has been unpacked may take a while to remove.
    let job = transfer.job.take();
    app.workers
        .run(Worker::Imports, move || drop(job), |_, ()| {});
    close(app);
    app.notices.say(msg!("Cancelled. Nothing is changed."));
}

/// Shows what an import has brought, with the profile and its options as they now are.
pub(in crate::app) fn show_imported(app: &mut App, added: &Added) {
    let account = added.account(msg!("The backup is imported."));
    login::reload_profile(app, |app| {
        pages::go_home(app);
        app.notices.say(account);
    });
}

/// Starts the work once no question is left.
fn go_on(app: &mut App) {
    let Some(transfer) = current(app).filter(|it| it.asks.is_empty()) else {
        return;
    };
    let quits_after = transfer.quits_after;
    match transfer.job.take() {
        Some(Job::Export(travellers, path, replace)) => {
            let export = move |store: &StoreHandle, progress: &dyn Fn(u64, u64) -> bool| {
                let snapshot = store.ask(|store| Snapshot::take(store))?;
                (snapshot.export(&travellers, &path, replace, progress)).map(|()| path)
            };
            work(app, export, move |app, path| {
                finish(app);
                app.notices
                    .say(msg!("It is saved as {}.", text::file_name(&path)));
                app.has_quit |= quits_after;
            });
        }
        Some(Job::Import(arrival)) => {
            (transfer.is_past_cancelling, transfer.share) = (true, 1.0);
            let merge = |store: &StoreHandle, _: &dyn Fn(u64, u64) -> bool| {
                store.ask(|store| arrival.merge(store))
            };
            work(app, merge, |app, added| {
                finish(app);
                show_imported(app, &added);
            });
        }
        None => {}
    }
}

/// The first password that is wrong.
fn problem(
    store: &StoreHandle,
    ask: &Ask,
    typed: &[String],
    now: DateTime<Utc>,
) -> Option<(usize, Message)> {
    let check = |((id, lock), typed): ((ProfileId, Lock), &String)| match lock {
        Lock::Hash(hash) if !password::verify(&hash, typed) => Err(Wrong::guess()),
        Lock::Here => passwords::check(store, id, typed, now),
        _ => Ok(()),
    };
    let mut verdicts = ask.locks().into_iter().zip(typed).map(check).enumerate();
    verdicts.find_map(|(place, verdict)| Some((place, verdict.err()?.into())))
}

fn decide(store: &Store, mut job: Job, ask: &Ask, is_yes: bool) -> Result<Job, Message> {
    match (&mut job, ask) {
        (Job::Export(Travellers::AllBut(left_out), ..), Ask::Unlock(profile)) if !is_yes => {
            left_out.push(profile.id);
        }
        (Job::Import(arrival), Ask::Import(Question::SamePerson { here, there, .. })) if is_yes => {
            arrival.join(store, here.0, there.0)?;
        }
        (Job::Import(arrival), Ask::Import(Question::Consent { profile, .. })) if !is_yes => {
            arrival.refuse(store, profile.0)?;
        }
        _ => {}
    }
    Ok(job)
}

/// Runs a step on a worker. A failure ends the transfer, and a cancelled one hears of nothing.
fn work<T: Send + 'static>(
    app: &mut App,
    step: impl FnOnce(&StoreHandle, &dyn Fn(u64, u64) -> bool) -> Result<T, Message> + Send + 'static,
    then: impl FnOnce(&mut App, T) + Send + 'static,
) {
    let Some(flag) = current(app).map(|it| it.is_cancelled.clone()) else {
        return;
    };
    let is_wanted = |flag: &Arc<AtomicBool>| !flag.load(Ordering::Relaxed);
    let (store, post, shared) = (app.store.clone(), app.workers.post(), flag.clone());
    let run = move || {
        let shown = Cell::new(0);
        step(&store, &|done, all| {
            let (percent, flag) = (done * 100 / all.max(1), shared.clone());
            if shown.replace(percent) != percent {
                post.send(move |app: &mut App| {
                    if let Some(transfer) = current(app).filter(|_| is_wanted(&flag)) {
                        transfer.share = percent as f32 / 100.0;
                    }
                });
            }
            is_wanted(&shared)
        })
    };
    app.workers
        .run(Worker::Imports, run, move |app, done| match done {
            _ if !is_wanted(&flag) => {}
            Ok(answer) => then(app, answer),
            Err(why) => {
                close(app);
                app.navigation.show_problem(why);
            }
        });
}

fn finish(app: &mut App) {
    close(app);
    (app.navigation).close(|it| matches!(it, Dialog::Path { .. }));
}

/// A question about quitting in the middle of it goes with it.
fn close(app: &mut App) {
    (app.navigation).close(|it| matches!(it, Dialog::Transfer(_) | Dialog::QuitDuringTransfer));
}

fn current(app: &mut App) -> Option<&mut Transfer> {
    app.navigation.dialogs_mut().find_map(|it| match it {
        Dialog::Transfer(transfer) => Some(transfer),
        _ => None,
    })
}
