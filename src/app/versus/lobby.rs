//! Setting up a match: who sits where, the rules, and whether other machines may join.

use std::io::ErrorKind;
use std::net::SocketAddr;

use super::{Venue, play};
use crate::app::{App, Dialog, Screen, start};
use crate::explain::rooms;
use crate::game::versus::{Entrant, Lineup, MatchRules};
use crate::game::{MAPS, Mode, modes};
use crate::i18n::{Message, msg};
use crate::net::{self, Announcement, Sockets};
use crate::room::{Choice, Input, Order, Room, RoomCode};
use crate::store::{Profile, ProfileId, Store, matches};

/// Of a newcomer's first rival.
const FIRST_STRENGTH: u8 = 2;
const BEST_OF: [u8; 3] = [1, 3, 5];

/// A private room that is ready to play, with the bots and rules of the profile's last match.
pub fn open(app: &mut App) {
    app.read(last_lineup, |app, last| {
        crate::app::play::leave_table(app);
        play::leave(app);
        let room = Room::host((app.host.now)(), None, app.host.dice.seed());
        app.venue = Some(Venue::new(app.next_serial(), room, app.profile.clone()));
        app.navigation.go_to(Screen::Versus);

        let (mut me, mut bots) = (Entrant::person(&app.profile.name), Vec::new());
        if let Some((lineup, seat)) = last {
            me.handicap = lineup
                .entrants
                .get(seat)
                .map_or(me.handicap, |it| it.handicap);
            bots.extend(lineup.entrants.iter().filter_map(|entrant| entrant.bot));
            let is_offered = BEST_OF.contains(&lineup.rules.rounds);
            let rules = MatchRules {
                items: lineup.rules.items,
                rounds: if is_offered { lineup.rules.rounds } else { 1 },
                ..MatchRules::default()
            };
            order(app, Order::Rule(rules));
        }
        bots.extend(bots.is_empty().then_some(FIRST_STRENGTH));
        for entrant in [me].into_iter().chain(bots.into_iter().map(Entrant::bot)) {
            order(app, Order::Add(entrant));
        }
        play::read_tally(app);
    });
}

/// As strong as the last one.
pub fn add_bot(app: &mut App) {
    let lobby = app.venue.as_ref().and_then(Venue::lobby);
    let last = lobby.and_then(|it| it.chairs.iter().rev().find_map(|chair| chair.entrant.bot));
    let bot = Entrant::bot(last.unwrap_or(FIRST_STRENGTH));
    order(app, Order::Add(bot));
}

pub(in crate::app) fn add_person(app: &mut App, profile: Profile) {
    if let Some(venue) = app.venue.as_mut().filter(|it| it.can_add_person()) {
        let entrant = Entrant::person(&profile.name);
        venue.people.push(profile);
        order(app, Order::Add(entrant));
    }
    (app.navigation).close(|dialog| matches!(dialog, Dialog::Profiles { .. } | Dialog::Form(_)));
}

/// The first chair is the host's own, and stays.
pub fn remove(app: &mut App, place: usize) {
    let Some(venue) = app
        .venue
        .as_mut()
        .filter(|it| it.can_arrange() && place > 0)
    else {
        return;
    };
    let Some(chair) = venue.lobby().and_then(|it| it.chairs.get(place)).cloned() else {
        return;
    };
    if !chair.is_yours {
        let notice = msg!("The room has a new code, so that they cannot come back.");
        app.notices.say(notice);
    } else if chair.entrant.bot.is_none() {
        venue.people.truncate(1);
    }
    order(app, Order::Remove(place));
}

pub fn change_chair(app: &mut App, place: usize, change: impl FnOnce(&mut Entrant)) {
    let lobby = app.venue.as_ref().and_then(Venue::lobby);
    if let Some(mut chair) = lobby.and_then(|it| it.chairs.get(place)).cloned() {
        change(&mut chair.entrant);
        order(app, Order::Change(place, chair.entrant));
    }
}

/// After the profile that is logged in has got another name.
pub(in crate::app) fn rename_host(app: &mut App) {
    if let Some(venue) = &mut app.venue {
        venue.people[0] = app.profile.clone();
        let name = Entrant::person(&app.profile.name).name;
        change_chair(app, 0, |entrant| entrant.name = name);
    }
}

pub fn change_rules(app: &mut App, change: impl FnOnce(&mut MatchRules)) {
    if let Some(mut rules) = app.venue.as_ref().and_then(|it| Some(it.lobby()?.rules)) {
        change(&mut rules);
        order(app, Order::Rule(rules));
    }
}

pub fn open_room(app: &mut App) {
    let venue = app.venue.as_ref().filter(|it| it.room.is_private());
    let Some(listing) = venue.and_then(Venue::listing) else {
        return;
    };
    let usual = app.host.room_address;
    let listen = |address| Sockets::listen(address, play::waker(app));
    let sockets = listen(usual).or_else(|error| match error.kind() {
        ErrorKind::AddrInUse => listen(SocketAddr::new(usual.ip(), 0)),
        _ => Err(error),
    });
    let sockets = match sockets {
        Ok(sockets) => sockets,
        Err(error) => return (app.navigation).show_problem(rooms::cannot_listen(usual, &error)),
    };
    let announcement = Announcement::start(sockets.address(), &listing).unwrap_or_else(|why| {
        app.notices.say(why);
        None
    });
    if let Some(venue) = &mut app.venue {
        venue.address = net::to_read_out(sockets.address());
        (venue.sockets, venue.announcement) = (Some(sockets), announcement);
    }
    let code = RoomCode::random(&mut app.host.dice);
    order(app, Order::Open(code));
}

pub fn shut_room(app: &mut App) {
    order(app, Order::Shut);
    if let Some(venue) = app.venue.as_mut().filter(|it| it.room.is_host()) {
        (venue.sockets, venue.announcement) = (None, None);
    }
}

/// Whether the chosen game is one of the maps, and leaving for it would disturb nobody.
pub fn can_play_alone(venue: &Venue) -> bool {
    let is_map = |choice: &Choice| {
        (choice.course()).is_none_or(|course| course.code().mode.family() == &modes::VERSUS)
    };
    !venue.is_binding() && venue.lobby().is_some_and(|lobby| is_map(&lobby.choice))
}

pub fn play_alone(app: &mut App) {
    let venue = app.venue.as_ref().filter(|it| can_play_alone(it));
    if let Some(lobby) = venue.and_then(Venue::lobby) {
        let chosen = lobby.choice.course().map(|course| course.code().mode);
        let any = || Mode::versus(1 + app.host.dice.below(MAPS.into()) as u8);
        let mode = chosen.unwrap_or_else(any);
        start::play(app, mode);
    }
}

fn order(app: &mut App, order: Order) {
    play::send(app, Input::Order(order));
}

/// With the profile's seat in it.
fn last_lineup(store: &mut Store, me: ProfileId) -> Result<Option<(Lineup, usize)>, Message> {
    let last = matches::recent(store, me, 1)?.pop();
    Ok(last.and_then(|it| Some((matches::load(store, it.id).ok()?.lineup, it.seat))))
}
