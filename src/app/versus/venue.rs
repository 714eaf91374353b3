//! The room that this window is in, with its sockets and the profiles that play here.

use std::sync::Arc;

use super::{Arena, Bout};
use crate::game::versus::Match;
use crate::net::{Announcement, Listing, Sockets};
use crate::room::{Lobby, Presence, Room};
use crate::store::{Profile, ProfileId, Tally};

pub struct Venue {
    pub room: Room,
    /// One or two, in the order of their seats.
    pub people: Vec<Profile>,
    /// Of the first of them.
    pub tally: Tally,
    /// For the host of an open room to read out.
    pub address: String,
    pub(super) serial: u64,
    pub(super) arena: Arena,
    /// Of the latest round, counted from 0.
    pub(super) round: usize,
    pub(super) sockets: Option<Sockets>,
    pub(super) announcement: Option<Announcement>,
    /// The key of the photo that was last chosen, and its file as it travels.
    pub(super) jpeg: Option<(String, Arc<[u8]>)>,
    /// One photo is decoded at a time, and only the latest waits behind it.
    pub(super) is_reading_photo: bool,
    pub(super) unread_photo: Option<Arc<[u8]>>,
}

/// What leaving would cost, so that the player is asked first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stake {
    pub has_match: bool,
    pub has_guests: bool,
}

impl Venue {
    pub(super) fn new(serial: u64, room: Room, profile: Profile) -> Self {
        Self {
            room,
            people: vec![profile],
            tally: Tally::default(),
            address: String::new(),
            serial,
            arena: Arena::default(),
            round: 0,
            sockets: None,
            announcement: None,
            jpeg: None,
            is_reading_photo: false,
            unread_photo: None,
        }
    }

    pub fn lobby(&self) -> Option<&Lobby> {
        self.room.guest().lobby.as_ref()
    }

    /// The round that is being played, or whose places are showing.
    pub fn bout(&self) -> Option<Bout<'_>> {
        let guest = self.room.guest();
        Some(Bout {
            session: guest.session()?,
            played: self.played()?,
            round: self.round,
            arena: &self.arena,
        })
    }

    /// Whether other machines are in the room, or can come in.
    pub fn is_shared(&self) -> bool {
        !self.room.is_private() && self.room.guest().parting.is_none()
    }

    /// Whether the player must leave it on purpose, and cannot just wander off.
    pub fn is_binding(&self) -> bool {
        self.is_shared() || self.room.guest().is_running() || self.goes_on()
    }

    /// Whether the game, the rules and the chairs can be changed from here.
    pub fn can_arrange(&self) -> bool {
        self.room.is_host() && self.played().is_none()
    }

    /// Whether the next round, or a new match, can be started from here.
    pub fn can_start(&self) -> bool {
        let is_ready = self.goes_on() || self.lobby().is_some_and(|it| it.unready().is_none());
        self.room.is_host() && !self.room.guest().is_running() && is_ready
    }

    pub fn can_adjourn(&self) -> bool {
        self.room.is_host() && self.played().is_some_and(Match::is_decided)
    }

    pub fn can_add_person(&self) -> bool {
        let has_chair = |lobby: &Lobby| lobby.chairs.len() < lobby.most_chairs;
        self.can_arrange() && self.people.len() < 2 && self.lobby().is_some_and(has_chair)
    }

    /// `None` if nobody would mind.
    pub fn stake(&self) -> Option<Stake> {
        let (guest, lobby) = (self.room.guest(), self.lobby()?);
        let mut others = lobby.chairs.iter().filter(|chair| !chair.is_yours);
        let has_others = lobby.spectators > 0 || others.any(|it| it.presence != Presence::Gone);
        let stake = Stake {
            has_match: self.goes_on() && guest.has_played(),
            has_guests: self.room.is_host() && has_others,
        };
        let is_guest = self.is_shared() && !self.room.is_host();
        (stake.has_match || stake.has_guests || is_guest).then_some(stake)
    }

    /// For each seat of a match, the profile that sits there at this screen.
    pub(super) fn profiles_in(&self, played: &Match, yours: &[usize]) -> Vec<Option<ProfileId>> {
        let mut people = self.people.iter().map(|profile| profile.id);
        let seats = played.lineup.entrants.iter().enumerate();
        let is_here = seats.map(|(seat, entrant)| entrant.bot.is_none() && yours.contains(&seat));
        is_here.map(|it| it.then(|| people.next())?).collect()
    }

    pub(super) fn listing(&self) -> Option<Listing> {
        Some(Listing::of(self.lobby()?))
    }

    fn played(&self) -> Option<&Match> {
        let is_playing = self.lobby()?.is_playing;
        self.room.guest().played.as_ref().filter(|_| is_playing)
    }

    /// Whether a match has begun, and has more to come.
    fn goes_on(&self) -> bool {
        self.room.guest().parting.is_none() && self.played().is_some_and(|it| !it.is_decided())
    }
}
