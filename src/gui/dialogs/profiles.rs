//! The list of profiles.

use std::rc::Rc;

use chrono::{DateTime, Utc};
use slint::ComponentHandle;

use crate::app::dialogs::account::Form;
use crate::app::dialogs::profiles::ProfilesDialog;
use crate::gui::{Component, Gui, View, ViewContext, input, int, place, portrait, rows, ui};
use crate::store::{Portrait, Profile};

impl View for ProfilesDialog {
    fn component(&self) -> Option<Component> {
        self.is_greeting.then_some(Component::Dialog(ui::DialogKind::Greeting))
    }

    fn connect(gui: &Rc<Gui>) {
        let view = gui.window.global::<ui::AccountView>();
        view.on_new_profile(input!(gui, |list, _| list.open_form(Form::NewProfile)));
        view.on_edit_profile(input!(gui, |list, _| list.open_form(Form::EditProfile)));
        view.on_choose(input!(gui, |list, cx, row, stays| list.choose(cx, place(row), stays)));
        view.on_bring_back(input!(gui, |list, cx, row| list.bring_back(cx, place(row))));
    }

    fn show(&self, context: ViewContext) {
        let (services, view) = (context.services, context.window.global::<ui::AccountView>());
        let row = |profile: &Profile, days: i64| ui::ProfileRow {
            name: profile.name.as_str().into(),
            portrait: portrait(profile.portrait),
            locked: profile.locked,
            days_left: int(days),
        };
        let hours_until = |end: DateTime<Utc>| (end - services.now.wall).num_hours();
        let days_until = |end| (hours_until(end) + 23).div_euclid(24).max(1);
        let deleted = self.retired.iter().map(|it| row(&it.0, days_until(it.1)));
        view.set_retired(rows::updated(view.get_retired(), deleted));
        let rows = self.profiles.iter().map(|profile| row(profile, 0));
        view.set_profiles(rows::updated(view.get_profiles(), rows));
        view.set_spare_portrait(portrait(Portrait::unlike(&self.profiles)));
        let current = self.profiles.iter().position(|it| it.id == services.profile.id);
        let guest = (!self.is_seating()).then_some(self.profiles.len());
        view.set_current(int(current.or(guest).unwrap_or(0)));
        view.set_seating(self.is_seating());
        view.set_guest_results(int(self.guest_results));
    }
}
