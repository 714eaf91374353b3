//! What each callback of the screens of Versus has the app do.

use std::rc::Rc;

use slint::ComponentHandle;

use super::deed::deed;
use super::ui::{self, ChairSetting, Deed, LobbySetting, RoomCommand};
use super::views::{byte, cell, place};
use super::window::Gui;
use crate::app::versus::{courses, joining, lobby, play, watching};
use crate::app::{App, account};
use crate::game::GameKind;
use crate::game::versus::Entrant;
use crate::room::{Input, Phrase};
use crate::rules::link::Item;
use crate::rules::{Direction, Handicap, Size};
use crate::session::Intent;

pub fn connect(gui: &Rc<Gui>) {
    let view = gui.window.global::<ui::LobbyView>();
    view.on_run(deed!(gui, |app, command| run(app, command)));
    view.on_set(deed!(gui, |app, setting, value| {
        lobby::change_rules(app, |rules| match setting {
            LobbySetting::Rounds => rules.rounds = byte(value),
            LobbySetting::Items => rules.items = value != 0,
            LobbySetting::Teams => rules.teams = value != 0,
        })
    }));
    view.on_set_chair(deed!(gui, |app, chair, setting, value| {
        lobby::change_chair(app, place(chair), |entrant| set(entrant, setting, value))
    }));
    view.on_remove(deed!(gui, |app, chair| lobby::remove(app, place(chair))));
    view.on_say(deed!(gui, |app, phrase| {
        if let Some(&phrase) = Phrase::ALL.get(place(phrase)) {
            play::send(app, Input::Say(phrase));
        }
    }));
    view.on_choose_game(deed!(gui, |app, slide| {
        courses::choose_game(
            app,
            if slide {
                GameKind::Slide
            } else {
                GameKind::Link
            },
        )
    }));
    view.on_choose_course(deed!(gui, |app, row| courses::choose_offered(
        app,
        place(row)
    )));
    view.on_resize(deed!(gui, |app, columns, rows| {
        courses::resize(app, Size::new(byte(columns), byte(rows)))
    }));

    let rooms = gui.window.global::<ui::RoomsView>();
    rooms.on_forget_problems(deed!(gui, |app| joining::forget_problems(app)));
    rooms.on_join(deed!(gui, |app, address, code| joining::join(
        app,
        address.into(),
        &code
    )));
    (gui.window.global::<ui::HistoryView>()).on_watch(deed!(gui, |app, row| {
        watching::watch_listed(app, place(row))
    }));
    arena(gui);
}

fn arena(gui: &Rc<Gui>) {
    let view = gui.window.global::<ui::ArenaView>();
    view.on_click(deed!(gui, |app, person, row, column| {
        play::intend(app, place(person), Intent::Click(cell(row, column)))
    }));
    view.on_highlight(deed!(gui, |app, person, row, column| play::intend(
        app,
        place(person),
        Intent::Highlight(cell(row, column))
    )));
    view.on_hover(deed!(gui, |app, person, row, column| {
        play::intend(app, place(person), Intent::Hover(cell(row, column)))
    }));
    view.on_act(deed!(gui, |app, person, deed| play::intend(
        app,
        place(person),
        intent(deed)
    )));
    view.on_use_item(deed!(gui, |app, person, item| {
        if let Some(&item) = usize::try_from(item).ok().and_then(|it| Item::ALL.get(it)) {
            play::intend(app, place(person), Intent::UseItem(item));
        }
    }));
    view.on_aim(deed!(gui, |app, person, seat| {
        play::intend(app, place(person), Intent::Aim(place(seat)))
    }));
    view.on_show_round(deed!(gui, |app, round| watching::show_round(
        app,
        place(round - 1)
    )));
}

fn run(app: &mut App, command: RoomCommand) {
    match command {
        RoomCommand::Start => play::start(app),
        RoomCommand::PlayAlone => lobby::play_alone(app),
        RoomCommand::ChooseCourse => courses::open(app),
        RoomCommand::AddBot => lobby::add_bot(app),
        RoomCommand::AddPerson => account::ask_who_else_plays(app),
        RoomCommand::OpenRoom => lobby::open_room(app),
        RoomCommand::ShutRoom => lobby::shut_room(app),
        RoomCommand::FindRooms => joining::open(app),
        RoomCommand::History => watching::open_history(app),
        RoomCommand::Skip => play::send(app, Input::Skip),
        RoomCommand::Watch => watching::watch_latest(app),
    }
}

fn set(entrant: &mut Entrant, setting: ChairSetting, value: i32) {
    match setting {
        ChairSetting::Strength => entrant.bot = entrant.bot.and(Entrant::bot(byte(value)).bot),
        ChairSetting::Handicap => {
            entrant.handicap = Handicap::ALL.get(place(value)).copied().unwrap_or_default();
        }
        ChairSetting::Team => entrant.is_second_team = value == 2,
    }
}

fn intent(deed: Deed) -> Intent {
    match deed {
        Deed::Select => Intent::Select,
        Deed::Up => Intent::Arrow(Direction::Up),
        Deed::Down => Intent::Arrow(Direction::Down),
        Deed::Left => Intent::Arrow(Direction::Left),
        Deed::Right => Intent::Arrow(Direction::Right),
        Deed::Peek => Intent::Peek(true),
        Deed::StopPeeking => Intent::Peek(false),
    }
}
