//! What stands beside the sliding board, but for the session list.

use std::rc::Rc;

use slint::{ComponentHandle, SharedString};

use crate::app::screens::play::PlayScreen;
use crate::app::{Command, Services};
use crate::explain::{format, lessons, method as words};
use crate::formats::board::notation;
use crate::formats::settings::{Binding, Panel};
use crate::game::Help;
use crate::game::{Measure, Mode};
use crate::gui::boards::slide::Marks;
use crate::gui::option_rows::Rows;
use crate::gui::{Gui, Seats, ViewContext, callback, index_of, input, int, place, rows, ui};
use crate::i18n::{Message, msg};
use crate::rules::slide::Game;
use crate::rules::slide::method::{self, Advice};
use crate::session::{Extent, Intent, Person};

pub fn connect(gui: &Rc<Gui>) {
    let (view, weak) = (gui.window.global::<ui::SlideView>(), Rc::downgrade(gui));
    view.on_is_bound(move |key| {
        weak.upgrade().is_some_and(|gui| meaning(&gui.app.borrow().services, &key).is_some())
    });
    view.on_press(input!(gui, |play: PlayScreen, cx, key, is_repeat| {
        meaning(cx, &key).map(|binding| play.press(cx, binding, is_repeat))
    }));
    view.on_release(callback!(gui, |gui, key| {
        if meaning(&gui.app.borrow().services, &key) == Some(Binding::Peek) {
            gui.command(Command::Intent(Intent::Peek(false)));
        }
    }));
    view.on_choose_panel(input!(gui, |play: PlayScreen, cx, row| play
        .choose_panel(cx, place(row))));
    view.on_show(callback!(gui, |gui, is_line| {
        let extent = if is_line { Extent::Line } else { Extent::Move };
        gui.command(Command::Intent(Intent::Show(extent)))
    }));
}

fn meaning(services: &Services, key: &str) -> Option<Binding> {
    services.options.settings.sliding.keys.meaning(key.parse().ok()?)
}

pub fn key_name(context: ViewContext, binding: Binding) -> SharedString {
    match context.services.options.settings.sliding.keys.key(binding) {
        Some(' ') => context.say(&msg!("Space")),
        key => key.iter().map(char::to_ascii_uppercase).collect::<String>().into(),
    }
}

/// The short way has the board to itself while it is shown.
pub fn advice(context: ViewContext, screen: &PlayScreen) -> Option<Advice> {
    let seat = screen.session.first();
    if screen.reviewing.as_ref().is_some_and(|it| it.has_better_move_at(seat.steps_done())) {
        return method::advice(seat.game().slide()?.board());
    }
    let play = screen.player()?.slide().filter(|play| play.way_shown().is_none())?;
    let is_coached = screen.panel(&context.services.options) == Panel::Coach;
    play.advice(is_coached && screen.help() != Some(Help::Alone))
}

pub fn marks(screen: &PlayScreen, game: &Game, advice: Option<&Advice>) -> Marks {
    match advice {
        Some(advice) if tells_how(screen, game) => Marks::guiding(advice, game.board()),
        Some(advice) => Marks::aiming(advice, game.board()),
        None => {
            let is_numbered = screen.reviewing.as_ref().is_some_and(|it| it.is_by_method);
            Marks { next: game.hint(), is_numbered, ..Marks::default() }
        }
    }
}

fn tells_how(screen: &PlayScreen, game: &Game) -> bool {
    screen.help() != Some(Help::Aim) || game.hint().is_some()
}

/// What a mode keeps count of as it goes.
fn log(mode: Mode, game: &Game) -> Option<Message> {
    let time = |ms| format::time(mode, ms);
    if mode.measure() == Measure::Moves {
        let moves = notation::moves(&game.routes().last()?.1);
        let spaced =
            moves.chars().flat_map(|c| c.is_alphabetic().then_some(' ').into_iter().chain([c]));
        Some(spaced.skip(1).collect::<String>().into())
    } else if let Some(ms) = game.memorising() {
        let moving =
            game.is_finished().then(|| msg!("{}: {}", msg!("Moving"), time(game.ms() - ms)));
        Some(format::dotted(
            [msg!("{}: {}", msg!("Memorising"), time(ms))].into_iter().chain(moving),
        ))
    } else {
        let splits = (1..)
            .zip(game.board_times())
            .map(|(board, ms): (u8, _)| format!("{board}.\u{a0}{}", time(ms)));
        (game.boards() > 1).then(|| splits.collect::<Vec<_>>().join("   ").into())
    }
}

pub fn show(
    context: ViewContext,
    screen: &PlayScreen,
    seats: &mut Seats,
    game: &Game,
    advice: Option<&Advice>,
) {
    let (view, play) =
        (context.window.global::<ui::SlideView>(), screen.player().and_then(Person::slide));
    let (way, is_optimal) = play.and_then(|play| play.way_shown()).unwrap_or_default();
    view.set_peeking(play.is_some_and(|play| play.peeking));
    view.set_solving(play.is_some_and(|play| play.is_solving()));
    view.set_way(int(way));
    view.set_way_is_optimal(is_optimal);
    view.set_stage(int(game.stage() + 1));
    view.set_stages(int(game.boards()));

    // Making the rows at every move would show in a click's time.
    let options = Some((context.services.options.settings.clone(), context.language));
    if std::mem::replace(&mut seats.options, options) != seats.options {
        let (view, all) = (context.window.global::<ui::OptionsView>(), Rows::new(context));
        view.set_numbers(all.one("numbers", view.get_numbers()));
        view.set_way(all.one("sliding.way", view.get_way()));
        view.set_solve_speed(all.one("sliding.solve_speed", view.get_solve_speed()));
    }

    let described = |panel| match panel {
        Panel::Picture => (ui::SidePanel::Picture, msg!("Picture")),
        Panel::Session => (ui::SidePanel::Session, msg!("Session")),
        Panel::Coach => (ui::SidePanel::Coach, msg!("Coach")),
    };
    let panel = screen.panel(&context.services.options);
    let names =
        screen.panels(&context.services.options).iter().map(|&it| context.say(&described(it).1));
    view.set_panels(rows::updated(view.get_panels(), names));
    view.set_panel(described(panel).0);
    view.set_panel_place(index_of(screen.panels(&context.services.options), &panel));

    let aim = advice.map(|advice| words::aim(advice, game.board()));
    view.set_aim(context.say_if_any(aim.as_ref()));
    let step = advice.filter(|_| tells_how(screen, game)).map(words::step);
    view.set_step(context.say_if_any(step.as_ref()));
    let (mode, help) = (screen.session.mode(), screen.help());
    let task = help.and(mode.lesson()).map(|number| lessons::teaching(number).1);
    let mistake = play.and_then(|play| play.mistake).map(lessons::mistake);
    view.set_lesson(context.say_if_any(mistake.or(task).as_ref()));
    let stage = help.map(|help| lessons::stage(help, screen.live.stored.passes));
    view.set_lesson_stage(context.say_if_any(stage.as_ref()));
    view.set_is_to_watch(help == Some(Help::Watch));
    view.set_log(context.say_if_any(log(mode, game).as_ref()));
}
