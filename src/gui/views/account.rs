//! The list of profiles, and its forms.

use slint::ComponentHandle;
use unicode_segmentation::UnicodeSegmentation;

use super::context::{ViewContext, int};
use crate::app::{Dialog, FormKind};
use crate::gui::{rows, ui};
use crate::i18n::msg;

pub fn show(context: ViewContext, dialog: &Dialog) {
    let (app, view) = (context.app, context.window.global::<ui::AccountView>());
    match dialog {
        Dialog::Profiles {
            profiles,
            guest_results,
            is_seating,
        } => {
            view.set_seating(*is_seating);
            let rows = profiles.iter().map(|profile| {
                let initial = profile.name.graphemes(true).next().unwrap_or_default();
                ui::ProfileRow {
                    name: profile.name.as_str().into(),
                    initial: initial.to_uppercase().into(),
                    locked: profile.locked,
                }
            });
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
            if let FormKind::LogIn(profile) = &form.kind {
                view.set_name(profile.name.as_str().into());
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
        }
        _ => {}
    }
}
