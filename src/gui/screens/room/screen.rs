//! The room's callbacks, and which of its two faces it shows.

use std::rc::Rc;

use slint::ComponentHandle;

use super::{ladder, lobby, podium, together};
use crate::app::screens::room::{LadderDialog, RoomScreen};
use crate::app::{Context, Go};
use crate::game::GameKind;
use crate::game::versus::Entrant;
use crate::game::versus::bots::LADDER;
use crate::gui::boards::link;
use crate::gui::screens::match_view;
use crate::gui::ui::{self, ChairSetting, LobbySetting, RoomCommand, SeatKey};
use crate::gui::{
    Component, Gui, ImageCache, Seats, View, ViewContext, byte, cell, direction, input, place,
};
use crate::room::{Input, Phrase};
use crate::rules::link::Item;
use crate::rules::{Direction, Handicap, Size};
use crate::session::Intent;

impl View for RoomScreen {
    fn component(&self) -> Option<Component> {
        let together = self.shared_board().map(|_| ui::Screen::Together);
        let playing = together.or(self.round().map(|_| ui::Screen::Match));
        Some(Component::Page(playing.unwrap_or(ui::Screen::Room)))
    }

    fn connect(gui: &Rc<Gui>) {
        let view = gui.window.global::<ui::RoomView>();
        view.on_run(input!(gui, |room, cx, command| run(room, cx, command)));
        view.on_set(input!(gui, |room, cx, setting, value| set_rule(room, cx, setting, value)));
        view.on_set_chair(input!(gui, |room, cx, chair, setting, value| room.change_chair(
            cx,
            place(chair),
            |it| set(it, setting, value)
        )));
        view.on_climb(input!(gui, |room, cx, rung| room.climb(cx, place(rung))));
        view.on_remove(input!(gui, |room, cx, chair| room.remove(cx, place(chair))));
        view.on_say(input!(gui, |room, cx, phrase| room
            .tell(cx, Input::Say(Phrase::ALL[place(phrase) % Phrase::ALL.len()]))));
        view.on_choose_game(input!(gui, |room, cx, is_slide| {
            let game = if is_slide { GameKind::Slide } else { GameKind::Link };
            room.choose_game(cx, game)
        }));
        view.on_choose_map(input!(gui, |room, cx, row| room.choose_map(cx, place(row))));
        view.on_resize(input!(gui, |room, cx, columns, rows| room
            .resize(cx, Size::new(byte(columns), byte(rows)))));

        let view = gui.window.global::<ui::MatchView>();
        view.on_click(input!(gui, |room, cx, person, row, column| room.intend(
            cx,
            place(person),
            Intent::Click(cell(row, column))
        )));
        view.on_swipe(input!(gui, |room, cx, person, row, column, right, down| {
            room.intend(cx, place(person), Intent::Swipe(cell(row, column), direction(right, down)))
        }));
        view.on_highlight(input!(gui, |room, cx, person, row, column| room.intend(
            cx,
            place(person),
            Intent::Highlight(cell(row, column))
        )));
        view.on_hover(input!(gui, |room, cx, person, row, column| room.intend(
            cx,
            place(person),
            Intent::Hover(cell(row, column))
        )));
        view.on_act(input!(gui, |room, cx, person, key| room.intend(
            cx,
            place(person),
            intent(key)
        )));
        view.on_use_item(input!(gui, |room, cx, person, item| {
            if let Some(&item) = usize::try_from(item).ok().and_then(|it| Item::ALL.get(it)) {
                room.intend(cx, place(person), Intent::UseItem(item));
            }
        }));
        view.on_aim(input!(gui, |room, cx, person, seat| room.intend(
            cx,
            place(person),
            Intent::Aim(place(seat))
        )));
    }

    fn show(&self, context: ViewContext) {
        lobby::show(context, self);
        ladder::show(context, &self.standing);
        if let Some(round) = self.round().filter(|round| round.is_over()) {
            podium::show(context, &round, self);
        }
    }

    fn draw(&self, context: ViewContext, seats: &mut Seats, images: &mut ImageCache) {
        if let Some(round) = self.round() {
            match_view::draw(context, round, Some(self), seats, images);
        } else if let Some(board) = self.shared_board() {
            together::draw(context, (self, board), seats, images);
        }
    }

    fn scenery(&self, context: ViewContext) -> Option<String> {
        together::scenery(context, self).or_else(|| match_view::scenery(context, &self.round()?))
    }

    fn wants_quiet(&self, _: ViewContext) -> bool {
        let round = self.round().filter(|it| !it.is_over());
        self.room().is_paused() || round.is_some_and(|it| link::is_ending(it.session))
    }
}

fn run(room: &mut RoomScreen, cx: &mut Context<RoomScreen>, command: RoomCommand) -> Go {
    match command {
        RoomCommand::Start => room.ask_to_start(cx),
        RoomCommand::Ready => room.tell(cx, Input::Ready(!room.is_ready())).into(),
        RoomCommand::Ladder => Go::push(LadderDialog),
        RoomCommand::Review => room.review_round(cx).into(),
        RoomCommand::PlayAlone => room.play_alone(cx).into(),
        RoomCommand::ChooseMap => room.show_maps(cx),
        RoomCommand::AddBot => room.add_bot(cx).into(),
        RoomCommand::AddPerson => room.ask_who_else_plays(cx),
        RoomCommand::OpenRoom => room.open_room(cx),
        RoomCommand::ShutRoom => room.shut_room(cx).into(),
        RoomCommand::FindRooms => room.find_rooms(cx).into(),
        RoomCommand::History => room.show_history().into(),
        RoomCommand::GiveUp => room.ask_to_give_up(cx).into(),
        RoomCommand::Watch => room.watch_match(cx).into(),
    }
}

fn set_rule(room: &mut RoomScreen, cx: &mut Context<RoomScreen>, rule: LobbySetting, value: i32) {
    let is_on = value != 0;
    match rule {
        LobbySetting::Rounds => room.change_rules(cx, |it| it.rounds = byte(value)),
        LobbySetting::Items => room.change_rules(cx, |it| it.items = is_on),
        LobbySetting::Even => room.change_rules(cx, |it| it.is_even = is_on),
        LobbySetting::Teams => room.change_rules(cx, |it| it.teams = is_on),
        LobbySetting::Together => room.set_together(cx, is_on),
        LobbySetting::InTurns => room.change_sharing(cx, |it| it.in_turns = is_on),
        LobbySetting::Size => room.change_sharing(cx, |it| it.size = byte(value)),
    }
}

fn set(entrant: &mut Entrant, setting: ChairSetting, value: i32) {
    match setting {
        ChairSetting::Strength => {
            let chosen = LADDER.get(place(value - 1)).map(|it| it.number);
            entrant.bot = entrant.bot.and(chosen.or(entrant.bot));
        }
        ChairSetting::Handicap => {
            entrant.handicap = Handicap::ALL.get(place(value)).copied().unwrap_or_default();
        }
        ChairSetting::Team => entrant.is_second_team = value == 2,
    }
}

fn intent(key: SeatKey) -> Intent {
    match key {
        SeatKey::Select => Intent::Select,
        SeatKey::Up => Intent::Arrow(Direction::Up),
        SeatKey::Down => Intent::Arrow(Direction::Down),
        SeatKey::Left => Intent::Arrow(Direction::Left),
        SeatKey::Right => Intent::Arrow(Direction::Right),
        SeatKey::Peek => Intent::Peek(true),
        SeatKey::StopPeeking => Intent::Peek(false),
    }
}
