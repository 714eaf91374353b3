//! Finding another machine's room, and asking to be let in.

use super::room::{Connection, RoomScreen};
use crate::app::dialogs::question::{QuestionDialog, Wording};
use crate::app::opening::Invitation;
use crate::app::{Context, Go, Request, Screen, Services, Status, Worker};
use crate::explain::network::{self, System};
use crate::explain::rooms;
use crate::game::versus::Entrant;
use crate::i18n::{Message, msg};
use crate::net::{self, Browser, Found, Sockets};
use crate::room::{Effect, Event, Input, Parting, Refusal, Room, RoomCode};
use crate::rules::Millis;
use crate::store::{WayBack, way_back};

/// A room that can be found is listed within a second or two.
const TIME_TO_FIND: Millis = 8_000;

#[derive(Default)]
pub struct RoomListScreen {
    pub rooms: Vec<Found>,
    pub search_problem: Option<Message>,
    /// With the address, or with the room that is there.
    pub address_problem: Option<Message>,
    pub code_problem: Option<Message>,
    pub is_calling: bool,
    /// Until the room lets the player in, or turns them away.
    call: Option<Connection>,
    /// The command line has named the room, which is called as the screen opens.
    invitation: Option<Invitation>,
    /// The command line named the room, and so is told if it cannot be entered.
    is_launched: bool,
    is_returning: bool,
    /// Present only while the list can be seen.
    browser: Option<Browser>,
    /// When a list that is still empty says why it may be.
    doubt_at: Option<Millis>,
}

impl Screen for RoomListScreen {
    fn status(&self, services: &Services, status: &mut Status) {
        status.is_binding = self.is_calling;
        status.is_versus = true;
        let call = self.call.as_ref().and_then(|call| call.room.next_wake());
        let doubt = self.doubt_at.map(|at| at.saturating_sub(services.now.steady));
        status.next_wake = call.into_iter().chain(doubt).min();
    }

    fn open(&mut self, cx: &mut Context<Self>) -> Go {
        self.invitation.take().map(|it| Self::call(cx, it).into()).into()
    }

    fn keep_up(&mut self, cx: &mut Context<Self>) -> Go {
        self.search(cx);
        let Some(mut call) = self.call.take() else {
            return Go::Stay;
        };
        let news = call.news().into_iter();
        let mut effects: Vec<Effect> = news.flat_map(|input| call.send(cx, input)).collect();
        let answer = effects.iter().enumerate().find_map(|(place, effect)| match effect {
            Effect::Event(Event::Entered) => Some(Ok(place)),
            Effect::Event(Event::Parted(why)) => Some(Err(*why)),
            _ => None,
        });
        match answer {
            None => self.call = Some(call),
            Some(Err(why)) => {
                if std::mem::take(&mut self.is_returning) {
                    cx.store.set_way_back(cx.profile.id, None);
                }
                return self.turned_away(cx, why);
            }
            Some(Ok(place)) => {
                (self.is_calling, self.is_launched, self.is_returning) = (false, false, false);
                let on_parting = cx.callback(|list, cx, why| list.turned_away(cx, why));
                let rest = effects.split_off(place + 1);
                return Go::push(RoomScreen::new(cx, call, rest, Some(on_parting)));
            }
        }
        Go::Stay
    }

    fn close(&mut self, cx: &mut Context<Self>) {
        if let Some(call) = &mut self.call {
            call.send(cx, Input::Leave);
        }
    }
}

impl RoomListScreen {
    pub fn invited(invitation: Invitation) -> Self {
        Self {
            is_calling: true,
            invitation: Some(invitation),
            is_launched: true,
            ..Self::default()
        }
    }

    pub fn returning(services: &mut Services, way: &WayBack) -> Self {
        let room = Room::rejoin(services.read_clock(), way.ticket);
        let sockets = Some(Sockets::to_host(vec![way.address], Connection::waker(services)));
        let call = Some(Connection { room, sockets });
        Self { is_calling: true, call, is_returning: true, ..Self::default() }
    }

    /// What choosing a room from the list puts in the address field.
    pub fn address_of(room: &Found) -> String {
        let first = room.addresses.first().copied();
        first.map(net::to_read_out).unwrap_or_default()
    }

    /// When another room is chosen.
    pub fn forget_problems(&mut self) {
        (self.address_problem, self.code_problem) = (None, None);
    }

    pub fn join(&mut self, cx: &mut Context<Self>, address: String, code: &str) {
        if self.is_calling {
            return;
        }
        let code = RoomCode::parse(code);
        (self.address_problem, self.code_problem) =
            (None, code.is_none().then(rooms::not_a_room_code));
        let Some(code) = code else { return };
        self.is_calling = true;
        // A listed room may have more addresses than the one in the field. An only one needs none.
        let is_only = address.trim().is_empty() && self.rooms.len() == 1;
        let listed = self.rooms.iter().find(|it| is_only || Self::address_of(it) == address);
        let listed = listed.map(|room| room.addresses.clone());
        let find = move || listed.map_or_else(|| net::resolve(&address), Ok);
        cx.run(Worker::Lookups, find).then(|list, cx, found| match found {
            Ok(addresses) => Self::call(cx, Invitation { addresses, code, name: None }),
            Err(why) => (list.address_problem, list.is_calling) = (Some(why), false),
        });
    }

    /// With the ticket that the profile had there, however the room was named.
    fn call(cx: &Context<Self>, Invitation { addresses, code, name }: Invitation) {
        let now = cx.now.wall;
        cx.read(move |store, me| Ok(way_back::read(store, me, now))).wait(move |list, cx, way| {
            let former = way.filter(|it| addresses.contains(&it.address)).map(|it| it.ticket);
            let me = Entrant::person(name.as_ref().unwrap_or(&cx.profile.name));
            let room = Room::join(cx.read_clock(), code, me, None, former);
            let sockets = Some(Sockets::to_host(addresses, Connection::waker(cx)));
            list.call = Some(Connection { room, sockets });
        });
    }

    fn turned_away(&mut self, cx: &Context<Self>, why: Parting) -> Go {
        let problem = match why {
            Parting::Refused(Refusal::WrongCode | Refusal::Wait(_)) => &mut self.code_problem,
            _ => &mut self.address_problem,
        };
        (*problem, self.is_calling) = (Some(why.into()), false);
        let paragraphs = rooms::at_length(why);
        if self.is_launched {
            let whole = paragraphs.into_iter().reduce(Message::and);
            return whole.map(|why| Go::ask(Request::Exit(Err(why)))).into();
        }
        let has_remedies = paragraphs.len() > 1;
        let wording = Wording::telling(msg!("The room cannot be reached"), paragraphs);
        has_remedies.then(|| QuestionDialog::confirm(cx, wording, |_, _| Go::Stay)).into()
    }

    /// While the list is showing, and at no other time.
    fn search(&mut self, cx: &Context<Self>) {
        if !cx.here.is_on_top || self.is_launched || cx.desktop.room_address.ip().is_loopback() {
            (self.browser, self.rooms) = (None, Vec::new());
            (self.search_problem, self.doubt_at) = (None, None);
        } else if let Some(browser) = &self.browser {
            self.rooms = browser.rooms();
            if !self.rooms.is_empty() {
                (self.search_problem, self.doubt_at) = (None, None);
            } else if self.doubt_at.take_if(|at| *at <= cx.now.steady).is_some() {
                let is_cut_off = net::is_cut_off(cx.desktop.room_address);
                let why =
                    if is_cut_off { network::cut_off() } else { network::none_found(System::THIS) };
                self.search_problem = Some(why);
            }
        } else if self.search_problem.is_none() {
            match Browser::start(Connection::waker(cx)) {
                Ok(browser) => {
                    (self.browser, self.doubt_at) =
                        (Some(browser), Some(cx.now.steady + TIME_TO_FIND));
                }
                Err(why) => self.search_problem = Some(why),
            }
        }
    }
}
