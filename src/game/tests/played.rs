//! Whole matches, for the tests of this module and of the store.

use chrono::TimeDelta;

use super::{code, moment};
use crate::game::Action;
use crate::game::versus::{Entrant, Lineup, Map, Match, MatchRules, Round, RoundRecord};
use crate::rules::link::{self, Pair};
use crate::rules::{Millis, Step};

pub fn map(text: &str) -> Map {
    Map::of(code(text)).unwrap()
}

pub fn people(names: &[&str]) -> Vec<Entrant> {
    names.iter().map(|name| Entrant::person(name)).collect()
}

/// With items, and the best of this many rounds.
pub fn lineup(id: u32, entrants: Vec<Entrant>, rounds: u8) -> Lineup {
    let rules = MatchRules { rounds, ..MatchRules::default() };
    Lineup { id, rules, entrants }
}

pub fn step(at: Millis, action: link::Action) -> Step<Action> {
    let action = Action::Link(action);
    Step { at, action }
}

/// The pairs that clear the map's deal.
pub fn line(map: &Map) -> Vec<Pair> {
    link::deal(&map.plan().unwrap(), map.code().seed, 0).line
}

/// Plays the first pairs of the line, one at each of these times.
pub fn play_line(round: &mut Round, seat: usize, times: impl IntoIterator<Item = Millis>) {
    for (pair, at) in line(round.map()).into_iter().zip(times) {
        round.apply(seat, &step(at, link::Action::Pair(pair))).unwrap();
    }
}

/// A round that these seats clear in this order.
pub fn race(lineup: &Lineup, order: &[usize]) -> RoundRecord {
    let mut round = lineup.round(map("versus-01-7"));
    for (&seat, start) in order.iter().zip(1..) {
        play_line(&mut round, seat, (start * 1000..).step_by(100));
    }
    round.close(false)
}

/// A race for each order. It ends later for a higher id, and for each round.
pub fn played(lineup: Lineup, orders: &[&[usize]]) -> Match {
    let minutes = i64::from(lineup.id) * 60 + orders.len() as i64;
    let end = moment("2026-03-14T09:26:53.589Z") + TimeDelta::minutes(minutes);
    let mut played = Match::new(lineup, end);
    for order in orders {
        played.add(race(&played.lineup, order)).unwrap();
    }
    played
}
