//! Setting up a match: who sits where, the rules, and whether other machines may join.

use std::io::ErrorKind;
use std::net::SocketAddr;

use super::{Connection, RoomScreen};
use crate::app::dialogs::grown_up;
use crate::app::dialogs::profiles::ProfilesDialog;
use crate::app::screens::history::HistoryScreen;
use crate::app::screens::match_replay::MatchReplayScreen;
use crate::app::screens::play::{SeatInMatch, watching};
use crate::app::screens::room_list::RoomListScreen;
use crate::app::start::{self, StartedBy};
use crate::app::{Context, Go};
use crate::explain::{network, rooms};
use crate::game::versus::{Entrant, Lineup, MatchRules};
use crate::game::{MAPS, Mode, modes};
use crate::i18n::{Message, msg};
use crate::net::{self, Announcement, Listing, Sockets};
use crate::room::{Choice, Lobby, Order, RoomCode};
use crate::store::{Profile, ProfileId, Store, matches};

/// Of a newcomer's first rival.
const FIRST_STRENGTH: u8 = 2;
const BEST_OF: [u8; 3] = [1, 3, 5];

impl RoomScreen {
    /// Ready to play, with the bots and rules of the profile's last match.
    pub(super) fn seat_as_last_time(&self, cx: &Context<Self>) {
        cx.read(last_lineup).wait(|room, cx, last| {
            let (mut me, mut bots) = (Entrant::person(&cx.profile.name), Vec::new());
            if let Some((Lineup { entrants, rules, .. }, seat)) = last {
                me.handicap = entrants.get(seat).map_or(me.handicap, |it| it.handicap);
                bots.extend(entrants.iter().filter_map(|entrant| entrant.bot));
                let rules = MatchRules {
                    items: rules.items,
                    is_even: rules.is_even,
                    rounds: if BEST_OF.contains(&rules.rounds) { rules.rounds } else { 1 },
                    ..MatchRules::default()
                };
                room.order(cx, Order::Rule(rules));
            }
            bots.extend(bots.is_empty().then_some(FIRST_STRENGTH));
            for entrant in [me].into_iter().chain(bots.into_iter().map(Entrant::bot)) {
                room.order(cx, Order::Add(entrant));
            }
            if let Some(mode) = room.to_share {
                room.offer_to_share(cx, mode);
            }
        });
    }

    /// The profile that is logged in may get another name or portrait meanwhile.
    pub(super) fn follow_profile(&mut self, cx: &mut Context<Self>) {
        if self.people[0].id == cx.profile.id && self.people[0] != cx.profile {
            self.people[0] = cx.profile.clone();
            let name = Entrant::person(&cx.profile.name).name;
            self.change_chair(cx, 0, |entrant| entrant.name = name);
        }
    }

    /// As strong as the last one.
    pub fn add_bot(&mut self, cx: &mut Context<Self>) {
        let chairs = self.lobby().into_iter().flat_map(|lobby| &lobby.chairs);
        let last = chairs.rev().find_map(|chair| chair.entrant.bot);
        self.order(cx, Order::Add(Entrant::bot(last.unwrap_or(FIRST_STRENGTH))));
    }

    pub fn can_add_person(&self) -> bool {
        let has_chair = |lobby: &Lobby| {
            lobby.chairs.len() < lobby.most_chairs
                && (lobby.sharing.is_some() || self.people.len() < 2)
        };
        self.can_arrange() && self.lobby().is_some_and(has_chair)
    }

    /// For another player at this screen.
    pub fn ask_who_else_plays(&self, cx: &Context<Self>) -> Go {
        Go::push(ProfilesDialog::seating(cx.callback(|room, cx, profile: Profile| {
            if room.can_add_person() {
                let entrant = Entrant::person(&profile.name);
                room.people.push(profile);
                room.order(cx, Order::Add(entrant));
                room.measure_speeds(cx);
            }
            Go::Front
        })))
    }

    /// The first chair is the host's own, and stays.
    pub fn remove(&mut self, cx: &mut Context<Self>, place: usize) {
        let lobby = self.lobby().filter(|_| self.can_arrange() && place > 0);
        let Some(chair) = lobby.and_then(|it| it.chairs.get(place)) else {
            return;
        };
        if !chair.is_yours {
            cx.say(msg!("The room has a new code, so that they cannot come back."));
        } else if chair.entrant.bot.is_none() {
            let earlier = lobby.into_iter().flat_map(|it| &it.chairs[..place]);
            let person = earlier.filter(|it| it.is_yours && it.entrant.bot.is_none()).count();
            self.people.remove(person);
            self.measure_speeds(cx);
        }
        self.order(cx, Order::Remove(place));
    }

    pub fn change_chair(
        &mut self,
        cx: &mut Context<Self>,
        place: usize,
        change: impl FnOnce(&mut Entrant),
    ) {
        if let Some(mut chair) = self.lobby().and_then(|it| it.chairs.get(place)).cloned() {
            change(&mut chair.entrant);
            self.order(cx, Order::Change(place, chair.entrant));
        }
    }

    pub fn change_rules(&mut self, cx: &mut Context<Self>, change: impl FnOnce(&mut MatchRules)) {
        if let Some(mut rules) = self.lobby().map(|lobby| lobby.rules) {
            change(&mut rules);
            self.order(cx, Order::Rule(rules));
        }
    }

    /// Lets other machines join.
    pub fn open_room(&mut self, cx: &mut Context<Self>) -> Go {
        grown_up::guard(cx, Self::listen)
    }

    fn listen(&mut self, cx: &mut Context<Self>) -> Go {
        let Some(listing) = self.lobby().filter(|_| self.room().is_private()).map(Listing::of)
        else {
            return Go::Stay;
        };
        let usual = cx.desktop.room_address;
        if net::is_cut_off(usual) {
            cx.say(network::cut_off());
        }
        let listen = |address| Sockets::listen(address, Connection::waker(cx));
        let sockets = listen(usual).or_else(|error| match error.kind() {
            ErrorKind::AddrInUse => listen(SocketAddr::new(usual.ip(), 0)),
            _ => Err(error),
        });
        let sockets = match sockets {
            Ok(sockets) => sockets,
            Err(error) => return Go::problem(rooms::cannot_listen(usual, &error)),
        };
        let announcement = Announcement::start(sockets.address(), &listing);
        self.announcement = announcement.map_err(|why| cx.say(why)).unwrap_or_default();
        self.address = net::to_read_out(sockets.address());
        self.connection.sockets = Some(sockets);
        let code = RoomCode::random(&mut cx.desktop.dice);
        self.order(cx, Order::Open(code)).into()
    }

    pub fn shut_room(&mut self, cx: &mut Context<Self>) {
        if self.room().is_host() && self.is_shared() {
            self.order(cx, Order::Shut);
            (self.connection.sockets, self.announcement) = (None, None);
        }
    }

    /// Whether the chosen game is one of the maps, and nobody else is there or awaited.
    pub fn can_play_alone(&self) -> bool {
        let is_map =
            |it: &Choice| it.map().is_none_or(|it| it.code().mode.family() == &modes::VERSUS);
        !self.is_binding()
            && self.lobby().is_some_and(|it| {
                it.chairs.len() == 1 && it.sharing.is_none() && is_map(&it.choice)
            })
    }

    pub fn play_alone(&self, cx: &mut Context<Self>) {
        if let Some(lobby) = self.lobby().filter(|_| self.can_play_alone()) {
            let chosen = lobby.choice.map().map(|map| map.code().mode);
            let any = || Mode::versus(1 + cx.desktop.dice.below(MAPS.into()) as u8);
            let mode = chosen.unwrap_or_else(any);
            start::deal(cx, mode, StartedBy::Choice);
        }
    }

    pub fn find_rooms(&self, cx: &mut Context<Self>) -> Option<Go> {
        (!self.is_binding())
            .then(|| grown_up::guard(cx, |_, _| Go::push(RoomListScreen::default())))
    }

    /// The host may have started a round since the click.
    pub fn show_history(&self) -> Option<Go> {
        (!self.is_running()).then(|| Go::push(HistoryScreen::default()))
    }

    /// The host's next round would close a review, so a shared room has none.
    pub fn can_review(&self) -> bool {
        !self.is_binding() && self.round().is_some_and(|it| it.is_over())
    }

    pub fn review_round(&self, cx: &mut Context<Self>) -> Option<Go> {
        let round = self.round().filter(|_| self.can_review())?;
        let seat = round.people().first().copied().unwrap_or(0);
        let from = SeatInMatch { played: round.played.clone(), round: round.number, seat };
        Some(watching::review_seat(cx, from))
    }

    /// The match whose podium is showing.
    pub fn watch_match(&self, cx: &mut Context<Self>) -> Option<Go> {
        let played = self.played().filter(|it| it.is_decided() && !it.rounds.is_empty())?;
        let own_seat = self.round().and_then(|it| it.people().first().copied());
        Some(MatchReplayScreen::watch(cx, played.clone(), own_seat, 0))
    }
}

/// With the profile's seat in it.
fn last_lineup(store: &mut Store, me: ProfileId) -> Result<Option<(Lineup, usize)>, Message> {
    let last = matches::recent(store, me, 1)?.pop();
    Ok(last.and_then(|it| Some((matches::load(store, it.id).ok()?.lineup, it.seat))))
}
