//! Addresses and announcements. Nothing here sends a packet.

use std::io::ErrorKind;
use std::net::{Ipv4Addr, SocketAddr};
use std::time::Duration;

use mdns_sd::ServiceInfo;

use crate::net::adapters::{Adapter, ranked};
use crate::net::calling::get_through;
use crate::net::discovery::{SERVICE, service};
use crate::net::listing::{MOST_ROOMS, Rooms, found, txt};
use crate::net::{Announcement, Found, Listing, resolve};
use crate::room::{PROTOCOL, Unanswered};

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

/// Each is `name=address`, and then any of `default`, `down` and `p2p`.
fn machine(adapters: &str) -> Vec<Adapter> {
    let adapter = |text: &str| {
        let (name, rest) = text.split_once('=').unwrap();
        Adapter {
            name: name.into(),
            ip: rest.split(' ').next().unwrap().parse().unwrap(),
            netmask: Ipv4Addr::new(255, 255, 255, 0),
            is_up: !rest.contains("down"),
            is_point_to_point: rest.contains("p2p"),
            is_default: rest.contains("default"),
        }
    };
    ranked(adapters.split(", ").map(adapter).collect())
}

#[test]
fn the_address_shown_is_the_one_that_the_home_network_can_reach() {
    for (adapters, shown) in [
        ("virbr0=192.168.122.1, docker0=172.17.0.1, wlan0=192.168.178.20 default", "wlan0"),
        ("virbr0=192.168.122.1, eth0=10.0.0.7", "eth0"),
        ("virbr0=192.168.122.1, eth0=203.0.113.5", "eth0"),
        ("vboxnet0=192.168.56.1, eth0=169.254.0.9", "eth0"),
        ("Ethernet 2=192.168.56.1, WLAN=192.168.101.4", "WLAN"),
        ("vEthernet (WSL)=172.20.0.1, vEthernet (Home)=192.168.1.9 default", "vEthernet (Home)"),
        ("utun3=10.8.0.2 default p2p, bridge100=192.168.64.1, en0=192.168.71.5", "en0"),
        ("OpenVPN TAP=10.8.0.6 default, Wi-Fi=192.168.1.5", "Wi-Fi"),
        ("Meta=198.18.0.1 default, 以太网=192.168.31.7", "以太网"),
        ("eth0=192.168.0.2 down, br-1a2b=172.18.0.1, wlx001122=192.168.1.2", "wlx001122"),
        ("eth0=10.0.0.7, wlan0=192.168.1.2 default", "wlan0"),
        ("ppp0=100.70.0.2 default p2p, eth1=192.168.0.1", "eth1"),
    ] {
        assert_eq!(machine(adapters)[0].name, shown, "{adapters}");
    }
}

#[test]
fn a_room_is_listed_by_its_address_on_the_seekers_own_network() {
    let ips = "10.0.0.5,192.168.122.1,192.168.178.20";
    let record = txt(&listing(1), 0);
    let room = ServiceInfo::new(SERVICE, "room", "room.local.", ips, 5000, &record[..]).unwrap();
    let own = machine("virbr0=192.168.122.1, wlan0=192.168.178.33");
    let listed = found(&room.as_resolved_service(), &own).unwrap().addresses;
    let ips: Vec<_> = listed.iter().map(|it| it.ip().to_string()).collect();
    assert_eq!(ips, ["192.168.178.20", "192.168.122.1", "10.0.0.5"]);
}

#[test]
fn a_call_is_made_again_only_while_the_system_may_be_asking_for_permission() {
    use ErrorKind::{ConnectionRefused, HostUnreachable, NetworkUnreachable, TimedOut};
    let room: SocketAddr = ROOM.parse().unwrap();
    let call = |seconds, errors: &[ErrorKind]| {
        let mut errors = errors.iter();
        let connect = |_| errors.next().map_or(Ok(()), |&kind| Err(kind.into()));
        get_through(&[room], Duration::from_secs(seconds), || true, connect).err()
    };
    assert_eq!(call(600, &[HostUnreachable, HostUnreachable]), None);
    assert_eq!(call(0, &[HostUnreachable]), Some(Unanswered::Silent));
    assert_eq!(call(600, &[HostUnreachable, TimedOut]), Some(Unanswered::Silent));
    assert_eq!(call(600, &[ConnectionRefused]), Some(Unanswered::Refused));
    assert_eq!(call(600, &[NetworkUnreachable]), Some(Unanswered::NoRoute));
}

fn listing(seats_taken: u8) -> Listing {
    Listing { seats_taken, seats: 4, is_playing: true }
}

fn heard(address: &str, txt: &[(&str, String)]) -> Option<Found> {
    found(&service("room", address.parse().unwrap(), txt).unwrap().as_resolved_service(), &[])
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
