//! The list of profiles, and its forms.

use chrono::{DateTime, Utc};
use slint::ComponentHandle;

use super::context::{ViewContext, int, portrait};
use crate::app::{Dialog, FormKind, login};
use crate::art;
use crate::gui::{rows, ui};
use crate::i18n::msg;
use crate::store::{Portrait, Profile};

pub fn show(context: ViewContext, dialog: &Dialog) {
    let (app, view) = (context.app, context.window.global::<ui::AccountView>());
    match dialog {
        Dialog::Profiles {
            profiles,
            guest_results,
            retired,
            is_seating,
        } => {
            view.set_seating(*is_seating);
            let row = |profile: &Profile, days: i64| ui::ProfileRow {
                name: profile.name.as_str().into(),
                portrait: portrait(profile.portrait),
                locked: profile.locked,
                days_left: int(days),
            };
            let days_until = |end: DateTime<Utc>| {
                ((end - app.now.wall).num_hours() + 23)
                    .div_euclid(24)
                    .max(1)
            };
            let deleted = retired
                .iter()
                .map(|(profile, end)| row(profile, days_until(*end)));
            view.set_retired(rows::updated(view.get_retired(), deleted));
            view.set_spare_portrait(portrait(Portrait::unlike(profiles)));
            let rows = profiles.iter().map(|profile| row(profile, 0));
            view.set_profiles(rows::updated(view.get_profiles(), rows));
            let current = profiles.iter().position(|it| it.id == app.profile.id);
            view.set_current(int(current.unwrap_or(if *is_seating {
                0
            } else {
                profiles.len()
            })));
            view.set_guest_results(int(*guest_results));
        }
        Dialog::Form(form) => {
            if let FormKind::LogIn(profile) | FormKind::BringBack(profile) = &form.kind {
                view.set_name(profile.name.as_str().into());
                view.set_portrait(portrait(profile.portrait));
                view.set_reset_command(login::reset_command(app, profile).into());
            }
            let wait = (form.wait(app.now.steady)).map(|ms| {
                msg!(
                    "Too many wrong guesses. Try again in {} s.",
                    ms.div_ceil(1000)
                )
            });
            let password_problem = wait.as_ref().or(form.password_problem.as_ref());
            view.set_locked(app.profile.locked);
            view.set_name_problem(context.say_if_any(form.name_problem.as_ref()));
            view.set_password_problem(context.say_if_any(password_problem));
            view.set_busy(form.busy);
            view.set_stays(app.stays);
            view.set_repeat_problem(context.say_if_any(form.repeat_problem.as_ref()));
            view.set_avatar_names(rows::updated(
                view.get_avatar_names(),
                art::AVATARS.map(|name| context.name(name)),
            ));
        }
        _ => {}
    }
}
