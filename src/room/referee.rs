//! A match as its host runs it: when a round begins, which moves count, and when it is over.

use std::cmp::Ordering;

use chrono::{DateTime, Utc};

use super::message::{Move, RoundId, SILENCE, TIME_TO_RETURN, ToClient};
use crate::game::Action;
use crate::game::versus::{Lineup, Map, Match, Round};
use crate::rules::{Millis, link};

const COUNTDOWN: Millis = 3_000;
/// How far a client's clock may run ahead of the host's.
const CLOCK_SLACK: Millis = 2_000;
/// A seat whose news lags by more has had its time to return, and is playing for time.
const LONGEST_LAG: Millis = 2 * SILENCE + TIME_TO_RETURN;
/// A connected seat that has not let an attack hit it in this time never will.
const LONGEST_DODGE: Millis = 15_000;

pub(super) struct Referee {
    pub played: Match,
    running: Option<Running>,
    /// When the last round ended.
    pub ended_at: Millis,
}

struct Running {
    round: Round,
    /// When the countdown ends.
    zero: Millis,
    seats: Vec<Watch>,
}

#[derive(Clone, Copy, Default)]
struct Watch {
    /// All its steps before this time are in.
    until: Millis,
    owes_a_hit_since: Option<Millis>,
}

/// Moves that no honest client would send.
pub(super) struct Illegal;

impl Referee {
    pub fn new(lineup: Lineup, now: DateTime<Utc>) -> Self {
        Self { played: Match::new(lineup, now), running: None, ended_at: 0 }
    }

    pub fn is_running(&self) -> bool {
        self.running.is_some()
    }

    pub fn begin(&mut self, now: Millis, map: Map) {
        self.running = Some(Running {
            round: self.played.lineup.round(map),
            zero: now + COUNTDOWN,
            seats: vec![Watch::default(); self.played.lineup.entrants.len()],
        });
    }

    pub fn leave(&mut self, seat: usize) {
        self.running.iter_mut().for_each(|it| it.round.leave(seat));
    }

    /// The round as it stands, if one is running.
    pub fn round(&self, now: Millis) -> Option<ToClient> {
        let Running { round, zero, .. } = self.running.as_ref()?;
        Some(ToClient::Round {
            round: RoundId::next_in(&self.played),
            map: Box::new(round.map().clone()),
            elapsed: now.cast_signed() - zero.cast_signed(),
            logs: round.logs(),
        })
    }

    pub fn results(&self) -> impl DoubleEndedIterator<Item = ToClient> {
        self.played.rounds.iter().enumerate().map(|(number, record)| ToClient::Result {
            round: RoundId(self.played.lineup.id, number),
            record: Box::new(record.clone()),
        })
    }

    /// Takes the moves of a client that plays these seats, and leaves those that were new and good.
    pub fn take(
        &mut self,
        now: Millis,
        seats: &[usize],
        round: RoundId,
        moves: &mut Vec<Move>,
        until: Millis,
    ) -> Result<(), Illegal> {
        let sent = std::mem::take(moves);
        let is_current = round == RoundId::next_in(&self.played);
        let Some(running) = self.running.as_mut().filter(|_| is_current) else {
            return Ok(());
        };
        let latest = (now + CLOCK_SLACK).saturating_sub(running.zero);
        for one in sent {
            if !seats.contains(&one.seat) || one.step.at > latest {
                return Err(Illegal);
            }
            match one.index.cmp(&running.round.log(one.seat).len()) {
                Ordering::Less => continue,
                Ordering::Greater => return Err(Illegal),
                Ordering::Equal => running.round.apply(one.seat, &one.step),
            }
            .map_err(|_| Illegal)?;
            if matches!(one.step.action, Action::Link(link::Action::Hit { .. })) {
                running.seats[one.seat].owes_a_hit_since = None;
            }
            moves.push(one);
        }
        for &seat in seats {
            let watch = &mut running.seats[seat];
            watch.until = watch.until.max(until.min(latest));
        }
        Ok(())
    }

    /// Whether a seat on another machine holds up the round, or passes over the attacks on it.
    pub fn is_stalling(&mut self, now: Millis, seat: usize, is_connected: bool) -> bool {
        let Some(Running { round, zero, seats }) = &mut self.running else {
            return false;
        };
        let watch = &mut seats[seat];
        let is_open = !round.is_settled(seat, watch.until);
        let owes = is_open && is_connected && round.is_owed_a_hit(seat);
        watch.owes_a_hit_since = owes.then(|| watch.owes_a_hit_since.unwrap_or(now));
        is_open && now > *zero + watch.until + LONGEST_LAG
            || watch.owes_a_hit_since.is_some_and(|since| now > since + LONGEST_DODGE)
    }

    /// Gives the result, once nothing more can change it.
    pub fn close_if_settled(&mut self, now: Millis) -> Option<ToClient> {
        let running = self.running.take_if(|it| {
            it.seats.iter().enumerate().all(|(seat, watch)| it.round.is_settled(seat, watch.until))
        })?;
        self.played.rounds.push(running.round.close(false));
        self.ended_at = now;
        self.results().next_back()
    }
}
