//! Addresses and announcements. Nothing here sends a packet.

use std::net::IpAddr;

use crate::net::address::for_showing;
use crate::net::discovery::service;
use crate::net::listing::{MOST_ROOMS, Rooms, found, txt};
use crate::net::{Announcement, Found, Listing, resolve};
use crate::room::PROTOCOL;

#[test]
fn addresses_are_read_as_people_type_them() {
    for (typed, meant) in [
        (" 192.168.1.20\n", "192.168.1.20:27474"),
        ("192.168.1.20 : 80", "192.168.1.20:80"),
        ("　１９２。１６８．１。２０：５０００", "192.168.1.20:5000"),
        ("::1", "[::1]:27474"),
        ("[::1]", "[::1]:27474"),
        ("【fd00::2】：9", "[fd00::2]:9"),
        ("fe80::1%3", "[fe80::1%3]:27474"),
        ("localhost", "127.0.0.1:27474"),
        ("localhost:65535", "127.0.0.1:65535"),
    ] {
        assert_eq!(resolve(typed).unwrap()[0].to_string(), meant);
    }
}

#[test]
fn a_bad_address_is_quoted_with_its_fault() {
    let check = |fault: &str, all: &[&str]| {
        for typed in all {
            let message = resolve(typed).unwrap_err().to_string();
            assert!(message.contains(fault) && message.contains(typed), "{message}");
        }
    };
    check("Type the host's address", &["", " "]);
    check("is not an address", &["192.168.1", "1.2.3.256", "1.2.3.010", "123456", ":80"]);
    check("is not an address", &["[::1", "[::1]80", "1:2:3", "a b", "http://1.2.3.4", "."]);
    check("from 1 to 65535", &["1.2.3.4:0", "1.2.3.4:65536", "[::1]:x", "1.2.3.4:"]);
    check("one computer", &["0.0.0.0", "::", "224.0.0.251", "255.255.255.255"]);
    assert!(resolve(&"a".repeat(10_000)).unwrap_err().to_string().len() < 200);
}

#[test]
fn private_addresses_are_shown_first() {
    let ips = |list: &str| list.split(' ').map(|ip| ip.parse().unwrap()).collect::<Vec<IpAddr>>();
    let all = ips("169.254.0.9 127.0.0.1 203.0.113.5 172.17.0.1 fd00::2 10.0.0.2 192.168.1.2");
    let shown = ips("192.168.1.2 10.0.0.2 172.17.0.1 203.0.113.5 169.254.0.9");
    assert_eq!(for_showing(all.into_iter()), shown);
}

fn listing(seats_taken: u8) -> Listing {
    Listing { seats_taken, seats: 4, is_playing: true }
}

fn heard(address: &str, txt: &[(&str, String)]) -> Option<Found> {
    found(&service("room", address.parse().unwrap(), txt).unwrap().as_resolved_service())
}

const ROOM: &str = "192.0.2.1:5000";

#[test]
fn a_listing_survives_its_txt_record_which_names_nobody() {
    let room =
        Found { listing: listing(2), protocol: PROTOCOL, addresses: vec![ROOM.parse().unwrap()] };
    let record = txt(&room.listing, 7);
    assert_eq!(heard(ROOM, &record), Some(room));
    assert_eq!(
        record.map(|(key, value)| format!("{key}={value}")).join(" "),
        format!("protocol={PROTOCOL} taken=2 seats=4 playing=true revision=7 name=")
    );
}

#[test]
fn a_malformed_announcement_is_skipped() {
    let good = txt(&listing(2), 0);
    for missing in 0..4 {
        let mut record = good.to_vec();
        record.remove(missing);
        assert_eq!(heard(ROOM, &record), None);
    }
    for (place, value) in [(0, "-1"), (1, "5"), (1, ""), (2, "0"), (2, "256"), (3, "maybe")] {
        let mut record = good.clone();
        record[place].1 = value.into();
        assert_eq!(heard(ROOM, &record), None, "{record:?}");
    }
    for address in ["192.0.2.1:0", "127.0.0.1:5000", "224.0.0.1:5000"] {
        assert_eq!(heard(address, &good), None);
    }
}

#[test]
fn rooms_keep_their_order_and_are_only_so_many() {
    let room = |taken| heard(ROOM, &txt(&listing(taken), 0));
    let mut rooms = Rooms::default();
    let mut note = |instance: &str, room| {
        rooms.note(instance.into(), room).then(|| {
            let list = rooms.list().into_iter();
            list.map(|room| room.listing.seats_taken).collect::<Vec<_>>()
        })
    };
    assert_eq!(note("2", room(2)).unwrap(), [2]);
    assert_eq!(note("1", room(1)).unwrap(), [2, 1]);
    assert_eq!(note("1", room(1)), None);
    assert_eq!(note("2", room(3)).unwrap(), [3, 1]);
    assert_eq!(note("2", None).unwrap(), [1]);
    assert_eq!(note("2", None), None);
    let added = (100..200).filter_map(|n| note(&n.to_string(), room(0)));
    assert_eq!(added.last().unwrap().len(), MOST_ROOMS);
}

#[test]
fn a_room_on_loopback_is_not_announced() {
    for address in ["127.0.0.1:5000", "127.9.9.9:5000", "[::1]:5000", "[::ffff:127.0.0.1]:5000"] {
        let started = Announcement::start(address.parse().unwrap(), &listing(2));
        assert!(started.unwrap().is_none());
    }
}
