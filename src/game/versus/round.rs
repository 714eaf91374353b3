//! The referee of one round: it replays every seat's steps by the rules, and gives the places.
//!
//! Each seat has a log of its own, which only its owner writes. An attack is a throw in one log,
//! and later a hit in another. So no board ever waits for another, and none is ever taken back.

use serde::{Deserialize, Serialize};

use super::map::Map;
use crate::game::{Action, Game, GameRef, IllegalMove};
use crate::rules::link::{self, Attack, ItemSet};
use crate::rules::{Handicap, Millis, Step, slide};

/// How long the others may play on after the first has cleared.
pub const GRACE: Millis = 30_000;
pub const LONGEST_ROUND: Millis = 3_600_000;
/// For one seat. It keeps a whole round within one message.
pub const MOST_STEPS: usize = 20_000;

pub type Log = Vec<Step<Action>>;

#[derive(Clone, Debug)]
pub struct Round {
    map: Map,
    seats: Vec<Seat>,
}

#[derive(Clone, Debug)]
struct Seat {
    side: usize,
    opening: Game,
    game: Game,
    log: Log,
    has_left: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundRecord {
    #[serde(rename = "course")]
    pub map: Map,
    /// The winner first.
    pub places: Vec<Place>,
    /// Whoever made this record left before anyone had cleared, and does not know who won it.
    pub is_void: bool,
    /// A log for each seat.
    pub steps: Vec<Log>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    pub seat: usize,
    pub cleared: bool,
    /// Tiles on the board, or in a sliding race tiles that are not home.
    pub left: usize,
    /// The time of the last pair or slide.
    pub ms: Millis,
    pub has_left: bool,
}

/// Why a step has no place in a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foul {
    Illegal(IllegalMove),
    /// Legal when playing alone, or one step too many.
    NotInAMatch,
    /// A throw at oneself, a team-mate or an empty seat.
    NoRival,
    /// A hit by an attack that was not thrown.
    NotThrown,
}

impl Round {
    /// Each seat comes with its side and its handicap.
    pub(super) fn new(
        map: Map,
        items: Option<ItemSet>,
        seats: impl Iterator<Item = (usize, Handicap)>,
    ) -> Self {
        let seat = |(side, handicap)| {
            let game = map.record(items, handicap).replay();
            let game = game.expect("every deal, scramble and head start can be played");
            Seat { side, opening: game.clone(), game, log: Log::new(), has_left: false }
        };
        let seats = seats.map(seat).collect();
        Self { map, seats }
    }

    pub fn map(&self) -> &Map {
        &self.map
    }

    pub fn log(&self, seat: usize) -> &Log {
        &self.seats[seat].log
    }

    pub fn logs(&self) -> Vec<Log> {
        self.seats.iter().map(|seat| seat.log.clone()).collect()
    }

    pub fn last_call(&self) -> Millis {
        last_call(self.seats.iter().map(|seat| seat.game.as_ref()))
    }

    pub fn is_owed_a_hit(&self, seat: usize) -> bool {
        let logs: Vec<_> = self.seats.iter().map(|seat| &seat.log[..]).collect();
        owed(&logs, seat).is_some()
    }

    pub fn has_steps(&self) -> bool {
        self.seats.iter().any(|seat| !seat.log.is_empty())
    }

    pub fn cleared_at(&self, seat: usize) -> Option<Millis> {
        let outcome = self.seats[seat].game.outcome();
        outcome.won.then_some(outcome.ms)
    }

    pub fn is_cleared(&self) -> bool {
        (0..self.seats.len()).any(|seat| self.cleared_at(seat).is_some())
    }

    pub fn leave(&mut self, seat: usize) {
        self.seats[seat].has_left = true;
    }

    /// Whether nothing can change for a seat that has sent all its steps before `until`.
    pub fn is_settled(&self, seat: usize, until: Millis) -> bool {
        let Seat { game, has_left, .. } = &self.seats[seat];
        let deadline = game.as_ref().link().and_then(link::Game::deadline);
        let end = self.last_call().min(deadline.unwrap_or(Millis::MAX));
        *has_left || game.is_over() || until >= end
    }

    /// A refused step changes nothing.
    pub fn apply(&mut self, seat: usize, step: &Step<Action>) -> Result<(), Foul> {
        self.check(seat, step)?;
        let seat = &mut self.seats[seat];
        seat.game.apply(step.at, &step.action).map_err(Foul::Illegal)?;
        seat.log.push(step.clone());
        Ok(())
    }

    /// Takes a whole log for each seat. A foul comes with its seat and its step, counted from 1.
    pub fn apply_all(&mut self, logs: &[Log]) -> Result<(), (usize, usize, Foul)> {
        loop {
            let (mut has_moved, mut stuck) = (false, None);
            for (seat, log) in logs.iter().enumerate().take(self.seats.len()) {
                for (step, number) in log.iter().zip(1..).skip(self.seats[seat].log.len()) {
                    match self.apply(seat, step) {
                        Ok(()) => has_moved = true,
                        // Its throw may be in a log that is still to come.
                        Err(Foul::NotThrown) => {
                            stuck = Some((seat, number, Foul::NotThrown));
                            break;
                        }
                        Err(foul) => return Err((seat, number, foul)),
                    }
                }
            }
            match stuck {
                Some(_) if has_moved => {}
                Some(foul) => return Err(foul),
                None => return Ok(()),
            }
        }
    }

    /// Steps past the last call are left out: their seats had not yet heard of it.
    pub fn close(mut self, is_void: bool) -> RoundRecord {
        let end = self.last_call();
        for seat in &mut self.seats {
            if seat.log.last().is_some_and(|step| step.at > end) {
                seat.log.retain(|step| step.at <= end);
                seat.game = seat.opening.clone();
                for step in &seat.log {
                    seat.game.apply(step.at, &step.action).ok();
                }
            }
        }
        let mut places: Vec<Place> = self.seats.iter().enumerate().map(place).collect();
        places.sort_by_key(|it| (it.has_left, it.left, it.ms, it.seat));
        let steps = self.seats.into_iter().map(|seat| seat.log).collect();
        RoundRecord { map: self.map, places, is_void, steps }
    }

    fn check(&self, seat: usize, step: &Step<Action>) -> Result<(), Foul> {
        use link::Action::{Assist, FreeRefresh, Hit, MoreTime, Refresh, Throw};
        let own = &self.seats[seat];
        let rival = |number: u8| {
            let other = self.seats.get(usize::from(number));
            other.filter(|it| it.side != own.side).ok_or(Foul::NoRival)
        };
        match &step.action {
            _ if own.has_left || own.log.len() >= MOST_STEPS => Err(Foul::NotInAMatch),
            Action::Slide(slide::Action::Slide(_)) => Ok(()),
            Action::Slide(_) | Action::Team(_) | Action::Link(Assist | MoreTime) => {
                Err(Foul::NotInAMatch)
            }
            Action::Link(Refresh(board) | FreeRefresh(board)) if !board.has_pair() => {
                Err(Foul::NotInAMatch)
            }
            Action::Link(Throw { target, .. }) => rival(*target).map(drop),
            Action::Link(Hit { attack, by }) => {
                match next_hit(&rival(*by)?.log, (*by).into(), &own.log, seat) {
                    Some((at, thrown)) if thrown == *attack && at <= step.at => Ok(()),
                    _ => Err(Foul::NotThrown),
                }
            }
            Action::Link(_) => Ok(()),
        }
    }
}

/// When the round ends at the latest, as far as these games tell.
pub fn last_call<'a>(games: impl Iterator<Item = GameRef<'a>>) -> Millis {
    let wins = games.map(GameRef::outcome).filter(|outcome| outcome.won);
    let ends = wins.map(|outcome| outcome.ms.saturating_add(GRACE));
    ends.fold(LONGEST_ROUND, Millis::min)
}

/// The earliest attack that was thrown at a seat and has not reached it: when, by whom and which.
pub fn owed(logs: &[&[Step<Action>]], seat: usize) -> Option<(Millis, usize, Attack)> {
    let from = |by: usize| {
        let (at, attack) = next_hit(logs[by], by, logs[seat], seat)?;
        Some((at, by, attack))
    };
    (0..logs.len()).filter_map(from).min_by_key(|owed| owed.0)
}

pub fn tiles_left(game: GameRef) -> usize {
    match game {
        GameRef::Link(game) => game.board().count(),
        GameRef::Slide(game) => game.board().astray(),
    }
}

/// One seat's attacks on another arrive in the order in which they were thrown.
fn next_hit(
    thrower: &[Step<Action>],
    from: usize,
    victim: &[Step<Action>],
    to: usize,
) -> Option<(Millis, Attack)> {
    let is_hit = |step: &&Step<Action>| match step.action {
        Action::Link(link::Action::Hit { by, .. }) => usize::from(by) == from,
        _ => false,
    };
    let mut throws = thrower.iter().filter_map(|step| match step.action {
        Action::Link(link::Action::Throw { attack, target }) if usize::from(target) == to => {
            Some((step.at, attack))
        }
        _ => None,
    });
    throws.nth(victim.iter().filter(is_hit).count())
}

fn place((number, seat): (usize, &Seat)) -> Place {
    use link::Action::{Bomb, Help, Pair};
    let is_move = |step: &&Step<Action>| {
        matches!(step.action, Action::Slide(_) | Action::Link(Pair(_) | Bomb(_) | Help(_)))
    };
    Place {
        seat: number,
        cleared: seat.game.outcome().won,
        left: tiles_left(seat.game.as_ref()),
        ms: seat.log.iter().rfind(is_move).map_or(0, |step| step.at),
        has_left: seat.has_left,
    }
}
