//! Who gets into a room, and what a stranger's bytes can do to it.

use linkslide::internals::game::versus::{Entrant, MatchRules};
use linkslide::internals::i18n::Message;
use linkslide::internals::room::{
    Connection, Deed, Effect, Event, Incoming, Input, Order, Outgoing, Parting, Phrase, Presence,
    Refusal, Room, RoomCode,
};
use linkslide::internals::session::Moment;
use serde_json::json;

use super::network::{CODE, HOST, Network};

fn lobby() -> Network {
    Network::new(1, None, Some("versus-01-7"), MatchRules::default())
}

fn enter(network: &mut Network, code: &str, name: &str) -> usize {
    let guest = network.join(code, Entrant::person(name), None);
    network.wait(200);
    guest
}

fn parting(network: &Network, guest: usize) -> Option<Parting> {
    network.machines[guest].room.guest().parting
}

fn names(network: &Network, machine: usize) -> Vec<String> {
    let lobby = network.machines[machine]
        .room
        .guest()
        .lobby
        .as_ref()
        .unwrap();
    lobby.entrants().into_iter().map(|it| it.name).collect()
}

#[test]
fn five_wrong_codes_make_that_address_wait_and_no_other() {
    let mut network = lobby();
    let knock = |network: &mut Network, code: &str| {
        let mut room = Room::join(
            start(),
            RoomCode::parse(code).unwrap(),
            Entrant::person("Eve"),
            None,
            0,
        );
        let line = Connection(1_000_000 + network.now);
        let opened = Input::Net(Incoming::Opened(line, [10, 9, 9, 9].into()));
        let hello = sent(room.handle(start(), opened.clone())).remove(0);
        network.send(HOST, opened);
        network.send(HOST, Input::Net(Incoming::Message(line, hello)));
        network.wait(1_000);
        String::from_utf8(
            network
                .traffic
                .iter()
                .rfind(|it| it.1 != b"\"alive\"")
                .unwrap()
                .1
                .clone(),
        )
        .unwrap()
    };
    for _ in 0..5 {
        assert_eq!(knock(&mut network, "000000"), r#"{"refused":"wrong_code"}"#);
    }
    assert_eq!(knock(&mut network, CODE), r#"{"refused":{"wait":59}}"#);
    let ann = enter(&mut network, CODE, "Ann");
    assert_eq!(parting(&network, ann), None);
    network.wait(60_000);
    knock(&mut network, CODE);
    assert_eq!(names(&network, HOST), ["Ann", "Eve"]);
}

#[test]
fn a_wrong_code_is_told_so_and_the_host_never_sends_the_right_one() {
    let mut network = lobby();
    let (ann, eve) = (
        enter(&mut network, CODE, "Ann"),
        enter(&mut network, "654321", "Eve"),
    );
    assert_eq!(
        parting(&network, eve),
        Some(Parting::Refused(Refusal::WrongCode))
    );
    assert_eq!(names(&network, ann), ["Ann"]);
    let mut from_host = network.traffic.iter().filter(|it| it.0 == HOST);
    assert!(!from_host.any(|it| String::from_utf8_lossy(&it.1).contains(CODE)));
}

#[test]
fn a_removed_player_is_told_and_the_old_code_no_longer_works() {
    let mut network = lobby();
    let bo = enter(&mut network, CODE, "Bo");
    network.order(Order::Remove(0));
    let again = enter(&mut network, CODE, "Bo");
    assert_eq!(
        parting(&network, bo),
        Some(Parting::Refused(Refusal::Removed))
    );
    assert_eq!(
        parting(&network, again),
        Some(Parting::Refused(Refusal::WrongCode))
    );
}

#[test]
fn a_full_room_takes_eight_spectators_and_seats_the_first_when_it_can() {
    let mut network = lobby();
    let guests: Vec<_> = (0..15)
        .map(|it| enter(&mut network, CODE, &it.to_string()))
        .collect();
    assert_eq!(parting(&network, guests[13]), None);
    assert_eq!(
        parting(&network, guests[14]),
        Some(Parting::Refused(Refusal::Full))
    );
    network.send(guests[2], Input::Leave);
    network.wait(200);
    assert_eq!(names(&network, guests[13]), ["0", "1", "3", "4", "5", "6"]);
}

#[test]
fn another_version_says_who_must_update() {
    let mut network = lobby();
    let line = Connection(99);
    network.send(
        HOST,
        Input::Net(Incoming::Opened(line, [10, 9, 9, 9].into())),
    );
    let hello = json!({"linkslide_room": 2, "anything": []}).to_string();
    network.send(HOST, Input::Net(Incoming::Message(line, hello.into())));
    assert_eq!(
        network.traffic.last().unwrap().1,
        br#"{"linkslide_room":1}"#
    );

    for (version, advice) in [(2, "You must update"), (0, "Its host must update")] {
        let mut room = Room::join(
            start(),
            RoomCode::parse(CODE).unwrap(),
            Entrant::default(),
            None,
            0,
        );
        room.handle(
            start(),
            Input::Net(Incoming::Opened(line, [10, 0, 0, 0].into())),
        );
        let answer = json!({"linkslide_room": version}).to_string();
        room.handle(start(), Input::Net(Incoming::Message(line, answer.into())));
        let told = Message::from(room.guest().parting.unwrap()).to_string();
        assert!(told.contains(advice), "{told}");
    }
}

#[test]
fn a_name_from_outside_is_plain_short_text() {
    let mut network = lobby();
    let name = format!("\u{202e}{{0}}\u{1b}[2J\n{}", "x".repeat(500));
    network.join(
        CODE,
        Entrant {
            name,
            ..Entrant::default()
        },
        None,
    );
    network.wait(200);
    assert_eq!(
        names(&network, HOST),
        [format!("{{0}} [2J {}…", "x".repeat(32))]
    );
}

#[test]
fn phrases_reach_everyone_but_not_in_a_flood() {
    let mut network = lobby();
    let (ann, bo) = (
        enter(&mut network, CODE, "Ann"),
        enter(&mut network, CODE, "Bo"),
    );
    (0..20).for_each(|_| network.send(ann, Input::Say(Phrase::GoodLuck)));
    network.wait(200);
    let is_said =
        |it: &&Event| matches!(it, Event::News(news) if news.deed == Deed::Said(Phrase::GoodLuck));
    for machine in [HOST, ann, bo] {
        assert_eq!(
            network.machines[machine]
                .events
                .iter()
                .filter(is_said)
                .count(),
            1
        );
    }
}

#[test]
fn silence_keeps_a_chair_for_thirty_seconds_and_then_frees_it() {
    let mut network = lobby();
    let (ann, bo) = (
        enter(&mut network, CODE, "Ann"),
        enter(&mut network, CODE, "Bo"),
    );
    network.machines[ann].is_stopped = true;
    network.wait(34_000);
    let lobby = network.machines[bo].room.guest().lobby.as_ref().unwrap();
    assert_eq!(lobby.chairs[0].presence, Presence::Away);
    network.wait(2_000);
    assert_eq!(names(&network, bo), ["Bo"]);
}

/// Real messages with a few bytes changed get far deeper than noise does.
#[test]
fn garbled_messages_either_way_harm_no_other_player() {
    let seat_three = |seed| {
        let mut network = Network::new(seed, Some(3), Some("versus-01-7"), MatchRules::default());
        let guests = [0; 3].map(|_| network.join(CODE, Entrant::bot(5), Some(150)));
        (network, guests)
    };
    let (mut clean, _) = seat_three(0);
    clean.finish();
    for seed in 0..12 {
        let (mut network, [ann, bo, noisy]) = seat_three(seed % 2);
        network.wait(3_000);
        for _ in 0..40 {
            let (from, mut bytes) = clean.traffic[clean.dice.below(clean.traffic.len())].clone();
            let digits: Vec<_> = (0..bytes.len())
                .filter(|&at| bytes[at].is_ascii_digit())
                .collect();
            match digits.len() {
                0 => bytes.reverse(),
                count => bytes[digits[clean.dice.below(count)]] = b'0' + clean.dice.below(10) as u8,
            }
            network.forge(if from == HOST { HOST } else { noisy }, noisy, &bytes);
            network.wait(100);
        }
        network.finish();
        assert_eq!(
            (parting(&network, ann), parting(&network, bo)),
            (None, None)
        );
        assert_eq!(network.played(ann).rounds, network.played(HOST).rounds);
        assert_eq!(network.played(bo).verify(), Ok(()));
    }
}

fn start() -> Moment {
    Moment {
        steady: 0,
        wall: Default::default(),
    }
}

fn sent(effects: Vec<Effect>) -> Vec<Vec<u8>> {
    let bytes = effects.into_iter().filter_map(|effect| match effect {
        Effect::Net(Outgoing::Send(_, bytes)) => Some(bytes.to_vec()),
        _ => None,
    });
    bytes.collect()
}
