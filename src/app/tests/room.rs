//! The room, and the list from which another machine's is joined.

use std::time::Instant;

use super::*;
use crate::app::dialogs::profiles::ProfilesDialog;
use crate::app::screens::room::RoomScreen;
use crate::app::screens::room_list::RoomListScreen;
use crate::game::GameKind;

fn lobby() -> Alone<RoomScreen> {
    Alone::open(RoomScreen::private)
}

fn names(room: &Alone<RoomScreen>) -> Vec<String> {
    let chairs = room.screen().lobby().unwrap().chairs.iter();
    chairs.map(|chair| chair.entrant.name.clone()).collect()
}

fn in_match() -> Alone<RoomScreen> {
    let mut room = lobby();
    assert!(matches!(room.hear(&Request::NewGame).unwrap().0[..], [Go::Front]));
    (0..16).for_each(|_| drop(room.wait(250)));
    room
}

#[test]
fn a_new_lobby_is_ready_to_play_and_binds_nobody() {
    let mut room = lobby();
    assert!(room.screen().can_start() && !room.screen().is_binding());
    room.input(|room, cx| room.add_bot(cx));
    room.input(|room, cx| room.remove(cx, 0));
    assert_eq!(names(&room).len(), 3);
    assert!(room.hear(&Request::Home).is_none() && room.back().pops());
}

#[test]
fn a_second_person_sits_down_and_a_renamed_host_keeps_the_chair() {
    let mut room = lobby();
    let bo = add_profile(&room.services, "Bo", false);
    let asked = room.input(|room, cx| room.ask_who_else_plays(cx));
    drop(asked.pushed::<ProfilesDialog>().unwrap().purpose.let_in(bo, false));
    room.services.profile.name = "Ann".into();
    room.wait(0);
    assert_eq!([&names(&room)[0], &names(&room)[2]], ["Ann", "Bo"]);
    assert!(!room.screen().can_add_person());
}

#[test]
fn only_a_map_can_be_played_alone() {
    let mut room = lobby();
    assert!(!room.screen().can_play_alone());
    room.input(|room, cx| room.remove(cx, 1));
    let alone = room.input(|room, cx| room.play_alone(cx));
    assert_eq!(opened_game(&alone).code.mode.family(), &crate::game::modes::VERSUS);
    room.input(|room, cx| room.choose_game(cx, GameKind::Slide));
    assert!(room.input(|room, cx| room.play_alone(cx)).stays());
}

#[test]
fn a_covered_match_pauses_and_giving_it_up_asks_first() {
    let mut room = in_match();
    let pair =
        room.screen().round().unwrap().session.first().game().link().unwrap().board().pairs()[0];
    for cell in [pair.from, pair.to] {
        room.command(Command::Intent(Intent::Click(cell)));
    }
    room.wait(250);
    assert!(room.hear(&Request::Home).is_none());
    room.here.is_on_top = false;
    room.wait(0);
    assert!(room.screen().room().is_paused() && room.screen().is_binding());
    room.here.is_on_top = true;
    let asked = room.input(|room, cx| room.ask_to_give_up(cx));
    for (given, is_binding) in [(Answer::No, true), (Answer::Yes, false)] {
        answer(&mut room, &asked, "Give up the match?", given);
        assert_eq!(room.screen().is_binding(), is_binding);
    }
}

/// Lets the two hear each other over loopback, until the list has its answer.
fn knock(host: &mut Alone<RoomScreen>, list: &mut Alone<RoomListScreen>, code: &str) -> Answers {
    let (address, start) = (host.screen().address.clone(), Instant::now());
    let mut answers = list.input(|list, cx| list.join(cx, address, code));
    while list.screen().is_calling {
        assert!(start.elapsed() < rig::PATIENCE);
        host.wait(0);
        answers = list.wait(0);
    }
    answers
}

#[test]
fn the_list_keeps_whoever_has_a_wrong_code_and_hands_on_whoever_has_the_right_one() {
    let (mut host, mut list) = (lobby(), Alone::open(|_| RoomListScreen::default()));
    host.input(|room, cx| room.open_room(cx));
    let code = host.screen().room().code().unwrap().to_string();
    for wrong in ["12", if code == "123456" { "654321" } else { "123456" }] {
        list.input(|list, _| list.forget_problems());
        assert!(knock(&mut host, &mut list, wrong).stays() && list.screen().code_problem.is_some());
    }
    let entered = knock(&mut host, &mut list, &code);
    assert!(!entered.pushed::<RoomScreen>().unwrap().room().is_host());
    assert_eq!(names(&host).len(), 3);
}
