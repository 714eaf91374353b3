//! What the callbacks of the sliding puzzle's panels, and of a review, have the app do.

use std::rc::Rc;

use slint::ComponentHandle;

use super::deed::deed;
use super::ui;
use super::views::{self, byte, place};
use super::window::Gui;
use crate::app::{App, play, review, sliding, start};
use crate::formats::settings::Binding;
use crate::game::Mode;
use crate::game::averages::Metric;
use crate::session::{Control, Extent, Input, Intent};

pub fn connect(gui: &Rc<Gui>) {
    let view = gui.window.global::<ui::SlideView>();
    let weak = Rc::downgrade(gui);
    view.on_is_bound(move |key| {
        weak.upgrade()
            .is_some_and(|gui| sliding::meaning(&gui.app.borrow(), &key).is_some())
    });
    view.on_press(deed!(gui, |app, key, is_repeat| sliding::press(
        app, &key, is_repeat
    )));
    view.on_release(deed!(gui, |app, key| sliding::release(app, &key)));
    view.on_choose_panel(deed!(gui, |app, row| sliding::choose_panel(
        app,
        place(row)
    )));
    view.on_show(deed!(gui, |app, is_line| {
        play::intend(
            app,
            Intent::Show(if is_line { Extent::Line } else { Extent::Move }),
        )
    }));

    let session = gui.window.global::<ui::SessionView>();
    session.on_choose_metric(deed!(gui, |app, row| {
        app.solves.metric = Metric::ALL[place(row) % Metric::ALL.len()]
    }));
    session.on_review(deed!(gui, |app, number| review::of_solve(
        app,
        place(number - 1)
    )));
    session.on_start_anew(deed!(gui, |app| sliding::ask_for_new_session(app)));

    let lessons = gui.window.global::<ui::LessonsView>();
    lessons.on_play(deed!(gui, |app, number| {
        start::play(app, Mode::of_lesson(byte(number)))
    }));

    let options = gui.window.global::<ui::OptionsView>();
    options.on_bind(deed!(gui, |app, row, key| {
        sliding::bind(app, Binding::ALL[place(row) % Binding::ALL.len()], &key)
    }));

    let view = gui.window.global::<ui::ReviewView>();
    view.on_go_to_step(deed!(gui, |app, step| go_to(app, place(step))));
    view.on_go_to_place(deed!(gui, |app, row| {
        if let Some(step) = app
            .table
            .as_ref()
            .and_then(|it| views::step_at(it, place(row)))
        {
            go_to(app, step);
        }
    }));
    view.on_split_by(deed!(gui, |app, row| review::split_by(app, place(row))));
    view.on_choose_player(deed!(gui, |app, row| review::of_seat(app, place(row))));
    view.on_try_from_here(deed!(gui, |app| review::try_from_here(app)));
}

fn go_to(app: &mut App, step: usize) {
    play::send(app, Input::Control(Control::GoToStep(step)));
}
