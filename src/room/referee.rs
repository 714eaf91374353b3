//! A match as its host runs it: when a round begins, which moves count, and when it is over.

use std::cmp::Ordering;

use super::message::{Move, RoundId, SILENCE, TIME_TO_RETURN, ToClient};
use crate::game::Action;
use crate::game::versus::{Map, Match, Round, Unfinished};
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
    zero: i64,
    seats: Vec<Watch>,
    /// As the players were last told.
    safe: Vec<usize>,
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
    pub fn new(played: Match) -> Self {
        Self { played, running: None, ended_at: 0 }
    }

    pub fn resume(now: Millis, saved: Unfinished) -> Self {
        let round = saved.replay_round().zip(saved.round.map(|it| it.ms));
        let mut referee = Self::new(saved.played);
        if let Some((round, ms)) = round {
            referee.run(round, now.cast_signed() - ms.cast_signed());
        }
        referee
    }

    pub fn is_running(&self) -> bool {
        self.running.is_some()
    }

    pub fn begin(&mut self, now: Millis, map: Map) {
        self.run(self.played.lineup.round(map), (now + COUNTDOWN).cast_signed());
    }

    fn run(&mut self, mut round: Round, zero: i64) {
        self.played.given_up.iter().for_each(|&seat| round.leave(seat));
        let seats = vec![Watch::default(); self.played.lineup.entrants.len()];
        self.running = Some(Running { round, zero, seats, safe: Vec::new() });
    }

    /// Puts the round's clock forward.
    pub fn skip(&mut self, ms: Millis) {
        self.running.iter_mut().for_each(|it| it.zero -= ms.cast_signed());
    }

    /// Whether nothing can change for this seat in the round.
    pub fn is_settled(&self, seat: usize) -> bool {
        self.running.as_ref().is_none_or(|it| it.round.is_settled(seat, it.seats[seat].until))
    }

    pub fn is_safe(&self, seat: usize) -> bool {
        self.running.as_ref().is_some_and(|it| it.safe.contains(&seat))
    }

    /// Gives the news of it. Where only one side is left, that wins at once.
    pub fn give_up(&mut self, now: Millis, seats: &[usize], cuts_short: bool) -> Vec<ToClient> {
        if self.played.is_decided() || seats.is_empty() && !cuts_short {
            return Vec::new();
        }
        self.played.give_up(seats);
        self.played.is_cut_short = cuts_short;
        if let Some(running) = &mut self.running {
            seats.iter().for_each(|&seat| running.round.leave(seat));
        }
        let result = if self.played.is_decided() { self.close(now) } else { None };
        result.into_iter().chain(self.given_up()).collect()
    }

    /// The round as it stands, if one is running.
    pub fn round(&self, now: Millis) -> Option<ToClient> {
        let Running { round, zero, .. } = self.running.as_ref()?;
        Some(ToClient::Round {
            round: RoundId::next_in(&self.played),
            map: Box::new(round.map().clone()),
            elapsed: now.cast_signed() - zero,
            logs: round.logs(),
        })
    }

    /// All of the match, for one who comes late or comes back.
    pub fn story(&self, now: Millis) -> impl Iterator<Item = ToClient> {
        self.results().chain(self.given_up()).chain(self.round(now)).chain(self.safe_seats())
    }

    fn given_up(&self) -> Option<ToClient> {
        let Match { lineup, given_up, is_cut_short, .. } = &self.played;
        (*is_cut_short || !given_up.is_empty()).then(|| ToClient::GivenUp {
            lineup: lineup.id,
            seats: given_up.clone(),
            is_cut_short: *is_cut_short,
        })
    }

    fn safe_seats(&self) -> Option<ToClient> {
        let seats = self.running.as_ref().map(|it| it.safe.clone()).filter(|it| !it.is_empty())?;
        Some(ToClient::Safe { round: RoundId::next_in(&self.played), seats })
    }

    fn results(&self) -> impl DoubleEndedIterator<Item = ToClient> {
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
        let latest = (now + CLOCK_SLACK).saturating_add_signed(-running.zero);
        // One of two at a screen may have given up, and that board's clock still runs out.
        for one in sent.into_iter().filter(|it| !self.played.given_up.contains(&it.seat)) {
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
        let Some(Running { round, zero, seats, .. }) = &mut self.running else {
            return false;
        };
        let watch = &mut seats[seat];
        let is_open = !round.is_settled(seat, watch.until);
        let owes = is_open && is_connected && round.is_owed_a_hit(seat);
        watch.owes_a_hit_since = owes.then(|| watch.owes_a_hit_since.unwrap_or(now));
        is_open && now.saturating_add_signed(-*zero) > watch.until + LONGEST_LAG
            || watch.owes_a_hit_since.is_some_and(|since| now > since + LONGEST_DODGE)
    }

    /// Gives the result once nothing more can change it, and until then who has become safe.
    pub fn keep_up(&mut self, now: Millis) -> Option<ToClient> {
        let Running { round, seats, safe, .. } = self.running.as_mut()?;
        let open = seats.iter().enumerate().filter(|(seat, it)| !round.is_settled(*seat, it.until));
        let Some(known) = open.map(|(_, watch)| watch.until).min() else {
            return self.close(now);
        };
        let now_safe = round.is_cleared().then(|| self.played.safe_seats(round, known));
        *safe = now_safe.filter(|it| it != safe)?;
        self.safe_seats()
    }

    fn close(&mut self, now: Millis) -> Option<ToClient> {
        self.played.close_round(self.running.take()?.round, false);
        self.ended_at = now;
        self.results().next_back()
    }
}
