//! `cargo bench -- versus [matches]`: how the bots fare. `troubles`: whether a troubled room stays whole.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/suite/rooms/network.rs"]
mod network;

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/suite/rooms/shared_boards.rs"]
mod shared_boards;

use linkslide::internals::game::versus::bots::LADDER;
use linkslide::internals::game::versus::{Entrant, MatchRules};
use linkslide::internals::rules::Handicap;

use network::{bots_match, troubled_match};
use shared_boards::troubled_board;

fn count(args: &[String], usual: u64) -> u64 {
    args.first().and_then(|it| it.parse().ok()).unwrap_or(usual)
}

pub fn run(args: &[String]) {
    let matches = count(args, 300);
    println!("{matches} matches for each figure. Won by the first, in per cent:");
    println!("                          maps with items  maps without  4x4");
    let row = |what: String, first: Entrant, second: Entrant, is_even: bool| {
        let shares = [(false, true), (false, false), (true, false)].map(|(is_slide, items)| {
            let is_won = |&seed: &u64| {
                // They swap seats, in case one is the better to sit in.
                let (mut entrants, seat) = ([first.clone(), second.clone()], seed as usize % 2);
                entrants.swap(0, seat);
                let scramble = is_slide.then(|| format!("slide-4x4-{seed}"));
                bots_match(
                    seed,
                    &entrants,
                    scramble.as_deref(),
                    MatchRules { items, is_even, ..MatchRules::default() },
                )
                .verdict()
                .winner()
                    == Some(seat)
            };
            100.0 * (0..matches).filter(is_won).count() as f64 / matches as f64
        });
        println!("{what:26}{:15.0}{:14.0}{:5.0}", shares[0], shares[1], shares[2]);
    };
    for (weak, strong) in [(1, 5), (2, 3), (1, 3), (3, 12)] {
        row(
            format!("{weak} against {strong}, even"),
            Entrant::bot(weak),
            Entrant::bot(strong),
            true,
        );
    }
    for pair in LADDER.windows(2) {
        let what = format!("{} against {}", (pair[1].name)(), (pair[0].name)());
        row(what, Entrant::bot(pair[1].number), Entrant::bot(pair[0].number), false);
    }
    for handicap in Handicap::ALL {
        let weak = Entrant { handicap, ..Entrant::bot(1) };
        row(format!("1, {handicap:?} help, against 4"), weak, Entrant::bot(4), false);
    }

    let top = [LADDER[LADDER.len() - 1].number, 1].map(Entrant::bot);
    let rules = MatchRules { items: false, ..MatchRules::default() };
    let paces = (0..matches).filter_map(|seed| {
        let outcome = bots_match(seed, &top, None, rules).replay(0, 0).ok()?.outcome;
        outcome.won.then(|| outcome.ms / u64::from(outcome.moves))
    });
    let mut paces: Vec<_> = paces.collect();
    paces.sort_unstable();
    println!("The top bot takes {} ms a pair at the median.", paces[paces.len() / 2]);
}

pub fn troubles(args: &[String]) {
    let matches = count(args, 1_000);
    let returns: usize = (0..matches).map(troubled_board).sum();
    println!("{matches} shared boards, {returns} returns after a drop. All seats ended alike.");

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
