//! The list of rooms nearby.

use std::rc::Rc;

use slint::ComponentHandle;

use crate::app::screens::room_list::RoomListScreen;
use crate::explain::format;
use crate::gui::{Gui, View, ViewContext, input, rows, ui};
use crate::i18n::{Message, msg};
use crate::net::Found;
use crate::room::{PROTOCOL, Parting};

impl View for RoomListScreen {
    fn connect(gui: &Rc<Gui>) {
        let view = gui.window.global::<ui::RoomListView>();
        view.on_forget_problems(input!(gui, |list, _| list.forget_problems()));
        view.on_join(input!(gui, |list, cx, address, code| list.join(cx, address.into(), &code)));
    }

    fn show(&self, context: ViewContext) {
        let view = context.window.global::<ui::RoomListView>();
        let row = |room: &Found| {
            let address = Self::address_of(room);
            ui::RoomRow {
                name: context.say(&msg!("A room at {}", &address)),
                note: context.say(&note(room)),
                address: address.into(),
            }
        };
        view.set_rooms(rows::updated(view.get_rooms(), self.rooms.iter().map(row)));
        view.set_search_problem(context.say_if_any(self.search_problem.as_ref()));
        view.set_address_problem(context.say_if_any(self.address_problem.as_ref()));
        view.set_code_problem(context.say_if_any(self.code_problem.as_ref()));
        view.set_calling(self.is_calling);
    }
}

fn note(Found { listing, protocol, .. }: &Found) -> Message {
    if *protocol != PROTOCOL {
        return Parting::Version(*protocol).into();
    }
    let seats = msg!("{} of {} seats taken", listing.seats_taken, listing.seats);
    let playing = listing.is_playing.then(|| msg!("Playing now"));
    format::dotted([seats].into_iter().chain(playing))
}
