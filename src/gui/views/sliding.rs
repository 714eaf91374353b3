//! What stands beside the sliding board, but for the session list; and the lessons.

use slint::{ComponentHandle, SharedString};

use super::context::{ViewContext, index_of, int};
use crate::app::{Dialog, Table};
use crate::explain::method as words;
use crate::formats::settings::{Binding, Panel};
use crate::gui::{rows, ui};
use crate::i18n::msg;
use crate::rules::slide::Game;
use crate::rules::slide::method::Advice;
use crate::session::Person;

/// The menu, Help and the options name the keys too, wherever the player is.
pub fn show_settings(context: ViewContext) {
    let view = context.window.global::<ui::SlideView>();
    view.set_animated(context.app.options.settings.sliding.animation);
    view.set_keys(ui::KeyNames {
        next_scramble: key_name(context, Binding::NextScramble),
        solve: key_name(context, Binding::Solve),
        peek: key_name(context, Binding::Peek),
        coach: key_name(context, Binding::Coach),
    });
}

pub fn key_name(context: ViewContext, binding: Binding) -> SharedString {
    match context.app.options.settings.sliding.keys.key(binding) {
        Some(' ') => context.say(&msg!("Space")),
        key => key
            .iter()
            .map(char::to_ascii_uppercase)
            .collect::<String>()
            .into(),
    }
}

/// The short way has the board to itself while it is shown.
pub fn advice(context: ViewContext, table: &Table) -> Option<Advice> {
    let play = table
        .player()?
        .slide()
        .filter(|play| play.way_shown().is_none())?;
    play.advice(table.panel(&context.app.options.settings) == Panel::Coach)
}

pub fn show(context: ViewContext, table: &Table, game: &Game, advice: Option<&Advice>) {
    let (view, play) = (
        context.window.global::<ui::SlideView>(),
        table.player().and_then(Person::slide),
    );
    let (way, is_optimal) = play.and_then(|play| play.way_shown()).unwrap_or_default();
    view.set_peeking(play.is_some_and(|play| play.peeking));
    view.set_solving(play.is_some_and(|play| play.is_solving()));
    view.set_way(int(way));
    view.set_way_is_optimal(is_optimal);
    view.set_stage(int(game.stage() + 1));
    view.set_stages(int(game.boards()));

    let described = |panel| match panel {
        Panel::Picture => (ui::SidePanel::Picture, msg!("Picture")),
        Panel::Session => (ui::SidePanel::Session, msg!("Session")),
        Panel::Coach => (ui::SidePanel::Coach, msg!("Coach")),
    };
    let panel = table.panel(&context.app.options.settings);
    let names = table
        .panels()
        .iter()
        .map(|&it| context.say(&described(it).1));
    view.set_panels(rows::updated(view.get_panels(), names));
    view.set_panel(described(panel).0);
    view.set_panel_place(index_of(table.panels(), &panel));

    let aim = advice.map(|advice| words::aim(advice, game.board()));
    view.set_aim(context.say_if_any(aim.as_ref()));
    view.set_step(context.say_if_any(advice.map(words::step).as_ref()));
    let lesson = play
        .and(table.session.mode().lesson())
        .map(|number| words::lesson(number).1);
    view.set_lesson(context.say_if_any(lesson.as_ref()));
}

pub fn show_lessons(context: ViewContext, dialog: &Dialog) {
    let Dialog::Lessons(passed) = dialog else {
        return;
    };
    let view = context.window.global::<ui::LessonsView>();
    let lessons = (1..).zip(passed).map(|(number, &passed)| ui::LessonRow {
        title: context.say(&words::lesson(number).0),
        passed,
    });
    view.set_lessons(rows::updated(view.get_lessons(), lessons));
    view.set_next(index_of(passed, &false));
}
