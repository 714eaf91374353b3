//! What the fields for joining a room keep.

use linkslide::internals::gui::ui::{RoomListView, RoomRow};
use slint::{ComponentHandle, ModelRc};

use crate::harness::Player;

fn at_the_list() -> Player {
    let player = Player::new();
    player.go(&["Versus", "Join a room"]);
    player
}

/// No test searches the network, so the rows are put there for one click.
fn choose(player: &Player, name: &str, address: &str) {
    let row = RoomRow { name: name.into(), address: address.into(), ..RoomRow::default() };
    let view = player.window().global::<RoomListView>();
    view.set_rooms(ModelRc::from([row]));
    player.click(name);
}

fn fields(player: &Player) -> [String; 2] {
    ["Address", "Room code"].map(|field| player.value(field))
}

#[test]
fn another_room_has_neither_the_code_nor_the_problem_of_the_first() {
    let player = at_the_list();
    choose(&player, "Ann’s room", "127.0.0.1:1");
    player.submit("Room code", "12");
    let view = player.window().global::<RoomListView>();
    assert_ne!(view.get_code_problem(), "");
    choose(&player, "Bo’s room", "127.0.0.1:2");
    assert_eq!(fields(&player), ["127.0.0.1:2", ""]);
    assert_eq!(view.get_code_problem(), "");
    assert_eq!(player.focus(), "Room code");
}

#[test]
fn a_code_may_be_typed_before_its_room_is_chosen() {
    let player = at_the_list();
    player.fill("Room code", "123456");
    choose(&player, "Ann’s room", "127.0.0.1:1");
    assert_eq!(fields(&player), ["127.0.0.1:1", "123456"]);
}

#[test]
fn the_next_visit_starts_empty() {
    let player = at_the_list();
    player.fill("Address", "127.0.0.1:1");
    player.fill("Room code", "123456");
    player.go(&["Back", "Join a room"]);
    assert_eq!(fields(&player), ["", ""]);
}
