//! The list of rooms nearby.

use slint::ComponentHandle;

use super::context::ViewContext;
use crate::app::Screen;
use crate::app::versus::joining;
use crate::gui::{format, rows, ui};
use crate::i18n::{Message, msg};
use crate::net::Found;
use crate::room::{PROTOCOL, Parting};

pub fn show(context: ViewContext) {
    let Screen::Rooms(list) = &context.app.navigation.screen else {
        return;
    };
    let view = context.window.global::<ui::RoomsView>();
    let row = |room: &Found| {
        let address = joining::address_of(room);
        ui::RoomRow {
            name: context.say(&msg!("A room at {}", &address)),
            note: context.say(&note(room)),
            address: address.into(),
        }
    };
    view.set_rooms(rows::updated(view.get_rooms(), list.rooms.iter().map(row)));
    view.set_search_problem(context.say_if_any(list.search_problem.as_ref()));
    view.set_address_problem(context.say_if_any(list.address_problem.as_ref()));
    view.set_code_problem(context.say_if_any(list.code_problem.as_ref()));
    view.set_calling(list.is_calling);
}

fn note(
    Found {
        listing, protocol, ..
    }: &Found,
) -> Message {
    if *protocol != PROTOCOL {
        return Parting::Version(*protocol).into();
    }
    let seats = msg!("{} of {} seats taken", listing.seats_taken, listing.seats);
    let playing = listing.is_playing.then(|| msg!("Playing now"));
    format::dotted([seats].into_iter().chain(playing))
}
