//! People at one board on the pretend network.

use linkslide::internals::game::together::SharedGame;
use linkslide::internals::game::versus::{Entrant, MatchRules};
use linkslide::internals::game::{GameRef, Record, Replay};
use linkslide::internals::room::{Event, Input, Order, SharedBoard, Sharing};
use linkslide::internals::rules::slide::Solver;
use linkslide::internals::rules::{Cell, Millis};
use linkslide::internals::session::{self, Intent};

use super::network::{CODE, HOST, Network};

/// The host and so many guests, each with a seat at this deal.
pub fn laid(seed: u64, guests: usize, code: &str, in_turns: bool) -> Network {
    let mut network = Network::new(seed, None, None, MatchRules::default());
    network.order(Order::Add(Entrant::person("Host")));
    network.order(Order::Share(Some(Sharing { in_turns, size: 0 })));
    for number in 1..=guests {
        network.join(CODE, Entrant::person(&format!("Guest {number}")), None);
        network.wait(200);
    }
    network.order(Order::Lay(Box::new(Record::of(code.parse().unwrap()).unwrap()), 0));
    network.wait(200);
    network
}

pub fn board(network: &Network, machine: usize) -> &SharedBoard {
    network.machines[machine].room.client().shared.as_ref().unwrap()
}

pub fn click(network: &mut Network, machine: usize, cells: &[Cell]) {
    for &cell in cells {
        network.send(machine, Input::Play(session::Input::Intent(0, Intent::Click(cell))));
    }
}

/// Two to four people reach for the same few tiles, under delay, stalls and broken connections.
/// It panics unless all end with one record, which verifies. It gives the returns after a drop.
pub fn troubled_board(seed: u64) -> usize {
    let (guests, is_slide) = (1 + seed as usize % 3, seed % 8 == 7);
    let code = if is_slide { format!("turns-3x3-{seed}") } else { format!("together-14x6-{seed}") };
    let mut network = laid(seed, guests, &code, seed % 4 == 1);
    network.delay = 5 + network.dice.below(300) as Millis;
    let mut at_peace = vec![0; guests + 1];
    while !board(&network, HOST).is_over() {
        assert!(network.now < 3_600_000, "seed {seed} hangs");
        let (guest, fault) = (1 + network.dice.below(guests), network.dice.below(30));
        if fault < 2 && at_peace[guest] < network.now {
            let ms = network.dice.below(12_000) as Millis;
            at_peace[guest] = network.now + ms + 20_000;
            (0..fault).for_each(|_| network.sever(guest));
            network.stall(guest, ms);
        }
        for machine in 0..=guests {
            let choice = network.dice.below(4);
            let cells = match board(&network, machine).shared.game.as_ref() {
                GameRef::Link(game) => {
                    game.board().pairs().get(choice).map(|it| vec![it.from, it.to])
                }
                GameRef::Slide(game) if game.is_finished() => None,
                GameRef::Slide(game) => {
                    let tile = Solver::default().short(game.board()).tiles[0];
                    Some(vec![game.board().cell_of(tile)])
                }
            };
            click(&mut network, machine, &cells.unwrap_or_default());
        }
        let ms = 50 + network.dice.below(1_200) as Millis;
        network.wait(ms);
    }
    network.wait(30_000);
    let SharedGame { record, game, shares, .. } = &board(&network, HOST).shared;
    assert_eq!(shares.iter().map(|it| it.moves).sum::<u32>(), game.outcome().moves, "seed {seed}");
    let (profile, finished_at) = Default::default();
    let (outcome, is_challenge) = (game.outcome(), false);
    let replay = Replay { profile, finished_at, outcome, record: record.clone(), is_challenge };
    assert!(outcome.won && !outcome.assisted && replay.verify().is_ok(), "seed {seed}");
    assert!(Replay::parse(&replay.to_text()) == Ok(replay), "seed {seed}");
    let returns = network.machines.iter().enumerate().map(|(number, machine)| {
        let is_end = |it: &&Event| matches!(it, Event::SharedOver(kept, 1) if **kept == *record);
        assert_eq!(machine.events.iter().filter(is_end).count(), 1, "seed {seed}: {number}");
        assert_eq!(board(&network, number).shared.shares, *shares, "seed {seed}: {number}");
        machine.events.iter().filter(|it| matches!(it, Event::Entered)).count().saturating_sub(1)
    });
    returns.sum()
}
