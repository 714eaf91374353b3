//! Who gets into a room, and what a stranger's bytes can do to it.

use linkslide::internals::game::versus::{Entrant, MatchRules};
use linkslide::internals::i18n::Message;
use linkslide::internals::room::{
    Activity, Event, Incoming, Input, Order, PROTOCOL, Parting, Phrase, Presence, Refusal,
};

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
    network.machines[guest].room.client().parting
}

fn names(network: &Network, machine: usize) -> Vec<String> {
    let lobby = network.machines[machine].room.client().lobby.as_ref().unwrap();
    lobby.entrants().into_iter().map(|it| it.name).collect()
}

#[test]
fn a_wrong_code_is_told_so_and_no_message_holds_the_right_one() {
    let mut network = lobby();
    let (ann, eve) = (enter(&mut network, CODE, "Ann"), enter(&mut network, "654321", "Eve"));
    assert_eq!(parting(&network, eve), Some(Parting::Refused(Refusal::WrongCode)));
    assert_eq!(names(&network, ann), ["Ann"]);
    let mut messages = network.traffic.iter();
    assert!(!messages.any(|it| String::from_utf8_lossy(&it.1).contains(CODE)));
}

#[test]
fn a_removed_player_is_told_and_the_old_code_no_longer_works() {
    let mut network = lobby();
    let bo = enter(&mut network, CODE, "Bo");
    network.order(Order::Remove(0));
    let again = enter(&mut network, CODE, "Bo");
    assert_eq!(parting(&network, bo), Some(Parting::Refused(Refusal::Removed)));
    assert_eq!(parting(&network, again), Some(Parting::Refused(Refusal::WrongCode)));
}

#[test]
fn a_full_room_takes_eight_spectators_and_seats_the_first_when_it_can() {
    let mut network = lobby();
    let guests: Vec<_> = (0..15).map(|it| enter(&mut network, CODE, &it.to_string())).collect();
    assert_eq!(parting(&network, guests[13]), None);
    assert_eq!(parting(&network, guests[14]), Some(Parting::Refused(Refusal::Full)));
    network.send(guests[2], Input::Leave);
    network.wait(200);
    assert_eq!(names(&network, guests[13]), ["0", "1", "3", "4", "5", "6"]);
}

#[test]
fn another_version_says_who_must_update() {
    let mut network = lobby();
    for (version, advice) in
        [(PROTOCOL + 1, "You must update"), (PROTOCOL - 1, "Its host must update")]
    {
        let guest = network.join(CODE, Entrant::default(), None);
        network.send(guest, Input::Net(Incoming::OtherVersion(version)));
        let told = Message::from(parting(&network, guest).unwrap()).to_string();
        assert!(told.contains(advice), "{told}");
    }
}

#[test]
fn of_a_flood_of_photos_a_guest_takes_one_a_second_and_ends_with_the_last() {
    let mut network = lobby();
    let ann = enter(&mut network, CODE, "Ann");
    for number in 0..=250 {
        network.order(Order::Photo([number].into()));
        network.wait(10);
    }
    network.wait(2_000);
    let photos = network.machines[ann].events.iter().filter_map(|it| match it {
        Event::Photo(photo) => Some(photo[0]),
        _ => None,
    });
    let photos: Vec<_> = photos.collect();
    assert!(matches!(photos[..], [0, _, _, 250]), "{photos:?}");
}

#[test]
fn a_name_from_outside_is_plain_short_text() {
    let mut network = lobby();
    let name = format!("\u{202e}{{0}}\u{1b}[2J\n{}", "x".repeat(500));
    network.join(CODE, Entrant { name, ..Entrant::default() }, None);
    network.wait(200);
    assert_eq!(names(&network, HOST), [format!("{{0}} [2J {}…", "x".repeat(32))]);
}

#[test]
fn phrases_reach_everyone_but_not_in_a_flood() {
    let mut network = lobby();
    let (ann, bo) = (enter(&mut network, CODE, "Ann"), enter(&mut network, CODE, "Bo"));
    (0..20).for_each(|_| network.send(ann, Input::Say(Phrase::GoodLuck)));
    network.wait(200);
    let is_said = |it: &&Event| matches!(it, Event::News(news) if news.activity == Activity::Said(Phrase::GoodLuck));
    for machine in [HOST, ann, bo] {
        assert_eq!(network.machines[machine].events.iter().filter(is_said).count(), 1);
    }
}

#[test]
fn silence_keeps_a_chair_for_thirty_seconds_and_then_frees_it() {
    let mut network = lobby();
    let (ann, bo) = (enter(&mut network, CODE, "Ann"), enter(&mut network, CODE, "Bo"));
    network.machines[ann].is_stopped = true;
    network.wait(34_000);
    let lobby = network.machines[bo].room.client().lobby.as_ref().unwrap();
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
            let digits: Vec<_> =
                (0..bytes.len()).filter(|&at| bytes[at].is_ascii_digit()).collect();
            match digits.len() {
                0 => bytes.reverse(),
                count => bytes[digits[clean.dice.below(count)]] = b'0' + clean.dice.below(10) as u8,
            }
            network.forge(if from == HOST { HOST } else { noisy }, noisy, &bytes);
            network.wait(100);
        }
        network.finish();
        assert_eq!((parting(&network, ann), parting(&network, bo)), (None, None));
        assert_eq!(network.played(ann).rounds, network.played(HOST).rounds);
        assert_eq!(network.played(bo).verify(), Ok(()));
    }
}
