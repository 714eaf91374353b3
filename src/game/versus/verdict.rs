//! Who has won a round or a match, from its record alone. Every seat and screen shows this answer.

use std::cmp::Reverse;

use super::round::{Place, RoundRecord};
use super::series::{Lineup, Match};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fate {
    Lost,
    Drew,
    Won,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// Of each seat, from 1. Equals share a place, and all who left share the last.
    pub places: Vec<usize>,
    /// Of each seat. Until the match is decided, only those who left have one.
    pub fates: Vec<Option<Fate>>,
    has_left: Vec<bool>,
    sides: Vec<usize>,
    has_teams: bool,
}

impl Verdict {
    /// `standing` is least for the best, and `None` for a seat that has left.
    fn new<T: Ord>(lineup: &Lineup, is_final: bool, standing: impl Fn(usize) -> Option<T>) -> Self {
        let sides = lineup.sides();
        let standings: Vec<_> = (0..sides.len()).map(standing).collect();
        let ahead_of = |own: &T| standings.iter().flatten().filter(|&it| it < own).count();
        let place = |own: &Option<T>| own.as_ref().map_or(sides.len(), |own| 1 + ahead_of(own));
        let places: Vec<_> = standings.iter().map(place).collect();
        let first = (0..sides.len()).filter(|&seat| places[seat] == 1);
        let leaders: Vec<_> = first.map(|seat| sides[seat]).collect();
        let fate = |(side, standing): (&usize, &Option<T>)| match standing {
            None => Some(Fate::Lost),
            Some(_) if !is_final => None,
            Some(_) if !leaders.contains(side) => Some(Fate::Lost),
            Some(_) if leaders.iter().all(|it| it == side) => Some(Fate::Won),
            Some(_) => Some(Fate::Drew),
        };
        Self {
            places,
            fates: sides.iter().zip(&standings).map(fate).collect(),
            has_left: standings.iter().map(Option::is_none).collect(),
            sides,
            has_teams: lineup.rules.teams,
        }
    }

    /// The seats, the best first.
    pub fn order(&self) -> Vec<usize> {
        let mut seats: Vec<_> = (0..self.places.len()).collect();
        seats.sort_by_key(|&seat| self.places[seat]);
        seats
    }

    /// The best of the side that has won.
    pub fn winner(&self) -> Option<usize> {
        self.order().into_iter().find(|&seat| self.fates[seat] == Some(Fate::Won))
    }

    pub fn has_left(&self, seat: usize) -> bool {
        self.has_left[seat]
    }

    /// Whether one seat did better than another. `None` for team-mates and equals, and while that
    /// is open.
    pub fn has_beaten(&self, seat: usize, other: usize) -> Option<bool> {
        let own = self.fates[seat].filter(|_| self.sides[seat] != self.sides[other])?;
        let order = match (self.has_left[seat], self.has_left[other]) {
            (false, false) if self.has_teams => Some(own).cmp(&self.fates[other]),
            (false, false) => self.places[other].cmp(&self.places[seat]),
            (own, others) => others.cmp(&own),
        };
        order.is_ne().then_some(order.is_gt())
    }
}

impl RoundRecord {
    /// By tiles left, and then by who got there sooner. A head start wins nothing until someone moves.
    pub fn verdict(&self, lineup: &Lineup) -> Verdict {
        let stayed = || self.places.iter().filter(|it| !it.has_left);
        let has_moves = stayed().any(|it| it.cleared || it.ms > 0);
        let standing = |place: &Place| has_moves.then_some((place.left, place.ms));
        Verdict::new(lineup, !self.is_void, |seat| {
            stayed().find(|it| it.seat == seat).map(standing)
        })
    }
}

impl Match {
    /// By rounds won, and then by the sum of the places.
    pub fn verdict(&self) -> Verdict {
        let rounds: Vec<_> = self.rounds.iter().map(|it| it.verdict(&self.lineup)).collect();
        let sum = |seat: usize| rounds.iter().map(|it| it.places[seat]).sum::<usize>();
        Verdict::new(&self.lineup, self.is_decided(), |seat| {
            (!self.has_left(seat)).then(|| (Reverse(self.wins(seat)), sum(seat)))
        })
    }

    /// The rounds that a seat's side has won.
    pub fn wins(&self, seat: usize) -> usize {
        let winners = self.rounds.iter().filter_map(|it| it.verdict(&self.lineup).winner());
        winners.filter(|&it| self.lineup.side(it) == self.lineup.side(seat)).count()
    }

    /// Whether it has ended. That is also so when only one side is still there.
    pub fn is_decided(&self) -> bool {
        let stayed = (0..self.lineup.entrants.len()).filter(|&seat| !self.has_left(seat));
        self.is_cut_short || self.is_played_out() || !self.lineup.are_rivals(stayed)
    }

    /// Whether its rounds alone have ended it.
    pub(super) fn is_played_out(&self) -> bool {
        let Some(last) = self.rounds.last().filter(|round| !round.is_void) else {
            return false;
        };
        let stayed = last.places.iter().filter(|place| !place.has_left);
        self.rounds.len() >= self.lineup.rules.rounds.into()
            || (0..self.lineup.entrants.len()).any(|seat| self.is_majority(self.wins(seat)))
            || !self.lineup.are_rivals(stayed.map(|place| place.seat))
    }

    pub(super) fn is_majority(&self, wins: usize) -> bool {
        !self.lineup.rules.plays_all && 2 * wins > self.lineup.rules.rounds.into()
    }

    /// Once the rounds have ended it, their places say who left in time to lose by it.
    fn has_left(&self, seat: usize) -> bool {
        let mut places = self.rounds.last().into_iter().flat_map(|round| &round.places);
        places.any(|it| it.seat == seat && it.has_left)
            || self.given_up.contains(&seat) && !self.is_played_out()
    }
}
