//! What only the sliding puzzle has: its own keys, the clipboard, the lessons and the session list.

use super::{App, Cue, Dialog, Question, Table, play, start};
use crate::formats::board::notation;
use crate::formats::settings::{Binding, Panel};
use crate::game::Mode;
use crate::i18n::msg;
use crate::rules::slide::LESSONS;
use crate::session::Intent;
use crate::store::statistics;

pub fn meaning(app: &App, key: &str) -> Option<Binding> {
    app.options.settings.sliding.keys.meaning(key.parse().ok()?)
}

/// Only a move repeats while its key is held.
pub fn press(app: &mut App, key: &str, is_repeat: bool) {
    match meaning(app, key) {
        Some(Binding::Move(way)) => play::intend(app, Intent::Arrow(way)),
        _ if is_repeat => {}
        Some(Binding::NextScramble) => start::next_scramble(app),
        Some(Binding::Solve) => play::intend(app, Intent::Solve),
        Some(Binding::Peek) => {
            play::intend(app, Intent::AnyKey);
            play::intend(app, Intent::Peek(true));
        }
        Some(Binding::Coach) => toggle_coach(app),
        None => {}
    }
}

pub fn release(app: &mut App, key: &str) {
    if meaning(app, key) == Some(Binding::Peek) {
        play::intend(app, Intent::Peek(false));
    }
}

/// An empty key leaves it without one.
pub fn bind(app: &mut App, binding: Binding, key: &str) {
    match key.parse().ok().filter(|&key| Binding::allows(key)) {
        None if !key.is_empty() => app.notices.say(msg!(
            "Choose a letter other than P, a digit or the space bar."
        )),
        key => app.change_settings(|settings| settings.sliding.keys.bind(binding, key)),
    }
}

/// By its place among those that the table offers.
pub fn choose_panel(app: &mut App, place: usize) {
    if let Some(&panel) = app.table.as_ref().and_then(|it| it.panels().get(place)) {
        app.change_settings(|settings| settings.sliding.panel = panel);
    }
}

fn toggle_coach(app: &mut App) {
    let panels = app.table_in_view().map_or(&[][..], Table::panels);
    if panels.len() > 1 && panels.contains(&Panel::Coach) {
        app.change_settings(|settings| {
            let is_on = settings.sliding.panel == Panel::Coach;
            settings.sliding.panel = if is_on { Panel::Picture } else { Panel::Coach };
        });
    }
}

/// The position, or of a solved game each scramble with its moves.
pub fn copy(app: &mut App) {
    let Some(game) = app
        .table_in_view()
        .and_then(|it| it.session.first().game().slide())
    else {
        return;
    };
    if game.is_veiled() {
        return app.notices.say(msg!("Not while you are blindfolded."));
    }
    // A lesson may end before the goal, and its moves are then no solution.
    let (text, notice) = if game.is_finished() && game.board().is_solved() {
        let solves = game.routes().map(|(scramble, route)| {
            format!(
                "{}\n{}",
                notation::position(scramble),
                notation::moves(&route)
            )
        });
        (
            solves.collect::<Vec<_>>().join("\n\n"),
            msg!("The scramble and its solution are copied."),
        )
    } else {
        (
            notation::position(game.board()),
            msg!("The position is copied."),
        )
    };
    app.notices.cue(Cue::Copy(text));
    app.notices.say(notice);
}

pub fn open_lessons(app: &mut App) {
    app.read(
        |store, me| {
            (1..=LESSONS)
                .map(|number| Ok(statistics::of(store, me, Mode::of_lesson(number))?.wins > 0))
                .collect()
        },
        |app, passed| app.navigation.open(Dialog::Lessons(passed)),
    );
}

pub fn ask_for_new_session(app: &mut App) {
    app.navigation.open(Dialog::Confirm(Question::NewSession));
}

pub(super) fn new_session(app: &mut App) {
    if let Some((owner, mode)) = app.solves.owner {
        app.store.clear_solves(owner, mode);
        play::read_solves(app, mode);
    }
}
