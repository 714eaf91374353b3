//! What a room tells the local network about itself, and the list of the rooms heard of.

use std::net::SocketAddr;

use mdns_sd::ResolvedService;

use super::adapters::Adapter;
use super::address::is_one_computer;
use crate::room::{Lobby, PROTOCOL};

pub const MOST_ROOMS: usize = 32;
const MOST_ADDRESSES: usize = 8;

/// Anyone on the network can read it, so it names nobody. A room is known by its address, which
/// the host's screen shows beside the code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    pub seats_taken: u8,
    pub seats: u8,
    pub is_playing: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    pub listing: Listing,
    pub protocol: u32,
    pub addresses: Vec<SocketAddr>,
}

impl Listing {
    pub fn of(lobby: &Lobby) -> Self {
        Self {
            seats_taken: lobby.chairs.len() as u8,
            seats: lobby.most_chairs as u8,
            is_playing: lobby.is_playing,
        }
    }
}

/// The revision makes each record new: a browser that still holds an equal one would not report it.
pub fn txt(listing: &Listing, revision: u32) -> [(&'static str, String); 6] {
    [
        ("protocol", PROTOCOL.to_string()),
        ("taken", listing.seats_taken.to_string()),
        ("seats", listing.seats.to_string()),
        ("playing", listing.is_playing.to_string()),
        ("revision", revision.to_string()),
        // Without it, protocol 1 would hide the room and not say who must update.
        ("name", String::new()),
    ]
}

/// The room that a service describes, unless its record is malformed. Its addresses are in the
/// order of this machine's adapters that lead to them.
pub fn found(service: &ResolvedService, own: &[Adapter]) -> Option<Found> {
    let value = |key| str::from_utf8(service.get_property_val(key)??).ok();
    let listing = Listing {
        seats_taken: value("taken")?.parse().ok()?,
        seats: value("seats")?.parse().ok()?,
        is_playing: value("playing")?.parse().ok()?,
    };
    let protocol = value("protocol")?.parse().ok()?;
    let mut ips = Vec::from_iter(service.get_addresses_v4());
    ips.retain(|&ip| is_one_computer(ip.into()) && !ip.is_loopback());
    ips.sort_by_key(|&ip| (own.iter().take_while(|it| !it.is_on_network_of(ip)).count(), ip));
    let addresses: Vec<_> =
        ips.into_iter().take(MOST_ADDRESSES).map(|ip| (ip, service.port).into()).collect();
    let has_seats = listing.seats > 0 && listing.seats_taken <= listing.seats;
    let is_reachable = service.port != 0 && !addresses.is_empty();
    (has_seats && is_reachable).then_some(Found { listing, protocol, addresses })
}

/// By instance name, in the order of finding, so that a new room moves no other.
#[derive(Default)]
pub struct Rooms(Vec<(String, Found)>);

impl Rooms {
    /// Takes the latest word of a room, or `None` if it is gone. Says whether the list changed.
    pub fn note(&mut self, instance: String, room: Option<Found>) -> bool {
        let place = self.0.iter().position(|(known, _)| *known == instance);
        match (place, room) {
            (Some(place), Some(room)) if self.0[place].1 != room => self.0[place].1 = room,
            (Some(place), None) => drop(self.0.remove(place)),
            (None, Some(room)) if self.0.len() < MOST_ROOMS => self.0.push((instance, room)),
            _ => return false,
        }
        true
    }

    pub fn list(&self) -> Vec<Found> {
        self.0.iter().map(|(_, room)| room.clone()).collect()
    }
}
