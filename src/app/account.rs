//! The list of profiles and its forms: logging in, making one, and looking after it.

use super::login::{guest, switch_to};
use super::passwords::{self, Wrong};
use super::{App, Dialog, Form, FormKind, Question, Worker, pages, play, versus};
use crate::i18n::{Message, msg};
use crate::images::Album;
use crate::rules::Millis;
use crate::store::{Portrait, Profile, ProfileId, StoreHandle, password, profiles, results};

/// Why a form was refused, by the field to say it beside.
enum Refusal {
    Name(Message),
    Password(Message),
    Repetition(Message),
    /// Seconds until the next guess.
    Wait(u32),
}

impl From<Wrong> for Refusal {
    fn from(wrong: Wrong) -> Self {
        match wrong {
            Wrong::Password(why) => Self::Password(why),
            Wrong::Wait(seconds) => Self::Wait(seconds),
        }
    }
}

/// As it was typed. Empty is none.
pub struct NewPassword {
    pub typed: String,
    pub again: String,
}

pub fn open_profiles(app: &mut App) {
    if app.can_roam() {
        list_profiles(app, false);
    }
}

/// For a second player at this screen.
pub fn ask_who_else_plays(app: &mut App) {
    list_profiles(app, true);
}

fn list_profiles(app: &mut App, is_seating: bool) {
    app.read(
        |store, _| {
            Ok((
                profiles::list(store)?,
                results::count(store, ProfileId::GUEST)?,
                profiles::retired(store)?,
            ))
        },
        move |app, (mut profiles, guest_results, retired)| {
            profiles.retain(|profile| !is_seating || profile.id != app.profile.id);
            app.navigation.close(|it| matches!(it, Dialog::Form(_)));
            app.navigation.open(Dialog::Profiles {
                profiles,
                guest_results: if is_seating { 0 } else { guest_results },
                retired: if is_seating { Vec::new() } else { retired },
                is_seating,
            });
        },
    );
}

pub fn open_form(app: &mut App, kind: FormKind) {
    app.navigation.open(Dialog::Form(Form::new(kind)));
}

/// A row past the list's end is Guest's.
pub fn choose_profile(app: &mut App, row: usize) {
    let Some(Dialog::Profiles { profiles, .. }) = app.navigation.top() else {
        return;
    };
    let profile = profiles.get(row).cloned().unwrap_or_else(guest);
    if profile.id == app.profile.id && !is_seating(app) {
        app.navigation.close_top();
    } else if profile.locked {
        open_form(app, FormKind::LogIn(profile));
    } else {
        let_in(app, profile, is_seating(app), false);
    }
}

pub fn bring_back(app: &mut App, row: usize) {
    let Some(Dialog::Profiles { retired, .. }) = app.navigation.top() else {
        return;
    };
    match retired.get(row).cloned() {
        Some((profile, _)) if profile.locked => open_form(app, FormKind::BringBack(profile)),
        Some((Profile { id, .. }, _)) => app.try_read(
            move |store, _| profiles::bring_back(store, id),
            |app, done| {
                app.notices
                    .say(done.err().unwrap_or(msg!("The profile is back.")));
                open_profiles(app);
            },
        ),
        None => {}
    }
}

pub fn log_in(app: &mut App, typed: String, stays: bool) {
    // The Enter that opened the dialog may still be held, and must spend no guess.
    let Some(kind) = form(app)
        .filter(|_| !typed.is_empty())
        .map(|it| it.kind.clone())
    else {
        return;
    };
    let (FormKind::LogIn(profile) | FormKind::BringBack(profile)) = kind.clone() else {
        return;
    };
    let (is_deleted, now) = (matches!(kind, FormKind::BringBack(_)), app.now.wall);
    let check = move |store: &StoreHandle| {
        passwords::check(store, profile.id, &typed, now)?;
        if !is_deleted {
            return Ok(profile);
        }
        (store.ask(move |store| profiles::bring_back(store, profile.id))).map_err(Refusal::Password)
    };
    submit(app, check, move |app, profile| {
        if form(app).is_some_and(|form| form.kind == kind) {
            let_in(app, profile, is_seating(app), stays);
        }
    });
}

pub fn create_profile(
    app: &mut App,
    (name, portrait): (String, Portrait),
    password: NewPassword,
    stays: bool,
    take_guest_results: bool,
) {
    let folders = app.folders.clone();
    // Guest's game must be saved, and off the table, before it can change hands.
    if take_guest_results {
        pages::put_game_away(app);
    }
    let create = move |store: &StoreHandle| {
        let name = store
            .ask(move |store| profiles::check_name(store, &name, None))
            .map_err(Refusal::Name)?;
        let hash = hash_unless_empty(&password)?;
        let profile = store
            .ask(move |store| {
                let profile = profiles::create(store, &name, hash, take_guest_results)?;
                profiles::set_portrait(store, profile.id, portrait)?;
                Ok(Profile {
                    portrait,
                    ..profile
                })
            })
            .map_err(Refusal::Name)?;
        let album = |id| Album::new(folders.album(id));
        let moved = match take_guest_results {
            true => album(ProfileId::GUEST).give_to(&album(profile.id)),
            false => Ok(()),
        };
        Ok((profile, moved))
    };
    let is_seating = is_seating(app);
    submit(app, create, move |app, (profile, moved)| {
        let_in(app, profile, is_seating, stays);
        app.notices.say_if_failed(moved);
    });
}

pub fn rename_profile(app: &mut App, name: String) {
    let id = app.profile.id;
    let rename = move |store: &StoreHandle| {
        (store.ask(move |store| profiles::rename(store, id, &name))).map_err(Refusal::Name)
    };
    submit(app, rename, |app, ()| {
        profile_changed(app, msg!("The name is changed."));
    });
}

pub fn set_portrait(app: &mut App, portrait: Portrait) {
    app.profile.portrait = portrait;
    for dialog in app.navigation.dialogs_mut() {
        if let Dialog::Profiles { profiles, .. } = dialog {
            profiles
                .iter_mut()
                .filter(|it| it.id == app.profile.id)
                .for_each(|it| it.portrait = portrait);
        }
    }
    app.try_read(
        move |store, me| profiles::set_portrait(store, me, portrait),
        |app, done| app.notices.say_if_failed(done),
    );
}

/// An empty new password removes the lock.
pub fn change_password(app: &mut App, current: String, new: NewPassword) {
    let (id, now) = (app.profile.id, app.now.wall);
    let notice = match new.typed.is_empty() {
        true => msg!("This profile now has no password."),
        false => msg!("The password is set."),
    };
    let change = move |store: &StoreHandle| {
        passwords::check(store, id, &current, now)?;
        let hash = hash_unless_empty(&new)?;
        (store.ask(move |store| profiles::set_password(store, id, hash))).map_err(Refusal::Password)
    };
    submit(app, change, move |app, ()| profile_changed(app, notice));
}

/// A login is remembered, so whoever sits down must know the password to delete it all.
pub fn ask_to_delete_profile(app: &mut App, current: String) {
    let (id, now) = (app.profile.id, app.now.wall);
    let check = move |store: &StoreHandle| Ok(passwords::check(store, id, &current, now)?);
    submit(app, check, move |app, ()| {
        if form(app).is_some() && app.profile.id == id && id != ProfileId::GUEST {
            (app.navigation).open(Dialog::Confirm(Question::DeleteProfile));
        }
    });
}

pub(super) fn delete_profile(app: &mut App) {
    let (id, now) = (app.profile.id, app.now.wall);
    play::leave_table(app);
    app.try_read(
        move |store, _| profiles::retire(store, id, now),
        |app, retired| {
            app.notices
                .say(retired.err().unwrap_or(msg!("The profile is deleted.")));
        },
    );
    switch_to(app, guest(), false);
}

fn is_seating(app: &App) -> bool {
    let mut dialogs = app.navigation.dialogs().iter();
    dialogs.any(|it| {
        matches!(
            it,
            Dialog::Profiles {
                is_seating: true,
                ..
            }
        )
    })
}

/// For a profile that has been chosen, unlocked or made.
fn let_in(app: &mut App, profile: Profile, is_seating: bool, stays: bool) {
    match is_seating {
        true => versus::lobby::add_person(app, profile),
        false => switch_to(app, profile, stays),
    }
}

fn profile_changed(app: &mut App, notice: Message) {
    app.read(
        |store, me| profiles::get(store, me),
        |app, profile| {
            if let Some(profile) = profile {
                app.profile = profile;
                versus::lobby::rename_host(app);
            }
        },
    );
    if form(app).is_some() {
        open_profiles(app);
    }
    app.notices.say(notice);
}

/// Does a form's slow work on a worker, one form at a time.
fn submit<T: Send + 'static>(
    app: &mut App,
    work: impl FnOnce(&StoreHandle) -> Result<T, Refusal> + Send + 'static,
    then: impl FnOnce(&mut App, T) + Send + 'static,
) {
    let Some(open) = form(app).filter(|form| !form.busy) else {
        return;
    };
    *open = Form::new(open.kind.clone());
    open.busy = true;
    let store = app.store.clone();
    let work = move || work(&store);
    app.workers.run(Worker::Files, work, |app, answer| {
        let now = app.now.steady;
        if let Some(form) = form(app) {
            form.busy = false;
            match &answer {
                Ok(_) => {}
                Err(Refusal::Name(why)) => form.name_problem = Some(why.clone()),
                Err(Refusal::Password(why)) => form.password_problem = Some(why.clone()),
                Err(Refusal::Repetition(why)) => form.repeat_problem = Some(why.clone()),
                Err(Refusal::Wait(s)) => form.locked_until = Some(now + Millis::from(*s) * 1000),
            }
        }
        if let Ok(answer) = answer {
            then(app, answer);
        }
    });
}

fn form(app: &mut App) -> Option<&mut Form> {
    app.navigation.dialogs_mut().find_map(|it| match it {
        Dialog::Form(form) => Some(form),
        _ => None,
    })
}

fn hash_unless_empty(
    NewPassword { typed, again }: &NewPassword,
) -> Result<Option<String>, Refusal> {
    if typed != again {
        return Err(Refusal::Repetition(msg!("Type the same password twice.")));
    }
    let hash = (!typed.is_empty()).then(|| password::hash(typed));
    hash.transpose().map_err(Refusal::Repetition)
}
