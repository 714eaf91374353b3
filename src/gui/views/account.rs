//! The profile dialog.

use std::rc::Rc;

use slint::ComponentHandle;
use unicode_segmentation::UnicodeSegmentation;

use super::{Stage, int, place};
use crate::app::{AccountPage, Dialog};
use crate::gui::{Gui, deed, rows, ui};

pub fn connect(gui: &Rc<Gui>) {
    let view = gui.window.global::<ui::AccountView>();
    view.on_turn_to(deed!(gui, |app, page| app.open_account(match page {
        ui::AccountPage::Create => AccountPage::Create,
        ui::AccountPage::Manage => AccountPage::Manage,
        ui::AccountPage::List | ui::AccountPage::LogIn => AccountPage::List,
    })));
    view.on_choose(deed!(gui, |app, row| app.choose_profile(place(row))));
    view.on_play_as_guest(deed!(gui, |app| app.play_as_guest()));
    view.on_log_in(deed!(gui, |app, password| app.log_in(password.into())));
    view.on_create(deed!(gui, |app, name, password, take| app.create_profile(
        name.into(),
        password.into(),
        take
    )));
    view.on_rename(deed!(gui, |app, name| app.rename_profile(name.into())));
    view.on_change_password(deed!(gui, |app, current, new| app
        .change_password(current.into(), new.into())));
    view.on_delete(deed!(gui, |app, current| app
        .ask_to_delete_profile(current.into())));
}

pub fn show(stage: Stage) {
    let Some(Dialog::Account(account)) = &stage.app.dialog else {
        return;
    };
    let view = stage.window.global::<ui::AccountView>();
    view.set_page(match &account.page {
        AccountPage::List => ui::AccountPage::List,
        AccountPage::Create => ui::AccountPage::Create,
        AccountPage::Manage => ui::AccountPage::Manage,
        AccountPage::LogIn(profile) => {
            view.set_name(profile.name.as_str().into());
            ui::AccountPage::LogIn
        }
    });
    let profiles = account.profiles.iter().map(|profile| ui::ProfileRow {
        name: profile.name.as_str().into(),
        initial: profile
            .name
            .graphemes(true)
            .next()
            .unwrap_or_default()
            .to_uppercase()
            .into(),
        locked: profile.locked,
        current: profile.id == stage.app.profile.id,
    });
    view.set_profiles(rows::updated(view.get_profiles(), profiles));
    view.set_locked(stage.app.profile.locked);
    view.set_guest_results(int(account.guest_results));
    view.set_name_problem(stage.say_if_any(account.name_problem.as_ref()));
    view.set_password_problem(stage.say_if_any(account.password_problem.as_ref()));
    view.set_busy(account.busy);
}
