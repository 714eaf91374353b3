//! What a room tells the local network about itself, and the list of the rooms heard of.

use std::net::{IpAddr, SocketAddr};

use mdns_sd::ResolvedService;

use super::address::{for_showing, is_one_computer};
use crate::formats::text::clean;
use crate::room::{Lobby, PROTOCOL};

pub const MOST_ROOMS: usize = 32;
/// In code points, so that it always fits in the 255 bytes of a TXT string.
const LONGEST_NAME: usize = 32;
const MOST_ADDRESSES: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    /// The hosting player's. It may be empty.
    pub host_name: String,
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
    pub fn of(host_name: &str, lobby: &Lobby) -> Self {
        Self {
            host_name: host_name.to_owned(),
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
        ("name", shown(&listing.host_name)),
        ("taken", listing.seats_taken.to_string()),
        ("seats", listing.seats.to_string()),
        ("playing", listing.is_playing.to_string()),
        ("revision", revision.to_string()),
    ]
}

/// Nothing if it is malformed.
pub fn found(service: &ResolvedService) -> Option<Found> {
    let value = |key| str::from_utf8(service.get_property_val(key)??).ok();
    let listing = Listing {
        host_name: shown(value("name")?),
        seats_taken: value("taken")?.parse().ok()?,
        seats: value("seats")?.parse().ok()?,
        is_playing: value("playing")?.parse().ok()?,
    };
    let protocol = value("protocol")?.parse().ok()?;
    let ips = service.get_addresses_v4().into_iter().map(IpAddr::V4);
    let addresses: Vec<_> = (for_showing(ips.filter(|ip| is_one_computer(*ip))).into_iter())
        .take(MOST_ADDRESSES)
        .map(|ip| SocketAddr::new(ip, service.port))
        .collect();
    let has_seats = listing.seats > 0 && listing.seats_taken <= listing.seats;
    (has_seats && service.port != 0 && !addresses.is_empty()).then_some(Found {
        listing,
        protocol,
        addresses,
    })
}

fn shown(name: &str) -> String {
    let start: String = clean(name).trim().chars().take(LONGEST_NAME).collect();
    start.trim_end().into()
}

/// By instance name, in the order of finding, so that a new room moves no other.
#[derive(Default)]
pub struct Rooms(Vec<(String, Found)>);

impl Rooms {
    /// Takes the latest word of a room, or `None` if it is gone. Returns the list if it changed.
    pub fn note(&mut self, instance: String, room: Option<Found>) -> Option<Vec<Found>> {
        let place = self.0.iter().position(|(known, _)| *known == instance);
        match (place, room) {
            (Some(place), Some(room)) if self.0[place].1 != room => self.0[place].1 = room,
            (Some(place), None) => drop(self.0.remove(place)),
            (None, Some(room)) if self.0.len() < MOST_ROOMS => self.0.push((instance, room)),
            _ => return None,
        }
        Some(self.0.iter().map(|(_, room)| room.clone()).collect())
    }
}
