//! Who is logged in: at the start, and after a switch.

use super::notices::Topic;
use super::options::Options;
use super::{App, Dialog, Form, FormKind, UserImages, Worker, pages, play};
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
            ))
        },
        |app, (remembered, stays)| {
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

/// After a merge, which may have renamed, joined or deleted the profile, and changed any options.
pub(super) fn reload_profile(app: &mut App, then: impl FnOnce(&mut App) + Send + 'static) {
    let (path, language) = (app.folders.settings(), app.options.launch_language);
    let load = move || Options::load(path, language);
    app.wait_for(Worker::Files, load, |app, (options, problems)| {
        app.notices.warn(Topic::Settings, problems);
        app.read(
            |store, me| profiles::successor(store, me),
            |app, profile| {
                app.options = options;
                forget_pictures(app);
                match profile.unwrap_or_else(guest) {
                    // Its password has come with the backup, and so has not been typed here.
                    profile if profile.locked && !app.profile.locked => {
                        take_seat(app, guest(), |app| {
                            then(app);
                            ask_for_password(app, profile);
                        });
                    }
                    profile => take_seat(app, profile, then),
                }
            },
        );
    });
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
    forget_pictures(app);
    take_seat(app, profile, pages::go_home);
    stay_logged_in(app, stays);
}

fn forget_pictures(app: &mut App) {
    app.user_images = UserImages {
        edition: app.user_images.edition + 1,
        ..UserImages::default()
    };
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
