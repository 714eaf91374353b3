//! Finding another machine's room, and asking to be let in.

use std::net::SocketAddr;

use super::{RoomList, Venue, play};
use crate::app::{App, Invitation, Screen, Worker};
use crate::explain::rooms;
use crate::game::versus::Entrant;
use crate::net::{self, Browser, Found, Sockets};
use crate::room::{Input, Room, RoomCode};

pub fn open(app: &mut App) {
    play::leave(app);
    app.navigation.go_to(Screen::Rooms(RoomList::default()));
}

/// What choosing a room from the list puts in the address field.
pub fn address_of(room: &Found) -> String {
    room.addresses
        .first()
        .copied()
        .map(net::to_read_out)
        .unwrap_or_default()
}

/// They were about another room.
pub fn forget_problems(app: &mut App) {
    if let Some(list) = list(app) {
        (list.address_problem, list.code_problem) = (None, None);
    }
}

pub fn join(app: &mut App, address: String, code: &str) {
    let Some(list) = list(app).filter(|list| !list.is_calling) else {
        return;
    };
    list.address_problem = None;
    let code = RoomCode::parse(code);
    list.code_problem = code.is_none().then(rooms::not_a_room_code);
    let Some(code) = code else { return };
    list.is_calling = true;
    // A listed room may have more addresses than the one in the field. An only one needs none.
    let is_only = address.trim().is_empty() && list.rooms.len() == 1;
    let listed = list
        .rooms
        .iter()
        .find(|room| is_only || address_of(room) == address);
    let listed: Option<Vec<SocketAddr>> = listed.map(|room| room.addresses.clone());
    let find = move || listed.map_or_else(|| net::resolve(&address), Ok);
    app.workers.run(Worker::Lookups, find, |app, found| {
        let Some(list) = self::list(app).filter(|list| list.is_calling) else {
            return;
        };
        match found {
            Ok(addresses) => call(app, addresses, code, None),
            Err(why) => (list.address_problem, list.is_calling) = (Some(why), false),
        }
    });
}

pub(in crate::app) fn accept(app: &mut App, invitation: Invitation) {
    app.navigation.go_to(Screen::Rooms(RoomList {
        is_calling: true,
        is_launched: true,
        ..RoomList::default()
    }));
    call(app, invitation.addresses, invitation.code, invitation.name);
}

/// Searches while the list is showing, and at no other time.
pub(in crate::app) fn keep_up(app: &mut App) {
    let can_search = app.navigation.top().is_none() && !app.host.room_address.ip().is_loopback();
    let wake = play::waker(app);
    let Some(shown) = list(app) else { return };
    if !can_search || shown.is_launched {
        (shown.browser, shown.rooms) = (None, Vec::new());
    } else if let Some(browser) = &shown.browser {
        shown.rooms = browser.rooms();
    } else if shown.search_problem.is_none() {
        match Browser::start(wake) {
            Ok(browser) => shown.browser = Some(browser),
            Err(why) => shown.search_problem = Some(why),
        }
    }
}

fn call(app: &mut App, addresses: Vec<SocketAddr>, code: RoomCode, name: Option<String>) {
    let me = Entrant::person(name.as_ref().unwrap_or(&app.profile.name));
    let room = Room::join((app.host.now)(), code, me, None, app.host.dice.seed());
    let mut venue = Venue::new(app.next_serial(), room, app.profile.clone());
    venue.sockets = Some(Sockets::to_host(addresses, play::waker(app)));
    app.venue = Some(venue);
    play::send(app, Input::Tick);
    play::read_tally(app);
}

fn list(app: &mut App) -> Option<&mut RoomList> {
    match &mut app.navigation.screen {
        Screen::Rooms(list) => Some(list),
        _ => None,
    }
}
