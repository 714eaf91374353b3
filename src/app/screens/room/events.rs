//! What the room tells its screen.

use std::mem;
use std::sync::Arc;

use super::RoomScreen;
use crate::app::live::{Live, LiveRound, LiveScreen};
use crate::app::{Context, Go, Worker};
use crate::art::Scene;
use crate::explain::rooms;
use crate::game::achievements::Achievement;
use crate::game::versus::{Match, Story};
use crate::i18n::msg;
use crate::images;
use crate::room::{Activity, Effect, Event};
use crate::sound::Sound;
use crate::store::{Profile, ProfileId, StoreHandle, WayBack, matches};

impl RoomScreen {
    pub(super) fn take_effects(&mut self, cx: &mut Context<Self>, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Play(effect) if self.room().client().shared.is_some() => {
                    Self::show_shared(cx, effect)
                }
                Effect::Play(effect) => self.carry_out(cx, effect),
                Effect::Event(event) => self.take_event(cx, event),
                // The connection has sent it.
                Effect::Net(_) => {}
            }
        }
    }

    pub(super) fn read_tally(&self, cx: &Context<Self>) {
        let tally = cx.query(|store, me| matches::tally(store, me));
        tally.then(|room, _, tally| room.tally = tally.unwrap_or_default());
        // It reads every match, so it waits until a round's boards need the store no more.
        if !self.is_running() {
            self.read_standing(cx);
        }
    }

    fn take_event(&mut self, cx: &mut Context<Self>, event: Event) {
        match event {
            Event::Entered => {
                self.measure_speeds(cx);
                cx.say(msg!("You are back in the room."));
            }
            Event::Interrupted => {}
            Event::News(news) => {
                let entrants = self.lobby().map(|it| it.entrants()).unwrap_or_default();
                cx.say(rooms::news(&news, &entrants));
                if matches!(news.activity, Activity::Joined | Activity::Said(_)) {
                    cx.sound(Sound::Select);
                }
            }
            Event::Photo(jpeg) => self.decode_photo(cx, jpeg),
            Event::Round(number, _) => {
                let names = self.room().client().played.as_ref().map(LiveRound::names);
                (self.round_number, self.live) = (number - 1, Live::new(names.unwrap_or_default()));
                if let Some(deal) = self.room().client().session().map(|it| it.first().record()) {
                    self.people.iter().for_each(|it| cx.store.mark_seen(it.id, deal.unplayed()));
                }
                self.note_way_back(cx);
                self.lead(Go::Front);
            }
            Event::Played(played) => self.story = Story::of(&played, played.rounds.len() - 1),
            Event::Decided(_) => {}
            Event::Shared => {
                self.live = Live::default();
                self.note_way_back(cx);
                self.lead(Go::Front);
            }
            Event::SharedStep(step) => self.save_shared(cx, Some(step)),
            Event::SharedOver(record, seats) => self.keep_shared(cx, &record, seats),
            Event::Keep(played, yours) => {
                keep(cx, &self.people, &played, &yours);
                if played.is_decided() && !self.is_running() {
                    self.measure_speeds(cx);
                }
                self.read_tally(cx);
            }
            Event::Parted(why) => {
                self.note_way_back(cx);
                if self.round().is_none() && self.shared_board().is_none_or(|it| !it.is_over()) {
                    self.on_parting.iter().for_each(|list| list.send(why));
                    self.lead(Go::Front.and(Go::Pop));
                } else if self.round().is_none() {
                    self.lead(Go::Front);
                    cx.say(why);
                }
            }
        }
    }

    /// A guest has one for as long as the room keeps their place.
    pub(super) fn note_way_back(&self, cx: &Context<Self>) {
        let Some(sockets) = self.connection.sockets.as_ref().filter(|_| !self.room().is_host())
        else {
            return;
        };
        let (address, at) = (sockets.address(), cx.now.wall);
        let ticket = self.room().ticket().filter(|_| !self.room().is_done());
        let way = ticket.map(|ticket| WayBack { address, ticket, at });
        cx.store.set_way_back(self.people[0].id, way);
    }

    pub(super) fn lead(&mut self, go: Go) {
        self.next = mem::replace(&mut self.next, Go::Stay).and(go);
    }

    /// Of many that come at once, only the last is decoded, and no other is kept in memory.
    fn decode_photo(&mut self, cx: &Context<Self>, jpeg: Arc<[u8]>) {
        // A weak pointer to the bytes themselves would keep their memory.
        let jpeg = Arc::new(jpeg);
        let wanted = Arc::downgrade(&jpeg);
        (self.photo, self.unread_photo) = (None, Some(jpeg));
        let decode = cx.run(Worker::Albums, move || images::from_travel(&wanted.upgrade()?));
        decode.tied_to(self.decoding_photo.renew()).then(|room, _, photo| {
            (room.photo, room.unread_photo) = (photo.map(|it| Scene::Photo(it.into())), None);
        });
    }
}

/// `people` are those at this screen, and `yours` the seats that are played here.
pub(super) fn keep(cx: &Context<RoomScreen>, people: &[Profile], played: &Match, yours: &[usize]) {
    // For each seat, the profile that sits there at this screen.
    let mut people = people.iter().map(|profile| profile.id);
    let seats = played.lineup.entrants.iter().enumerate();
    let is_here = seats.map(|(seat, entrant)| entrant.bot.is_none() && yours.contains(&seat));
    let here: Vec<Option<ProfileId>> = is_here.map(|it| it.then(|| people.next())?).collect();
    for (seat, &profile) in here.iter().enumerate() {
        // Where two play as Guest, the match is kept once, from the first one's seat.
        let Some(id) = profile.filter(|_| !here[..seat].contains(&profile)) else {
            continue;
        };
        let announce = cx.later(move |services, gained: Vec<Achievement>| {
            let is_own = services.profile.id == id;
            for achievement in gained.into_iter().filter(|_| is_own) {
                services.say(msg!("New achievement: {}", achievement.name));
            }
        });
        let keep = |store: &StoreHandle| store.keep_match(id, seat, played.clone(), here.clone());
        cx.keep_result(id, keep, announce);
    }
}
