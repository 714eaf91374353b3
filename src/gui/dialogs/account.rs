//! A profile's forms.

use std::rc::Rc;

use slint::ComponentHandle;

use crate::app::dialogs::account::{AccountDialog, Form, NewPassword, NewProfile, Refusal};
use crate::app::shell;
use crate::art;
use crate::formats::settings::Preset;
use crate::gui::{Component, Gui, View, ViewContext, byte, input, place, portrait, rows, ui};
use crate::i18n::msg;
use crate::store::Portrait;

impl View for AccountDialog {
    fn component(&self) -> Option<Component> {
        Some(Component::Dialog(match self.form {
            Form::LogIn(_) | Form::BringBack(_) => ui::DialogKind::LogIn,
            Form::NewProfile => ui::DialogKind::NewProfile,
            Form::EditProfile => ui::DialogKind::EditProfile,
        }))
    }

    fn connect(gui: &Rc<Gui>) {
        let view = gui.window.global::<ui::AccountView>();
        view.on_log_in(input!(gui, |form, cx, typed, stays| form.log_in(cx, typed.into(), stays)));
        view.on_create(input!(gui, |form, cx, name, preset, look, typed, again, stays, take| {
            let new = NewProfile {
                name: name.into(),
                preset: Preset::ALL[place(preset) % Preset::ALL.len()],
                portrait: chosen(&look),
                password: password(&typed, &again),
                stays,
                takes_guest_results: take,
            };
            form.create(cx, new)
        }));
        view.on_rename(input!(gui, |form, cx, name| form.rename(cx, name.into())));
        view.on_choose_portrait(
            input!(gui, |form, cx, look| form.choose_portrait(cx, chosen(&look)))
        );
        view.on_mark_as_child(input!(gui, |form, cx, is_child| form.mark_as_child(cx, is_child)));
        view.on_stay(input!(gui, |form, cx, stays| form.stay_logged_in(cx, stays)));
        view.on_change_password(input!(gui, |form, cx, current, typed, again| form
            .change_password(cx, current.into(), password(&typed, &again))));
        view.on_delete(input!(gui, |form, cx, current| form.delete(cx, current.into())));
    }

    fn show(&self, context: ViewContext) {
        let (services, view) = (context.services, context.window.global::<ui::AccountView>());
        if let Form::LogIn(profile) | Form::BringBack(profile) = &self.form {
            view.set_name(profile.name.as_str().into());
            view.set_portrait(portrait(profile.portrait));
            view.set_reset_command(shell::reset_command(services, profile).into());
        }
        let seconds = self.wait(services.now.steady).map(|ms| ms.div_ceil(1000));
        let wait = seconds.map(|it| msg!("Too many wrong guesses. Try again in {} s.", it));
        let (name, password, repetition) = match &self.refusal {
            Some(Refusal::Name(why)) => (Some(why), None, None),
            Some(Refusal::Password(why)) => (None, Some(why), None),
            Some(Refusal::Repetition(why)) => (None, None, Some(why)),
            Some(Refusal::WaitUntil(_)) | None => (None, wait.as_ref(), None),
        };
        view.set_name_problem(context.say_if_any(name));
        view.set_password_problem(context.say_if_any(password));
        view.set_repeat_problem(context.say_if_any(repetition));
        view.set_locked(services.profile.locked);
        view.set_is_child(services.options.settings.child);
        view.set_busy(self.is_busy);
        view.set_stays(services.stays);
        let names = art::AVATARS.map(|name| context.name(name));
        view.set_avatar_names(rows::updated(view.get_avatar_names(), names));
    }
}

fn chosen(look: &ui::Portrait) -> Portrait {
    Portrait { avatar: byte(look.avatar), colour: byte(look.colour) }
}

fn password(typed: &str, again: &str) -> NewPassword {
    NewPassword { typed: typed.into(), again: again.into() }
}
