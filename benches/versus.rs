//! `cargo bench -- versus [matches]`: how the bots fare, and whether a troubled room stays whole.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/suite/rooms/network.rs"]
mod network;

use linkslide::internals::game::versus::Entrant;
use linkslide::internals::rules::Handicap;

use network::{bots_match, troubled_match};

pub fn run(args: &[String]) {
    let matches = args.first().and_then(|it| it.parse().ok()).unwrap_or(1_000u64);
    println!("{matches} matches for each figure. Won by the first, in per cent:");
    println!("                          maps with items  maps without  4x4");
    let row = |what: String, first: Entrant, second: Entrant| {
        let shares = [(false, true), (false, false), (true, false)].map(|(is_slide, items)| {
            let is_won = |&seed: &u64| {
                // They swap seats, in case one is the better to sit in.
                let (mut entrants, seat) = ([first.clone(), second.clone()], seed as usize % 2);
                entrants.swap(0, seat);
                let scramble = is_slide.then(|| format!("slide-4x4-{seed}"));
                bots_match(seed, &entrants, scramble.as_deref(), items).verdict().winner()
                    == Some(seat)
            };
            100.0 * (0..matches).filter(is_won).count() as f64 / matches as f64
        });
        println!("{what:26}{:15.0}{:14.0}{:5.0}", shares[0], shares[1], shares[2]);
    };
    for strength in 2..=5 {
        let what = format!("{strength} against {}", strength - 1);
        row(what, Entrant::bot(strength), Entrant::bot(strength - 1));
    }
    for handicap in Handicap::ALL {
        let weak = Entrant { handicap, ..Entrant::bot(1) };
        row(format!("1, {handicap:?} help, against 4"), weak, Entrant::bot(4));
    }

    let (mut rounds, mut returns, mut lost) = (0, 0, 0);
    for trouble in (0..matches).map(troubled_match) {
        rounds += trouble.played.rounds.len();
        returns += trouble.returns;
        lost += trouble.lost;
    }
    println!(
        "{matches} six-seat matches, {rounds} rounds, {returns} returns after a drop, {lost} players away too long. \
         All the others agreed with the host, and every record verified."
    );
}
