//! Who is logged in: at the start, and after a switch.

use super::notices::Topic;
use super::{App, Dialog, Form, FormKind, UserImages, Worker, pages, play};
use crate::images::Album;
use crate::store::{Portrait, Profile, ProfileId, profiles};

pub(super) fn guest() -> Profile {
    Profile {
        id: ProfileId::GUEST,
        name: String::new(),
        locked: false,
        portrait: Portrait::GUEST,
    }
}

/// Logs in whoever was logged in last. If that takes a password, `then` is given the profile.
pub(super) fn recall_profile(
    app: &mut App,
    then: impl FnOnce(&mut App, Option<Profile>) + Send + 'static,
) {
    app.read(
        |store, _| {
            Ok((
                profiles::get(store, profiles::remembered(store)?)?,
                profiles::stays(store)?,
                profiles::retired(store)?,
            ))
        },
        |app, (remembered, stays, retired)| {
            for (profile, end) in retired {
                if end <= app.now.wall {
                    erase(app, profile.id);
                }
            }
            app.stays = stays;
            match remembered.unwrap_or_else(guest) {
                profile if profile.locked && !stays && profile.id != app.profile.id => {
                    take_seat(app, guest(), |app| then(app, Some(profile)))
                }
                profile => take_seat(app, profile, |app| then(app, None)),
            }
        },
    );
}

/// Over the screen that is being read just now.
pub(super) fn ask_for_password(app: &mut App, profile: Profile) {
    app.read(
        |_, _| Ok(()),
        |app, ()| {
            app.navigation
                .open(Dialog::Form(Form::new(FormKind::LogIn(profile))))
        },
    );
}

/// What removes the profile's password, ready for a terminal.
pub fn reset_command(app: &App, profile: &Profile) -> String {
    let folder = std::path::absolute(&app.folders.data)
        .unwrap_or_default()
        .display()
        .to_string();
    let mut words = vec![&app.host.program, "reset-password"];
    if app.folders.are_chosen() {
        words.extend(["--data-dir", &folder]);
    }
    words.extend(profile.name.starts_with('-').then_some("--"));
    words.push(&profile.name);
    let quoted = |word: &str| match word
        .chars()
        .all(|c| c.is_alphanumeric() || "-_./".contains(c))
    {
        true => word.to_owned(),
        false if cfg!(windows) => format!("\"{}\"", word.replace('"', "\"\"")),
        false => format!("'{}'", word.replace('\'', r"'\''")),
    };
    words.into_iter().map(quoted).collect::<Vec<_>>().join(" ")
}

pub fn stay_logged_in(app: &mut App, stays: bool) {
    app.stays = stays;
    app.try_read(
        move |store, me| profiles::remember(store, me, stays),
        |app, done| app.notices.say_if_failed(done),
    );
}

pub(super) fn switch_to(app: &mut App, profile: Profile, stays: bool) {
    play::leave_table(app);
    app.imports.cancel();
    app.user_images = UserImages {
        edition: app.user_images.edition + 1,
        ..UserImages::default()
    };
    take_seat(app, profile, pages::go_home);
    stay_logged_in(app, stays);
}

/// Makes it the profile that plays, with its own options.
fn take_seat(app: &mut App, profile: Profile, then: impl FnOnce(&mut App) + Send + 'static) {
    app.profile = profile;
    if app.profile.id == ProfileId::GUEST {
        app.options.adopt(None);
        return then(app);
    }
    let load = app
        .options
        .loading(app.folders.own_settings(app.profile.id));
    app.wait_for(Worker::Files, load, |app, (file, settings, problems)| {
        app.options.adopt(Some((file, settings)));
        if problems.is_some() {
            app.notices.warn(Topic::Settings, problems);
        }
        then(app);
    });
}

/// The files go first: if that fails, the profile's row has the next start try again.
fn erase(app: &mut App, id: ProfileId) {
    let (store, folders) = (app.store.clone(), app.folders.clone());
    let erase = move || {
        Album::new(folders.album(id)).erase()?;
        std::fs::remove_file(folders.own_settings(id)).ok();
        store.ask(move |store| profiles::delete(store, id))
    };
    app.workers.run(Worker::Files, erase, |app, erased| {
        app.notices.say_if_failed(erased)
    });
}
