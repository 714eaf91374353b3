//! Two windows in one room, over loopback.

use std::net::TcpStream;

use image::RgbaImage;
use linkslide::internals::app::Go;
use linkslide::internals::app::live::LiveRound;
use linkslide::internals::app::screens::room::RoomScreen;
use linkslide::internals::art::Scene;
use linkslide::internals::gui::ui::{ReviewView, RoomView, RoundPhase};
use linkslide::internals::images;
use linkslide::internals::room::Order;
use linkslide::internals::store::matches;
use slint::platform::Key;
use slint::{ComponentHandle, Model};

use crate::harness::{Fixture, Player};

fn named(name: &'static str) -> Player {
    let fixture = Fixture::new().dealing_from(name.len() as u64);
    fixture.add_profile(name, false);
    let player = fixture.open();
    player.click("Versus");
    player
}

/// The address and the code, as the host's screen has them.
fn doorway(host: &Player) -> (String, String) {
    let view = host.window().global::<RoomView>();
    (view.get_address().into(), view.get_code().into())
}

fn knock(guest: &Player, (address, code): &(String, String)) {
    guest.fill("Address", address);
    guest.submit("Room code", code);
}

/// Ann hosts Bo, on the smallest map and with no bot.
fn together() -> (Player, Player) {
    let (ann, bo) = (named("Ann"), named("Bo"));
    ann.go(&["Remove Panda (bot)", "Choose the game", "Key", "Open a room"]);
    bo.click("Join a room");
    knock(&bo, &doorway(&ann));
    Player::talk(&[&ann, &bo], || ann.sees("Not ready") && bo.sees("Ready"));
    bo.click("Ready");
    Player::talk(&[&ann, &bo], || bo.sees("Waiting for the host") && !ann.sees("Not ready"));
    (ann, bo)
}

fn start(ann: &Player, bo: &Player) {
    ann.click("Play");
    Player::talk(&[ann, bo], || bo.sees("Ann’s board"));
    ann.count_down();
    bo.count_down();
}

#[test]
fn both_see_the_match_live_agree_on_it_and_keep_it() {
    let (ann, bo) = together();
    start(&ann, &bo);
    assert_eq!(ann.tiles(), bo.tiles());
    bo.play_well(usize::MAX, 1);
    Player::talk(&[&ann, &bo], || ann.sees("The round ends in 30 s"));
    ann.press("p");
    assert_eq!(ann.match_view().get_phase(), RoundPhase::Playing);
    ann.play_well(usize::MAX, 20);
    Player::talk(&[&ann, &bo], || bo.match_view().get_phase() == RoundPhase::Over);
    for (player, heading) in [(&ann, "Bo wins!"), (&bo, "You win!")] {
        player.wait(1_000);
        player.expect(heading);
    }
    bo.press(Key::Return);
    ann.click("Lobby");
    Player::talk(&[&ann, &bo], || bo.sees("You won 1, lost 0"));
    for (player, record) in [(ann, (0, 1)), (bo, (1, 0))] {
        let me = player.app(|app| app.services.profile.id);
        let tally = matches::tally(&player.quit().store(), me).unwrap();
        assert_eq!((tally.wins, tally.losses), record);
    }
}

#[test]
fn nothing_listens_once_the_room_is_closed_and_the_guest_is_told() {
    let (ann, bo) = together();
    let (address, _) = doorway(&ann);
    ann.click("Close the room");
    Player::talk(&[&ann, &bo], || bo.sees("The host has closed the room."));
    Player::talk(&[&ann], || TcpStream::connect(&address).is_err());
    assert_eq!(bo.place(), "Join a room");
}

#[test]
fn a_removed_guest_needs_the_new_code() {
    let (ann, bo) = together();
    let old = doorway(&ann);
    ann.click("Remove Bo");
    Player::talk(&[&ann, &bo], || bo.sees("The host has removed you"));
    knock(&bo, &old);
    Player::talk(&[&ann, &bo], || bo.sees("That code is wrong."));
    knock(&bo, &doorway(&ann));
    Player::talk(&[&ann, &bo], || bo.sees("Ready"));
    bo.window().global::<RoomView>().invoke_say(1);
    Player::talk(&[&ann, &bo], || ann.notice() == "Bo: “Good luck!”");
}

#[test]
fn quitting_asks_and_the_one_who_stays_wins() {
    let (ann, bo) = together();
    start(&ann, &bo);
    bo.play_well(1, 1);
    ann.press_control("q");
    ann.expect("counts as lost");
    ann.click("Leave");
    Player::talk(&[&bo], || bo.match_view().get_phase() == RoundPhase::Over);
    bo.wait(1_000);
    bo.expect("You win!");
    bo.click("Leave");
    assert_eq!(bo.place(), "Join a room");
    bo.go(&["Back", "Past matches"]);
    bo.expect("Against Ann: won 1, lost 0");
    bo.click_starting("Watch the match of");
    bo.click("Review");
    assert_eq!(bo.window().global::<ReviewView>().get_player(), 1);
    let ann = ann.quit().open();
    ann.go(&["Versus", "Past matches"]);
    ann.expect("Against Bo: won 0, lost 1");
}

#[test]
fn a_guest_whose_program_is_killed_is_back_by_one_click() {
    let (ann, bo) = together();
    start(&ann, &bo);
    bo.play_well(2, 20);
    bo.wait(20);
    Player::talk(&[&ann, &bo], || ann.tiles_left() == bo.tiles_left());
    let (me, tiles) = (bo.app(|app| app.services.profile.id), bo.tiles());
    let fixture = bo.kill();
    assert_eq!(matches::tally(&fixture.store(), me).unwrap().losses, 1);
    let bo = fixture.open();
    assert_eq!(bo.description("Continue"), "Back to the room");
    bo.click("Continue");
    Player::talk(&[&ann, &bo], || bo.sees("Ann’s board"));
    assert_eq!(bo.tiles(), tiles);
    ann.quit();
    Player::talk(&[&bo], || bo.match_view().get_phase() == RoundPhase::Over);
    let bo = bo.quit().open();
    bo.expect_no("Continue");
    let tally = matches::tally(&bo.fixture.store(), me).unwrap();
    assert_eq!((tally.wins, tally.losses), (1, 0));
}

#[test]
fn the_hosts_photo_reaches_the_guests_board() {
    let (ann, bo) = together();
    ann.drop_file(&ann.fixture.photo("Holiday.png", 3));
    Player::talk(&[&ann, &bo], || bo.sees("The host’s photo"));
    start(&ann, &bo);
    Player::talk(&[&ann, &bo], || bo.round(|it| it.photo.is_some()).unwrap());
    assert!(bo.match_view().get_own_boards().row_data(0).unwrap().slide.has_picture);
    assert_eq!(ann.tiles(), bo.tiles());
}

#[test]
fn of_many_photos_at_once_both_windows_end_with_the_last() {
    let (ann, bo) = together();
    start(&ann, &bo);
    ann.app(|app| {
        for width in 1..=40 {
            let jpeg = images::for_travel(RgbaImage::new(width, 8));
            app.send(|room: &mut RoomScreen, cx| {
                room.order(cx, Order::Photo(jpeg.into()));
                Go::Stay
            });
        }
    });
    let has_last =
        |round: LiveRound| matches!(round.photo, Some(Scene::Photo(it)) if it.width() == 40);
    Player::talk(&[&ann, &bo], || {
        bo.wait(20);
        [&ann, &bo].iter().all(|it| it.round(has_last).unwrap())
    });
}

#[test]
fn the_host_is_asked_before_starting_without_ready_and_hears_who_wants_a_rematch() {
    let (ann, bo) = together();
    bo.click("Not ready");
    Player::talk(&[&ann, &bo], || ann.sees("Not ready"));
    ann.click("Play");
    ann.expect("Bo has not pressed Ready yet.");
    bo.click("Ready");
    Player::talk(&[&ann, &bo], || !ann.sees("Start all the same?"));
    bo.click("Not ready");
    Player::talk(&[&ann, &bo], || ann.sees("Not ready"));
    ann.click("Play");
    ann.click("Start");
    Player::talk(&[&ann, &bo], || bo.sees("Ann’s board"));
    [&ann, &bo].into_iter().for_each(Player::count_down);
    [&ann, &bo].into_iter().for_each(|it| it.play_well(usize::MAX, 1));
    Player::talk(&[&ann, &bo], || {
        [&ann, &bo].iter().all(|it| it.match_view().get_phase() == RoundPhase::Over)
    });
    [&ann, &bo].into_iter().for_each(|it| it.wait(1_000));
    bo.click("Ask for a rematch");
    Player::talk(&[&ann, &bo], || ann.sees("Bo asks for a rematch."));
    ann.click("Rematch");
    Player::talk(&[&ann, &bo], || bo.match_view().get_phase() == RoundPhase::Countdown);
}

#[test]
fn two_windows_clear_one_board_and_each_keeps_the_result() {
    let (ann, bo) = together();
    ann.go(&["Together", "Play"]);
    Player::talk(&[&ann, &bo], || bo.tiles().len() == 144);
    bo.play_well(1, 1);
    Player::talk(&[&ann, &bo], || ann.sees("Bo, Pairs: 1"));
    ann.play_well(usize::MAX, 1);
    Player::talk(&[&ann, &bo], || bo.match_view().get_phase() == RoundPhase::Over);
    bo.wait(1_000);
    bo.expect("Pairs: 71");
    let [own, others] = [bo, ann].map(|it| it.quit().results().remove(0));
    assert_eq!((own.code, own.outcome), (others.code, others.outcome));
}

#[test]
fn in_turns_each_screen_says_whose_turn_it_is() {
    let (ann, bo) = together();
    ann.go(&["Together", "In turns", "Play"]);
    Player::talk(&[&ann, &bo], || bo.sees("Waiting for Ann"));
    ann.expect("Ann, it is your turn");
    bo.play_well(1, 1);
    assert_eq!(bo.notice(), "It is not your turn yet.");
    ann.play_well(1, 1);
    Player::talk(&[&ann, &bo], || bo.sees("Bo, it is your turn"));
    assert_eq!(bo.tiles().len(), 142);
}
