//! How a match ends when players leave it, drop out of it, or do nothing.

use linkslide::internals::game::versus::{Entrant, Fate, MatchRules, Verdict, tiles_left};
use linkslide::internals::room::{Event, Input, Order, Parting};
use linkslide::internals::rules::{Dice, Millis};

use super::network::{CODE, HOST, Network};
use super::playing::{game, plain, take_a_pair, under_way};

const LOST: Option<Fate> = Some(Fate::Lost);
const WON: Option<Fate> = Some(Fate::Won);
/// Longer than any seat is waited for.
const LONG: Millis = 45_000;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Exit {
    Leaves,
    IsKilled,
    IsUnplugged,
    LosesPower,
}

/// Each machine has the seat of its own number.
fn duel(host: Entrant, guest: Entrant, pace: Option<Millis>) -> Network {
    let mut network = Network::new(3, Some(2), Some("versus-01-7"), plain(1));
    network.order(Order::Add(host));
    network.join(CODE, guest, pace);
    network.wait(3_500);
    network
}

fn two_people() -> Network {
    duel(Entrant::person("Ann"), Entrant::person("Bo"), None)
}

fn leave(network: &mut Network, machine: usize, exit: Exit) {
    if exit == Exit::Leaves {
        network.send(machine, Input::Leave);
    }
    if matches!(exit, Exit::IsUnplugged | Exit::LosesPower) {
        network.unplug(machine);
    }
    if exit != Exit::IsUnplugged {
        network.kill(machine);
    }
}

fn fates(network: &Network, machine: usize) -> Vec<Option<Fate>> {
    network.kept(machine).verdict().fates
}

/// Two to four bots, each on a machine of its own, at the start of their match.
fn seeded(seed: u64) -> Network {
    let mut dice = Dice::new(seed, 1);
    let (seats, rounds) = (2 + dice.below(3), [1, 1, 3][dice.below(3)]);
    let rules = MatchRules {
        items: dice.below(2) == 0,
        teams: seats == 4 && dice.below(2) == 0,
        ..plain(rounds)
    };
    let deal = if dice.below(3) == 0 { "versus-01" } else { "slide-3x3" };
    let mut network = Network::new(seed, Some(seats), Some(&format!("{deal}-{seed}")), rules);
    network.order(Order::Add(Entrant::bot(5)));
    for _ in 1..seats {
        network.join(CODE, Entrant::bot(4 + dice.below(2) as u8), None);
        network.wait(200);
    }
    network
}

#[test]
fn all_who_hear_the_end_store_one_verdict_and_leaving_never_pays() {
    let mut kept_their_win = 0;
    for seed in 0..1_000 {
        let mut staying = seeded(seed);
        let start = staying.now;
        staying.finish();
        let (stayed, seats) = (staying.kept(HOST).verdict(), staying.machines.len());

        let mut dice = Dice::new(seed, 2);
        let exit =
            [Exit::Leaves, Exit::IsKilled, Exit::IsUnplugged, Exit::LosesPower][dice.below(4)];
        let (mut network, leaver) = (seeded(seed), dice.below(seats));
        network.wait(dice.below((staying.now - start) as usize) as Millis);
        leave(&mut network, leaver, exit);
        let others = || (0..seats).filter(|&it| it != leaver);
        network.wait_until(|it| others().all(|other| it.played(other).is_decided()));
        network.wait(LONG);

        let case = format!("seed {seed}: seat {leaver} of {seats} {exit:?}");
        let verdicts: Vec<Verdict> = (0..seats).map(|it| network.kept(it).verdict()).collect();
        for (machine, verdict) in verdicts.iter().enumerate() {
            let kept = network.kept(machine);
            assert!(kept.rounds.is_empty() || kept.verify().is_ok(), "{case}");
            assert!(verdict.fates[machine].is_some(), "{case}");
            assert!(verdict.fates[leaver] <= stayed.fates[leaver], "{case}");
            assert!(verdict.places[leaver] >= stayed.places[leaver], "{case}");
        }
        // A host that falls silent tells no end, and its last words may reach one guest only.
        let is_silent = leaver == HOST && matches!(exit, Exit::IsUnplugged | Exit::LosesPower);
        let first = &verdicts[others().next().unwrap()];
        assert!(is_silent || others().all(|it| verdicts[it] == *first), "{case}");
        if exit == Exit::Leaves && leaver == HOST {
            assert_eq!(verdicts[HOST], *first, "{case}");
        }
        if seats == 2 && first.fates[leaver] == LOST {
            assert_eq!(
                [first.fates[1 - leaver], verdicts[leaver].fates[leaver]],
                [WON, LOST],
                "{case}"
            );
        }
        kept_their_win += usize::from(verdicts[leaver].fates[leaver] == WON);
    }
    assert_ne!(kept_their_win, 0);
}

#[test]
fn nobody_moves_and_it_is_a_draw() {
    let mut network = two_people();
    network.finish();
    assert_eq!([fates(&network, HOST), fates(&network, 1)], [[Some(Fate::Drew); 2]; 2]);
    assert_eq!(network.kept(1).verdict().places, [1, 1]);
}

#[test]
fn a_host_that_goes_in_any_way_loses_on_both_machines() {
    for exit in [Exit::Leaves, Exit::IsKilled, Exit::IsUnplugged, Exit::LosesPower] {
        let mut network = duel(Entrant::person("Ann"), Entrant::bot(3), Some(300));
        take_a_pair(&mut network, HOST, 0);
        leave(&mut network, HOST, exit);
        network.wait(LONG);
        assert_eq!([fates(&network, HOST), fates(&network, 1)], [[LOST, WON]; 2], "{exit:?}");
    }
}

#[test]
fn whoever_leaves_first_loses() {
    for exit in [Exit::Leaves, Exit::IsKilled] {
        let mut network = two_people();
        take_a_pair(&mut network, 1, 1);
        leave(&mut network, 1, exit);
        network.wait(2_000);
        leave(&mut network, HOST, Exit::Leaves);
        assert_eq!([fates(&network, HOST), fates(&network, 1)], [[WON, LOST]; 2], "{exit:?}");
    }
}

#[test]
fn a_host_wins_nothing_by_leaving_while_its_rival_reconnects_or_by_sending_it_away() {
    for order in [None, Some(Order::Shut), Some(Order::Remove(1))] {
        let mut network = two_people();
        network.stall(1, 8_000);
        network.wait(7_000);
        order.into_iter().for_each(|it| network.order(it));
        leave(&mut network, HOST, Exit::Leaves);
        network.wait(LONG);
        assert_eq!([fates(&network, HOST), fates(&network, 1)], [[LOST, WON]; 2]);
    }
}

#[test]
fn a_machine_that_sleeps_is_the_one_that_left() {
    for sleeper in [HOST, 1] {
        let mut network = two_people();
        (0..2).for_each(|seat| take_a_pair(&mut network, seat, seat));
        network.wait(100);
        network.stall(1, LONG);
        network.machines[sleeper].is_stopped = true;
        network.wait(LONG);
        network.machines[sleeper].is_stopped = false;
        network.wait(LONG);
        for machine in [HOST, 1] {
            assert_eq!(fates(&network, machine)[sleeper], LOST, "{sleeper} on {machine}");
        }
    }
}

#[test]
fn a_sleep_is_not_to_blame_for_what_came_before_it_or_after_all_were_back() {
    for (leaver, is_before) in [(1, true), (1, false), (HOST, false)] {
        let (mut network, sleeper) = (two_people(), 1 - leaver);
        if is_before {
            leave(&mut network, leaver, Exit::IsKilled);
            network.wait(2_000);
        }
        network.stall(1, 6_000);
        network.machines[sleeper].is_stopped = true;
        network.wait(6_000);
        network.machines[sleeper].is_stopped = false;
        network.wait(4_000);
        take_a_pair(&mut network, sleeper, sleeper);
        leave(&mut network, leaver, Exit::IsKilled);
        network.wait(LONG);
        assert_eq!(fates(&network, sleeper)[sleeper], WON, "{leaver} {is_before}");
    }
}

#[test]
fn without_their_host_the_guests_end_the_match_alike_as_it_stands() {
    let mut network = under_way(&[Some(200), Some(300)], plain(3));
    network.wait_until(|it| {
        it.played(1).rounds.len() == 1 && it.machines[1].room.client().is_running()
    });
    network.wait(5_000);
    network.kill(HOST);
    network.wait_until(|it| it.machines[1..].iter().all(|it| it.room.is_done()));
    assert_eq!(network.machines[1].room.client().parting, Some(Parting::HostGone));
    assert_eq!(network.kept(1).rounds, network.kept(2).rounds);
    assert_eq!((fates(&network, 2), network.kept(2).wins(0)), (vec![WON, LOST], 2));
    let ends = network.machines[2].events.iter().filter(|it| matches!(it, Event::Decided(_)));
    assert_eq!(ends.count(), 1);
}

#[test]
fn one_who_has_cleared_may_go_and_keeps_the_win() {
    for exit in [Exit::Leaves, Exit::IsKilled] {
        let mut network = under_way(&[Some(100), Some(5_000)], plain(1));
        network.wait(10_000);
        assert!(!network.machines[1].room.client().is_at_risk());
        leave(&mut network, 1, exit);
        network.wait(LONG);
        assert_eq!([fates(&network, 1), fates(&network, 2)], [[WON, LOST]; 2]);
    }
}

#[test]
fn each_of_two_guests_gets_their_own_board_back() {
    let mut network = Network::new(3, Some(3), Some("versus-01-7"), plain(1));
    let guests = [0; 3].map(|_| {
        network.wait(100);
        network.join(CODE, Entrant::default(), None)
    });
    network.wait(3_500);
    let full = tiles_left(game(&network, 1, 0));
    take_a_pair(&mut network, guests[1], 1);
    network.wait(100);
    guests[..2].iter().for_each(|&guest| network.kill(guest));
    network.wait(1_000);
    let stranger = network.join(CODE, Entrant::default(), None);
    let back = [1, 0].map(|seat| network.rejoin(guests[seat], Entrant::default()));
    network.wait(500);
    let seats = |machine: usize| network.machines[machine].room.client().yours.clone();
    assert_eq!([stranger, back[0], back[1]].map(seats), [vec![], vec![1], vec![0]]);
    assert_eq!(tiles_left(game(&network, back[0], 1)), full - 2);
}

#[test]
fn with_the_people_out_the_round_ends_at_once_with_the_bots_own_places() {
    let mut network = Network::new(3, Some(4), Some("classic-7"), plain(1));
    for entrant in [Entrant::person("Ann"), Entrant::bot(1), Entrant::bot(2)] {
        network.order(Order::Add(entrant));
    }
    let bo = network.join(CODE, Entrant::person("Bo"), None);
    network.wait(35_000);
    let played = network.kept(bo);
    let winner = played.rounds[0].places[0];
    assert!(played.is_decided() && winner.cleared && winner.ms > 35_000, "{winner:?}");
    let places = played.verdict().places;
    assert_eq!((places[0], places[3], played.verify()), (3, 3, Ok(())));
}
