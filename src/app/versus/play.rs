//! Feeds the room that this window is in, and carries out its effects.

use std::time::Duration;

use super::{RoomList, Venue};
use crate::app::achievements;
use crate::app::{App, Cue, Screen, Worker, wording};
use crate::art::Scene;
use crate::explain::rooms;
use crate::game::versus::Match;
use crate::i18n::{Message, msg};
use crate::images;
use crate::net::Sockets;
use crate::room::{Deed, Effect, Event, Input, Order, Parting, Refusal};
use crate::session::{self, Intent, Notice};
use crate::sound::Sound;
use crate::store::StoreHandle;
use crate::store::matches;

/// How long quitting waits for the others to hear of it.
const LAST_WORDS: Duration = Duration::from_millis(300);

/// From a person at this screen, counted from the left.
pub fn intend(app: &mut App, person: usize, intent: Intent) {
    let people = app.bout_on_screen().map(|bout| bout.people());
    if let Some(&seat) = people.unwrap_or_default().get(person) {
        send(app, Input::Play(session::Input::Intent(seat, intent)));
    }
}

/// The next round, or a new match.
pub fn start(app: &mut App) {
    if app.venue.as_ref().is_some_and(Venue::can_start) {
        send(app, Input::Order(Order::Start));
    }
}

pub fn send(app: &mut App, input: Input) {
    let Some(venue) = &mut app.venue else { return };
    for effect in venue.room.handle((app.host.now)(), input) {
        match (effect, &mut app.venue) {
            (Effect::Net(outgoing), Some(venue)) => {
                if let Some(sockets) = &mut venue.sockets {
                    sockets.carry_out(outgoing);
                }
            }
            (Effect::Play(effect), Some(_)) => show(app, effect),
            (Effect::Event(event), Some(_)) => take_note(app, event),
            (_, None) => {}
        }
    }
}

/// Tells the room what has changed around it. A screen that has nothing to do with it ends it.
pub(in crate::app) fn keep_up(app: &mut App) {
    if !app.navigation.screen.keeps_room() {
        return leave(app);
    }
    let sockets = app.venue.as_ref().and_then(|venue| venue.sockets.as_ref());
    for incoming in sockets.map(Sockets::take).unwrap_or_default() {
        send(app, Input::Net(incoming));
    }
    if app.bout_on_screen().is_none() {
        send(app, Input::Pause(true));
    }
    let preferences = app.options.preferences(false);
    send(app, Input::Play(session::Input::Prefer(preferences)));
    if let Some(venue) = &mut app.venue
        && let Some(listing) = venue.listing()
        && let Some(announcement) = &mut venue.announcement
    {
        announcement.update(&listing);
    }
}

pub(super) fn leave(app: &mut App) {
    send(app, Input::Leave);
    app.venue = None;
}

pub(in crate::app) fn quit(app: &mut App) {
    send(app, Input::Leave);
    if let Some(sockets) = app.venue.take().and_then(|venue| venue.sockets) {
        sockets.finish(LAST_WORDS);
    }
}

/// For the network's threads, when they have something for `keep_up` to take.
pub(super) fn waker(app: &App) -> impl Fn() + Send + Sync + use<> {
    let wake = app.host.wake.clone();
    move || wake()
}

/// Carries out an effect of the round that is played or watched.
pub(super) fn show(app: &mut App, effect: session::Effect) {
    use session::Effect::{Animate, Cancel, Notify, Search, Sound};
    let serial = app.venue.as_ref().map_or(0, |venue| venue.arena.serial);
    match effect {
        Sound(sound) => app.sound(sound),
        Animate(seat, animation) => app.notices.cue(Cue::Animate(seat, animation)),
        Notify(notice) => notify(app, notice),
        Cancel(id) => app.searches.end((serial, id)),
        Search(id, search) => app.search(serial, id, search, move |app, answer| {
            if (app.venue.as_ref()).is_some_and(|it| it.arena.serial == serial) {
                send(app, Input::Play(answer));
            }
        }),
        _ => {}
    }
}

pub(super) fn read_tally(app: &mut App) {
    let Some(venue) = &app.venue else { return };
    let (owner, post) = (venue.people[0].id, app.workers.post());
    let deliver = move |tally: Result<_, _>| {
        post.send(move |app: &mut App| {
            if let Some(venue) = app.venue.as_mut().filter(|it| it.people[0].id == owner) {
                venue.tally = tally.unwrap_or_default();
            }
        });
    };
    (app.store).query(move |store| matches::tally(store, owner), deliver);
}

/// A victim here is told at the board. Attacks among others are told only to those who watch.
fn notify(app: &mut App, notice: Notice) {
    let Some(bout) = app.bout() else { return };
    let (people, time) = (bout.people(), bout.session.match_time());
    let victim = match notice {
        Notice::Hit { seat, .. } if people.contains(&seat) => Some(seat),
        Notice::Hit { by, .. } if !people.is_empty() && !people.contains(&by) => return,
        _ => None,
    };
    let name = |seat| match victim == Some(seat) {
        true => msg!("you"),
        false => bout.name(seat),
    };
    let cue = wording::notice(notice, bout.session.mode(), name);
    match (cue, victim.zip(app.venue.as_mut())) {
        (Cue::Say(blow), Some((seat, venue))) => {
            venue.arena.blows.insert(seat, (blow.clone(), time));
            app.notices.cue(Cue::Announce(blow));
        }
        (cue, _) => app.notices.cue(cue),
    }
}

fn take_note(app: &mut App, event: Event) {
    let serial = app.next_serial();
    let Some(venue) = &mut app.venue else { return };
    match event {
        Event::Entered if matches!(app.navigation.screen, Screen::Rooms(_)) => {
            app.navigation.go_to(Screen::Versus);
        }
        Event::Entered => app.notices.say(msg!("You are back in the room.")),
        Event::Interrupted => {}
        Event::News(news) => {
            let entrants = venue.lobby().map(|it| it.entrants()).unwrap_or_default();
            app.notices.say(rooms::news(&news, &entrants));
            if matches!(news.deed, Deed::Joined | Deed::Said(_)) {
                app.sound(Sound::Select);
            }
        }
        Event::Photo(jpeg) => {
            (venue.arena.photo, venue.unread_photo) = (None, Some(jpeg));
            read_photo(app);
        }
        Event::Round(number, code) => {
            (venue.round, venue.arena.serial) = (number - 1, serial);
            venue.arena.blows.clear();
            (venue.people.iter()).for_each(|it| app.store.mark_seen(it.id, code));
            app.navigation.go_to(Screen::Versus);
        }
        Event::Played(played, yours) | Event::GivenUp(played, yours) => keep(app, &played, &yours),
        Event::Parted(why) if venue.bout().is_some() => app.notices.say(why.into()),
        Event::Parted(why) => turn_back(app, why),
    }
}

fn keep(app: &mut App, played: &Match, yours: &[usize]) {
    let Some(venue) = &app.venue else { return };
    let here = venue.profiles_in(played, yours);
    for (seat, &profile) in here.iter().enumerate() {
        // Where two play as Guest, the match is kept once, from the first one's seat.
        if let Some(id) = profile.filter(|_| !here[..seat].contains(&profile)) {
            let keep =
                |store: &StoreHandle| store.keep_match(id, seat, played.clone(), here.clone());
            achievements::watch(app, id, keep, move |app, gained| {
                let own = gained.into_iter().filter(|_| app.profile.id == id);
                for achievement in own.collect::<Vec<_>>() {
                    app.notices
                        .say(msg!("New achievement: {}", achievement.name));
                }
            });
        }
    }
    read_tally(app);
}

fn read_photo(app: &mut App) {
    let Some(venue) = app.venue.as_mut().filter(|it| !it.is_reading_photo) else {
        return;
    };
    let Some(jpeg) = venue.unread_photo.take() else {
        return;
    };
    venue.is_reading_photo = true;
    let serial = venue.serial;
    let read = move || images::from_travel(&jpeg);
    app.workers.run(Worker::Albums, read, move |app, photo| {
        if let Some(venue) = app.venue.as_mut().filter(|it| it.serial == serial) {
            let latest = photo.filter(|_| venue.unread_photo.is_none());
            venue.arena.photo = latest.map(|it| Scene::Photo(it.into()));
            venue.is_reading_photo = false;
            read_photo(app);
        }
    });
}

/// To the list of rooms, with the reason.
fn turn_back(app: &mut App, why: Parting) {
    let mut list = match &mut app.navigation.screen {
        Screen::Rooms(list) => std::mem::take(list),
        _ => RoomList::default(),
    };
    if list.is_launched {
        app.refusal = Some(why.into());
    }
    let problem = match why {
        Parting::Refused(Refusal::WrongCode | Refusal::Wait(_)) => &mut list.code_problem,
        _ => &mut list.address_problem,
    };
    (*problem, list.is_calling) = (Some(Message::from(why)), false);
    app.navigation.go_to(Screen::Rooms(list));
    app.venue = None;
}
